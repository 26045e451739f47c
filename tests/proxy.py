"""deploy/nginx.conf in a real nginx."""

import os
import shutil
from contextlib import contextmanager
from pathlib import Path

from tests.servers import free_port, hanakado_serve, running

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
SITE = (Path(__file__).parents[1] / "deploy/nginx.conf").read_text()
READY = "location = /healthz { return 200; }"


def replica(port=0):
    return hanakado_serve("--workers", "1", "--port", str(port))


@contextmanager
def nginx(folder, first, second, prefix=""):
    port = free_port()
    site = SITE.replace("listen 8080", f"listen 127.0.0.1:{port}")
    site = site.replace(":8001 ", f":{first.port} ").replace(":8002 ", f":{second.port} ")
    if prefix:
        site = site.replace("location / {", f"{READY} location {prefix}/ {{")
        site = site.replace("http://hanakado;", "http://hanakado/;")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    user = "user root;" if os.geteuid() == 0 else ""  # or workers could not write to the folder
    (folder / "nginx.conf").write_text(
        f"{user} daemon off; pid {folder}/pid; error_log stderr; events {{}}"
        f"http {{ access_log off; {folders} {site} }}"
    )
    command = [NGINX, "-e", "stderr", "-c", folder / "nginx.conf"]
    with running(command, url=f"http://127.0.0.1:{port}") as proxy:
        yield proxy
