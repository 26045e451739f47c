"""Puts the Flask application together."""

import gc
from collections.abc import Callable
from functools import partial
from typing import Any

import orjson
from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from hanakado._errors import echo
from hanakado_service import _logs, _metrics, _problems
from hanakado_service._body import read_body
from hanakado_service._cors import allow_origins
from hanakado_service._endpoints import ENDPOINTS
from hanakado_service._games import GAMES
from hanakado_service._json import parse_json
from hanakado_service._observer import PROBLEM_CODE, REQUEST_ID, Observer
from hanakado_service._pages import add_pages
from hanakado_service._problems import Problem
from hanakado_service._settings import Settings

_JSON, _SVG = "application/json", "image/svg+xml; charset=utf-8"


def build_app(settings: Settings) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.url_map.strict_slashes = app.url_map.merge_slashes = False  # so that nothing redirects

    app.add_url_rule("/healthz", view_func=_health)
    app.add_url_rule("/metrics", view_func=_report_metrics)
    described = [game.facts.describe() for game in GAMES]
    app.add_url_rule("/v1/games", "games", partial(_json, {"games": described}))
    for game in described:
        app.add_url_rule(f"/v1/games/{game['id']}", game["id"], partial(_json, game))
    for endpoint in ENDPOINTS:
        path, kind = endpoint.path, _JSON if endpoint.operation.gives else _SVG
        app.post(path, endpoint=path)(partial(_post, endpoint.answer_one, kind))
        if endpoint.operation.batched:
            path += "/batch"
            app.post(path, endpoint=path)(partial(_post, endpoint.answer_batch))
    add_pages(app)

    app.register_error_handler(Problem, _refuse)
    app.register_error_handler(HTTPException, _refuse_route)
    app.register_error_handler(Exception, _fail)
    if settings.cors_origins:
        allow_origins(app, settings.cors_origins)
    routes = {rule.rule for rule in app.url_map.iter_rules()}
    log_requests = settings.log_level in ("debug", "info")
    app.wsgi_app = Observer(app.wsgi_app, routes, log_requests)  # type: ignore[method-assign]
    return app


def _json(document: Any) -> Response:
    return Response(orjson.dumps(document), content_type=_JSON)


def _post(answer: Callable[[Any], bytes], content_type: str = _JSON) -> Response:
    body = read_body(request.environ)
    # Parsed JSON has no cycles, and looking for them again and again doubles a big request's time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        return Response(answer(parse_json(body)), content_type=content_type)
    finally:
        if collecting:
            gc.enable()


def _health() -> Response:
    for game in GAMES:
        state = game.engine.new(game.facts.max_players, seed=0)
        while not state.finished:
            state = state.apply(state.legal_ids()[0], seed=0)
        if not game.engine.State.from_dict(state.to_dict()).score().winners:
            raise RuntimeError("a finished game has no winner")
    return _json({"status": "ok"})


def _report_metrics() -> Response:
    return Response(_metrics.report(), content_type=_metrics.MEDIA_TYPE)


def _refuse(problem: Problem) -> Response:
    request.environ[PROBLEM_CODE] = problem.code
    body = orjson.dumps(problem.to_dict())
    return Response(body, problem.status, content_type=_problems.MEDIA_TYPE)


def _refuse_route(error: HTTPException) -> Response:
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        detail = f"this path takes {allowed}, not {echo(request.method)}"
        response = _refuse(Problem(405, "method_not_allowed", detail))
        response.headers["Allow"] = allowed
        return response
    if error.code == 404:
        detail = f"there is nothing at {echo(request.path, 80)}; /docs lists the paths"
        return _refuse(Problem(404, "not_found", detail))
    return _refuse(Problem(error.code or 400, "bad_request", error.name))


def _fail(error: Exception) -> Response:
    _logs.write("error", "failure", request_id=request.environ[REQUEST_ID], **_logs.about(error))
    return _refuse(Problem.internal())
