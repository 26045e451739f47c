"""Makes the one application that every server runs: Flask, with its routes and its middleware."""

import logging
import sys
from collections.abc import Iterable
from functools import cached_property
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, Response, request

from hanakado_service import _metrics as metrics
from hanakado_service._http.body import BufferBodies
from hanakado_service._http.cors import AllowOrigins
from hanakado_service._http.error_handlers import add_error_handlers
from hanakado_service._http.pages import add_pages
from hanakado_service._http.views import add_api
from hanakado_service._server import logs
from hanakado_service._server.observer import Observer
from hanakado_service._server.settings import Settings

_NAME = "hanakado_service"
# This is `app.logger`. Flask's default handler would print an error's message, and so a body.
logging.getLogger(_NAME).addHandler(logs.JsonHandler())


class _Flask(Flask):
    def log_exception(self, exc_info: Any) -> None:
        request_id = request.environ.get(logs.REQUEST_ID_KEY)
        self.logger.error("failure", exc_info=exc_info, extra={"request_id": request_id})


def application(settings: Settings) -> Flask:
    """Returns the Flask application with its metrics, its log and all its middleware."""
    app = _Flask(_NAME, static_folder=None)
    # With these two settings, Werkzeug never answers with a redirect.
    app.url_map.strict_slashes = False
    app.url_map.merge_slashes = False
    add_api(app)
    add_pages(app)
    app.add_url_rule("/metrics", "metrics", _report_metrics)
    add_error_handlers(app)
    app.wsgi_app = _Middleware(app, settings)  # type: ignore[method-assign]
    return app


def _report_metrics() -> Response:
    return Response(metrics.report(), content_type=metrics.MEDIA_TYPE)


class _Middleware:
    """Passes a request through the middleware that fits the server which it has come from."""

    def __init__(self, app: Flask, settings: Settings) -> None:
        self._app = app.wsgi_app
        self._url_map = app.url_map
        self._settings = settings
        # A worker with a fixed number of threads takes no more requests than it can run.
        self._under_threads = self._observed(BufferBodies(self._app))

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        sockets = sys.modules.get("gevent.socket")
        if sockets is not None and isinstance(environ.get("gunicorn.socket"), sockets.socket):
            return self._under_gevent(environ, start_response)
        return self._under_threads(environ, start_response)

    @cached_property
    def _under_gevent(self) -> WSGIApplication:
        # These need gevent, and the application must also load without it.
        from hanakado_service._admission.middleware import Admission
        from hanakado_service._server.stock_worker import DescribeConnection

        admission = Admission(
            self._app,
            max_memory=self._settings.max_memory,
            max_wait=self._settings.max_wait,
            request_timeout=self._settings.request_timeout,
        )
        return DescribeConnection(self._observed(admission))

    def _observed(self, app: WSGIApplication) -> WSGIApplication:
        if self._settings.cors_origins:
            app = AllowOrigins(app, self._settings.cors_origins)
        return Observer(app, self._url_map, self._settings.log_level)
