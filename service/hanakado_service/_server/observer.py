"""The middleware that gives every request an id, a log line and its metrics."""

import os
import re
from collections.abc import Iterable
from functools import cache, cached_property
from pathlib import Path
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from werkzeug.routing import Map

from hanakado_service import _metrics as metrics
from hanakado_service._admission import WAIT_SECONDS_KEY
from hanakado_service._http.problems import REFUSAL_KEY
from hanakado_service._metrics import folder as metrics_folder
from hanakado_service._server import logs

_FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
_PLAIN_REQUEST_ID = re.compile(r"[\w.:-]{1,64}", re.ASCII)


@cache  # A worker tries this only once.
def share_metrics(folder: str | None = None) -> None:
    """Shares this worker's metrics through a folder, by default its master's, or logs why not."""
    try:
        metrics.share(Path(folder) if folder else metrics_folder.of_master())
    except OSError as error:
        logs.write("warning", f"This worker will not share its metrics: {error}")


class Observer:
    """Middleware that logs and counts requests, also those that never reach Flask."""

    def __init__(self, app: WSGIApplication, url_map: Map, log_level: str) -> None:
        self._app = app
        self._url_map = url_map
        self._log_level = log_level

    @cached_property
    def _routes(self) -> set[str]:
        """The paths that have metrics of their own. Flask takes routes until the first request."""
        return {rule.rule for rule in self._url_map.iter_rules()}

    @cached_property
    def _logs_requests(self) -> bool:
        return logs.includes_requests(self._log_level)

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = perf_counter()
        # Only a request tells that this process is a worker, and not a master that has yet to fork.
        if "gunicorn.socket" in environ:
            share_metrics()
        elif environ.get("wsgi.multiprocess") and _FOLDER_VARIABLE in os.environ:
            share_metrics(os.environ[_FOLDER_VARIABLE])
        request_id = environ.get("HTTP_X_REQUEST_ID", "")
        if not _PLAIN_REQUEST_ID.fullmatch(request_id):
            request_id = logs.new_request_id()
        environ[logs.REQUEST_ID_KEY] = request_id
        status_code = 0

        def add_request_id(status: str, headers: list[tuple[str, str]], error: Any = None) -> Any:
            nonlocal status_code
            status_code = int(status[:3])
            return start_response(status, [*headers, ("X-Request-ID", request_id)], error)

        answer = self._app(environ, add_request_id)
        self._record(environ, status_code, perf_counter() - started)
        return answer

    def _record(self, environ: WSGIEnvironment, status_sent: int, seconds: float) -> None:
        status, code = environ.get(REFUSAL_KEY, (status_sent, None))
        path = environ.get("PATH_INFO", "")
        route = path if path in self._routes else "other"
        metrics.REQUEST_SECONDS.observe(seconds, route, str(status))
        if self._logs_requests:
            logs.write(
                "info",
                "request",
                request_id=environ[logs.REQUEST_ID_KEY],
                method=environ["REQUEST_METHOD"][:20],
                path=path[:200],
                status=status,
                code=code,
                ms=round(seconds * 1000, 3),
                wait_ms=round(environ.get(WAIT_SECONDS_KEY, 0) * 1000, 3),
            )
