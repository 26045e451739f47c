"""Puts the Flask application together."""

from collections.abc import Callable, Collection
from functools import partial
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from flask import Flask, Response, request
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from hanakado import GAMES, Error, quote
from hanakado_service._http import problems
from hanakado_service._http.body import read_body
from hanakado_service._http.cors import allow_origins
from hanakado_service._http.endpoints import ENDPOINTS
from hanakado_service._http.jobs import GATE, Gate, Job, batch_job, single_job
from hanakado_service._http.pages import add_pages
from hanakado_service._http.problems import Problem
from hanakado_service._operations.common import check_health

PROBLEM_CODE = "hanakado.problem_code"  # where a refusal leaves its code in the WSGI environment
_JSON, _SVG, _TEXT = "application/json", "image/svg+xml", "text/plain"


class _Answer(Response):
    """Whole and in memory, so it needs none of Werkzeug's last touches."""

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Any:
        start_response(self.status, self.headers.to_wsgi_list())
        return self.response


def build_app(cors_origins: Collection[str]) -> Flask:
    app = Flask(__name__, static_folder=None)
    app.url_map.strict_slashes = app.url_map.merge_slashes = False  # so that nothing redirects
    app.url_map.redirect_defaults = False

    app.add_url_rule("/healthz", "health", lambda: _json(check_health()))
    described = [game.describe() for game in GAMES.values()]
    app.add_url_rule("/v1/games", "games", partial(_json, {"games": described}))
    for game in described:
        app.add_url_rule(f"/v1/games/{game['id']}", game["id"], partial(_json, game))
    for endpoint in ENDPOINTS:
        path, view = endpoint.path, _post if endpoint.operation.gives else _post_for_picture
        app.post(path, endpoint=path)(partial(view, partial(single_job, endpoint)))
        if endpoint.operation.batched:
            path += "/batch"
            app.post(path, endpoint=path)(partial(_post, partial(batch_job, endpoint)))
    add_pages(app)

    app.register_error_handler(Problem, refuse)
    app.register_error_handler(Error, lambda error: refuse(Problem.of(error)))
    app.register_error_handler(MemoryError, lambda _: refuse(Problem.overloaded("memory ran out")))
    app.register_error_handler(HTTPException, _refuse_route)
    if cors_origins:
        allow_origins(app, cors_origins)
    return app


def _json(document: Any) -> Response:
    return Response(orjson.dumps(document), content_type=_JSON)


def _post(job_for: Callable[[bytes], Job], content_type: str = _JSON) -> Response:
    environ = request.environ
    gate: Gate | None = environ.get(GATE)
    if gate:
        gate.check_before_reading()
    job = job_for(read_body(environ))
    return _Answer(gate.run_job(job) if gate else job.run(), content_type=content_type)


def _post_for_picture(job_for: Callable[[bytes], Job]) -> Response:
    # Clients generated in Java name both kinds, and then take only text.
    named = set(request.accept_mimetypes.values())
    kind = _TEXT if _TEXT in named and "*/*" not in named else _SVG
    return _post(job_for, f"{kind}; charset=utf-8")


def refuse(problem: Problem) -> Response:
    request.environ[PROBLEM_CODE] = problem.code
    body = orjson.dumps(problem.to_dict())
    return Response(body, problem.status, problem.headers, content_type=problems.MEDIA_TYPE)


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
    problem = Problem(error.code or 400, "bad_request", error.name)
    problem.headers.update(error.get_headers())  # such as a 416's Content-Range
    return refuse(problem)
