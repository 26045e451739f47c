"""This module makes the one application that every server runs."""

from collections.abc import Iterable
from functools import cache
from threading import Lock
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, request
from werkzeug import Response as BaseResponse

from hanakado_service import _metrics_folder as metrics_folder
from hanakado_service._http.app import build_app, refuse
from hanakado_service._http.problems import Problem
from hanakado_service._server import logs
from hanakado_service._server.settings import Settings


def application(settings: Settings) -> Flask:
    """Returns the Flask application with its metrics, its log and all its middleware."""
    app = build_app()
    app.add_url_rule("/metrics", view_func=_report_metrics)
    app.register_error_handler(Exception, _log_failure)
    app.wsgi_app = _LazyMiddleware(app, settings)  # type: ignore[method-assign]
    return app


@cache  # A worker tries this only once.
def share_metrics() -> None:
    """Makes this gunicorn worker share its metrics with the others, or logs why it cannot."""
    try:
        metrics_folder.join()
    except OSError as error:
        logs.write("warning", f"This worker will not share its metrics: {error}")


class _LazyMiddleware:
    """This adds the middleware when the first request comes.

    Only a request tells which server runs the application, and that this process is a worker and
    not a master that loads the application before it forks.
    """

    def __init__(self, app: Flask, settings: Settings) -> None:
        self._bare_app = app.wsgi_app
        self._url_map = app.url_map
        self._settings = settings
        self._lock = Lock()
        self._app: WSGIApplication | None = None

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        return (self._app or self._add_middleware(environ))(environ, start_response)

    def _add_middleware(self, environ: WSGIEnvironment) -> WSGIApplication:
        with self._lock:
            if self._app is None:
                if "gunicorn.socket" in environ and metrics_folder.in_use() is None:
                    share_metrics()
                # This import creates the metrics, so it must come after their place is chosen.
                from hanakado_service._server.middleware import with_middleware

                routes = {rule.rule for rule in self._url_map.iter_rules()}
                self._app = with_middleware(self._bare_app, routes, self._settings, environ)
            return self._app


def _report_metrics() -> Response:
    from hanakado_service import _metrics as metrics  # Only a worker may create the metrics.

    return Response(metrics.report(), content_type=metrics.MEDIA_TYPE)


def _log_failure(error: Exception) -> BaseResponse:
    request_id = request.environ[logs.REQUEST_ID_KEY]
    logs.write("error", "failure", request_id=request_id, **logs.describe_error(error))
    return refuse(Problem.internal())
