"""Puts the Flask application together."""

import gc
from collections.abc import Callable, Collection
from functools import partial
from typing import Any

import orjson
from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from hanakado import GAMES, Error, quote
from hanakado_service._http import problems
from hanakado_service._http.body import read_body
from hanakado_service._http.cors import allow_origins
from hanakado_service._http.endpoints import ENDPOINTS
from hanakado_service._http.json import parse_json
from hanakado_service._http.pages import add_pages
from hanakado_service._http.problems import Problem
from hanakado_service._operations.common import check_health

PROBLEM_CODE = "hanakado.problem_code"  # where a refusal leaves its code in the WSGI environment
_JSON, _SVG, _TEXT = "application/json", "image/svg+xml", "text/plain"


def build_app(cors_origins: Collection[str]) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.url_map.strict_slashes = app.url_map.merge_slashes = False  # so that nothing redirects

    app.add_url_rule("/healthz", "health", lambda: _json(check_health()))
    described = [game.describe() for game in GAMES.values()]
    app.add_url_rule("/v1/games", "games", partial(_json, {"games": described}))
    for game in described:
        app.add_url_rule(f"/v1/games/{game['id']}", game["id"], partial(_json, game))
    for endpoint in ENDPOINTS:
        path, view = endpoint.path, _post if endpoint.operation.gives else _post_for_picture
        app.post(path, endpoint=path)(partial(view, endpoint.answer_one))
        if endpoint.operation.batched:
            path += "/batch"
            app.post(path, endpoint=path)(partial(_post, endpoint.answer_batch))
    add_pages(app)

    app.register_error_handler(Problem, refuse)
    app.register_error_handler(Error, lambda error: refuse(Problem.of(error)))
    app.register_error_handler(HTTPException, _refuse_route)
    if cors_origins:
        allow_origins(app, cors_origins)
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


def _post_for_picture(answer: Callable[[Any], bytes]) -> Response:
    # Clients generated in Java name both kinds, and then take only text.
    named = set(request.accept_mimetypes.values())
    kind = _TEXT if _TEXT in named and "*/*" not in named else _SVG
    return _post(answer, f"{kind}; charset=utf-8")


def refuse(problem: Problem) -> Response:
    request.environ[PROBLEM_CODE] = problem.code
    body = orjson.dumps(problem.to_dict())
    return Response(body, problem.status, content_type=problems.MEDIA_TYPE)


def _refuse_route(error: HTTPException) -> Response:
    if isinstance(error, MethodNotAllowed):
        allowed = ", ".join(sorted(error.valid_methods or ()))
        detail = f"this path takes {allowed}, not {quote(request.method)}"
        response = refuse(Problem(405, "method_not_allowed", detail))
        response.headers["Allow"] = allowed
        return response
    if error.code == 404:
        detail = f"there is nothing at {quote(request.path, 80)}; /docs lists the paths"
        return refuse(Problem(404, "not_found", detail))
    return refuse(Problem(error.code or 400, "bad_request", error.name))
