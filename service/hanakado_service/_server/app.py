"""This module wraps the Flask application in its middleware."""

import logging
from dataclasses import replace

from flask import Flask, Response, request
from werkzeug import Response as BaseResponse

from hanakado_service import _metrics as metrics
from hanakado_service._http import openapi
from hanakado_service._http.app import build_app, refuse
from hanakado_service._http.cors import AllowOrigins
from hanakado_service._http.problems import Problem
from hanakado_service._server import logs
from hanakado_service._server.observer import REQUEST_ID_KEY, Observer
from hanakado_service._server.settings import Settings


def app_for_any_server(settings: Settings) -> Flask:
    """Returns the application with its logs, metrics and CORS headers, but without admission."""
    app = _build_flask_app()
    _add_outer_middleware(app, settings)
    return app


def app_for_worker(settings: Settings | None = None) -> Flask:
    """Returns the application with admission too. Only the project's own worker can run it.

    Without `settings`, it takes them from the environment, and the log level from gunicorn.
    """
    if settings is None:
        log_level = logging.getLevelName(logging.getLogger("gunicorn.error").level).lower()
        settings = replace(Settings.load(), log_level=log_level)
    # These need gevent, and the application must also load without it.
    from hanakado_service._admission.middleware import Admission
    from hanakado_service._admission.pricing import price_functions

    app = _build_flask_app()
    app.wsgi_app = Admission(  # type: ignore[method-assign]
        app.wsgi_app,
        price_functions(),
        max_memory=settings.max_memory,
        max_wait=settings.max_wait,
        request_timeout=settings.request_timeout,
    )
    _add_outer_middleware(app, settings)
    openapi.as_yaml()  # Its first call is slow, and would hold up every other request.
    return app


def _build_flask_app() -> Flask:
    app = build_app()
    app.add_url_rule("/metrics", view_func=_report_metrics)
    app.register_error_handler(Exception, _log_failure)
    return app


def _add_outer_middleware(app: Flask, settings: Settings) -> None:
    routes = {rule.rule for rule in app.url_map.iter_rules()}
    log_requests = settings.log_level in ("debug", "info")
    inner = app.wsgi_app
    if settings.cors_origins:
        inner = AllowOrigins(inner, settings.cors_origins)
    app.wsgi_app = Observer(inner, routes, log_requests)  # type: ignore[method-assign]


def _report_metrics() -> Response:
    return Response(metrics.report(), content_type=metrics.MEDIA_TYPE)


def _log_failure(error: Exception) -> BaseResponse:
    request_id = request.environ[REQUEST_ID_KEY]
    logs.write("error", "failure", request_id=request_id, **logs.describe_error(error))
    return refuse(Problem.internal())
