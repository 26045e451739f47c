"""This module builds the Flask application, with its routes and its error handlers."""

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
from hanakado_service._http.endpoints import ENDPOINTS, Endpoint
from hanakado_service._http.jobs import (
    ADMISSION_CONTROL_KEY,
    AdmissionControl,
    Job,
    batch_job,
    single_job,
)
from hanakado_service._http.pages import add_pages
from hanakado_service._http.problems import Problem
from hanakado_service._operations.common import check_health

# A refusal leaves its code under this key of the WSGI environment, for the log.
PROBLEM_CODE_KEY = "hanakado.problem_code"

_JSON = "application/json"
_SVG = "image/svg+xml"
_PLAIN_TEXT = "text/plain"


class _BufferedResponse(Response):
    """This response has its whole body in memory, and passes it straight to the WSGI server.

    This saves the time that Werkzeug spends on streams, redirects and HEAD requests.
    """

    def __call__(self, environ: WSGIEnvironment, start_response: StartResponse) -> Any:
        start_response(self.status, self.headers.to_wsgi_list())
        return self.response


def build_app(cors_origins: Collection[str]) -> Flask:
    """Returns the Flask application with the API and the web pages, but without logs or metrics.

    Web pages from `cors_origins` may call the API.
    """
    app = Flask(__name__, static_folder=None)
    # With these three settings, Werkzeug never answers with a redirect.
    app.url_map.strict_slashes = False
    app.url_map.merge_slashes = False
    app.url_map.redirect_defaults = False

    _add_get_routes(app)
    for endpoint in ENDPOINTS:
        _add_post_routes(app, endpoint)
    add_pages(app)

    app.register_error_handler(Problem, refuse)
    app.register_error_handler(Error, lambda error: refuse(Problem.of(error)))
    app.register_error_handler(MemoryError, lambda _: refuse(Problem.overloaded("memory ran out")))
    app.register_error_handler(HTTPException, _refuse_http_exception)
    if cors_origins:
        allow_origins(app, cors_origins)
    return app


def refuse(problem: Problem) -> Response:
    """Returns the response that refuses the current request with a problem document."""
    request.environ[PROBLEM_CODE_KEY] = problem.code
    body = orjson.dumps(problem.to_dict())
    return Response(body, problem.status, problem.headers, content_type=problems.MEDIA_TYPE)


def _add_get_routes(app: Flask) -> None:
    app.add_url_rule("/healthz", "health", lambda: _json_response(check_health()))
    games = [game.describe() for game in GAMES.values()]
    app.add_url_rule("/v1/games", "games", partial(_json_response, {"games": games}))
    for game in games:
        app.add_url_rule(f"/v1/games/{game['id']}", game["id"], partial(_json_response, game))


def _add_post_routes(app: Flask, endpoint: Endpoint) -> None:
    """Adds the route of an endpoint, and the route of its batch form if it has one."""
    gives_picture = endpoint.operation.gives is None
    answer = _answer_with_picture if gives_picture else _answer_post
    single_view = partial(answer, partial(single_job, endpoint))
    app.add_url_rule(endpoint.path, endpoint.path, single_view, methods=["POST"])
    if endpoint.operation.batched:
        batch_path = f"{endpoint.path}/batch"
        batch_view = partial(_answer_post, partial(batch_job, endpoint))
        app.add_url_rule(batch_path, batch_path, batch_view, methods=["POST"])


def _json_response(document: Any) -> Response:
    return Response(orjson.dumps(document), content_type=_JSON)


def _answer_post(make_job: Callable[[bytes], Job], content_type: str = _JSON) -> Response:
    """Reads the body and runs its job, under the server's admission control if there is one."""
    environ = request.environ
    admission_control: AdmissionControl | None = environ.get(ADMISSION_CONTROL_KEY)
    if admission_control is None:
        answer = make_job(read_body(environ)).run()
    else:
        admission_control.check_before_reading()
        answer = admission_control.run_job(make_job(read_body(environ)))
    return _BufferedResponse(answer, content_type=content_type)


def _answer_with_picture(make_job: Callable[[bytes], Job]) -> Response:
    # A generated Java client lists both SVG and plain text in its Accept header, but it can read
    # the answer only if it is labelled as plain text.
    accepted = set(request.accept_mimetypes.values())
    wants_plain_text = _PLAIN_TEXT in accepted and "*/*" not in accepted
    media_type = _PLAIN_TEXT if wants_plain_text else _SVG
    return _answer_post(make_job, f"{media_type}; charset=utf-8")


def _refuse_http_exception(error: HTTPException) -> Response:
    """Returns a problem document in place of Werkzeug's HTML error page."""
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
    problem.headers.update(error.get_headers())  # For example, a 416 needs its Content-Range.
    return refuse(problem)
