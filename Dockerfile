# Any Debian 12 or later will do as a base.
ARG BASE=debian:trixie-slim

FROM ${BASE} AS python
# Debian keeps only the latest fix of each package, so a pinned version would soon fail to install.
# hadolint ignore=DL3008
RUN apt-get update \
 && apt-get install --yes --no-install-recommends python3 \
 && rm -rf /var/lib/apt/lists/*

FROM python AS build
# hadolint ignore=DL3008
RUN apt-get update \
 && apt-get install --yes --no-install-recommends gcc libc6-dev python3-dev python3-venv \
 && rm -rf /var/lib/apt/lists/*
COPY . /source
RUN python3 -m venv /opt/hanakado \
 && /opt/hanakado/bin/pip install --no-cache-dir /source \
 && /opt/hanakado/bin/pip uninstall --yes pip setuptools

FROM python
COPY --from=build /opt/hanakado /opt/hanakado
ENV PATH=/opt/hanakado/bin:$PATH \
    PYTHONDONTWRITEBYTECODE=1 \
    HANAKADO_HOST=0.0.0.0
USER 10001:10001
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=10s CMD ["python3", "-c", \
    "import os, urllib.request as r; r.build_opener(r.ProxyHandler({})).open('http://127.0.0.1:%d/healthz' % int(os.getenv('HANAKADO_PORT') or os.getenv('PORT') or 8000))"]
ENTRYPOINT ["hanakado"]
CMD ["serve"]
