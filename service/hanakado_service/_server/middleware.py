"""This module puts the middleware round the Flask application. Importing it creates the metrics."""

import sys
from collections.abc import Collection
from wsgiref.types import WSGIApplication, WSGIEnvironment

from hanakado_service._http.cors import AllowOrigins
from hanakado_service._server import logs
from hanakado_service._server.observer import Observer
from hanakado_service._server.settings import Settings


def with_middleware(
    app: WSGIApplication, routes: Collection[str], settings: Settings, environ: WSGIEnvironment
) -> WSGIApplication:
    """Returns the application with the middleware for the server that has made `environ`."""
    if not _is_from_a_gevent_worker(environ):
        # A worker with a fixed number of threads takes no more requests than it can run.
        return _observed(app, routes, settings)
    # These need gevent, and the application must also load without it.
    from hanakado_service._admission.connection import CONNECTION_KEY
    from hanakado_service._admission.middleware import Admission
    from hanakado_service._admission.pricing import price_functions
    from hanakado_service._server.stock_worker import DescribeConnection

    admission = Admission(
        app,
        price_functions(),
        max_memory=settings.max_memory,
        max_wait=settings.max_wait,
        request_timeout=settings.request_timeout,
    )
    app = _observed(admission, routes, settings)
    return app if CONNECTION_KEY in environ else DescribeConnection(app)


def _is_from_a_gevent_worker(environ: WSGIEnvironment) -> bool:
    sockets = sys.modules.get("gevent.socket")
    return sockets is not None and isinstance(environ.get("gunicorn.socket"), sockets.socket)


def _observed(app: WSGIApplication, routes: Collection[str], settings: Settings) -> WSGIApplication:
    if settings.cors_origins:
        app = AllowOrigins(app, settings.cors_origins)
    return Observer(app, routes, logs.includes_requests(settings.log_level))
