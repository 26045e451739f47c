"""Gives every request an id, a log line and a place in the metrics."""

import re
from collections.abc import Collection, Iterable
from time import perf_counter
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, request

from hanakado_service._http.app import PROBLEM_CODE_KEY, build_app, refuse
from hanakado_service._http.jobs import ADMISSION_CONTROL_KEY
from hanakado_service._http.problems import Problem
from hanakado_service._server import logs, metrics
from hanakado_service._server.settings import Settings

REQUEST_ID = "hanakado.request_id"
_is_plain_id = re.compile(r"[\w.:-]{1,64}", re.ASCII).fullmatch


def observed_app(settings: Settings) -> Flask:
    app = build_app(settings.cors_origins)
    app.add_url_rule("/metrics", view_func=_report_metrics)
    app.register_error_handler(Exception, _fail)
    routes = {rule.rule for rule in app.url_map.iter_rules()}
    log_requests = settings.log_level in ("debug", "info")
    app.wsgi_app = _Observer(app.wsgi_app, routes, log_requests)  # type: ignore[method-assign]
    return app


def _report_metrics() -> Response:
    return Response(metrics.report(), content_type=metrics.MEDIA_TYPE)


def _fail(error: Exception) -> Response:
    logs.write("error", "failure", request_id=request.environ[REQUEST_ID], **logs.about(error))
    return refuse(Problem.internal())


class _Observer:
    """WSGI middleware, which costs a request less than Flask's hooks would."""

    def __init__(self, app: WSGIApplication, routes: Collection[str], log_requests: bool) -> None:
        self._app = app
        self._routes = routes
        self._log_requests = log_requests

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        started = perf_counter()
        offered = environ.get("HTTP_X_REQUEST_ID")
        request_id = offered if offered and _is_plain_id(offered) else logs.new_request_id()
        environ[REQUEST_ID] = request_id
        connection: Any = environ.get("gunicorn.socket")
        if is_ours := hasattr(connection, "run_job"):  # under `hanakado serve`
            environ[ADMISSION_CONTROL_KEY] = connection

        def respond(status: str, headers: list[tuple[str, str]], error: Any = None) -> Any:
            if is_ours:
                connection.close_if_unread()
            self._record(environ, int(status[:3]), perf_counter() - started)
            return start_response(status, [*headers, ("X-Request-ID", request_id)], error)

        return self._app(environ, respond)

    def _record(self, environ: WSGIEnvironment, status: int, seconds: float) -> None:
        path = environ.get("PATH_INFO", "")
        metrics.duration(path if path in self._routes else "other", status).observe(seconds)
        if self._log_requests:
            logs.write(
                "info",
                "request",
                request_id=environ[REQUEST_ID],
                method=environ["REQUEST_METHOD"][:20],
                path=path[:200],
                status=status,
                code=environ.get(PROBLEM_CODE_KEY),
                ms=round(seconds * 1000, 3),
                wait_ms=round(getattr(environ.get("gunicorn.socket"), "waited", 0) * 1000, 3),
            )
