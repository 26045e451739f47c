"""This module has the middleware that gives every request an id, a log line and its metrics."""

import re
from collections.abc import Collection, Iterable
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from hanakado_service import _metrics as metrics
from hanakado_service._admission import WAIT_SECONDS_KEY
from hanakado_service._http.problems import REFUSAL_KEY
from hanakado_service._server import logs

_PLAIN_REQUEST_ID = re.compile(r"[\w.:-]{1,64}", re.ASCII)


class Observer:
    """This middleware logs and counts requests. It costs less than Flask's hooks would.

    `routes` are the paths that have metrics of their own.
    """

    def __init__(self, app: WSGIApplication, routes: Collection[str], log_requests: bool) -> None:
        self._app = app
        self._routes = routes
        self._log_requests = log_requests

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = perf_counter()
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
        metrics.count_request(path if path in self._routes else "other", status, seconds)
        if self._log_requests:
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
