"""This module builds the Flask application, with its routes and its error handlers."""

import traceback
from collections.abc import Callable
from functools import partial
from typing import Any
from wsgiref.types import StartResponse, WSGIEnvironment

import orjson
from flask import Flask, Response, request
from werkzeug import Response as BaseResponse
from werkzeug.exceptions import HTTPException, MethodNotAllowed

from hanakado import GAMES, Error, quote
from hanakado_service._http.body import BODY_KEY, read_body
from hanakado_service._http.endpoints import ENDPOINTS, Endpoint
from hanakado_service._http.pages import add_pages
from hanakado_service._http.problems import Problem
from hanakado_service._operations.health import check_health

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


def build_app() -> Flask:
    """Returns the Flask application with the API and the web pages, but with no middleware."""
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
    return app


def refuse(problem: Problem) -> BaseResponse:
    """Returns the response that refuses the current request with a problem document."""
    return problem.to_response(request.environ)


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
    single_view = partial(answer, endpoint.answer_one)
    app.add_url_rule(endpoint.path, endpoint.path, single_view, methods=["POST"])
    if endpoint.operation.batched:
        batch_view = partial(_answer_post, endpoint.answer_batch)
        app.add_url_rule(endpoint.batch_path, endpoint.batch_path, batch_view, methods=["POST"])


def _json_response(document: Any) -> Response:
    return Response(orjson.dumps(document), content_type=_JSON)


def _answer_post(answer: Callable[[Any], bytes], content_type: str = _JSON) -> Response:
    try:
        return _BufferedResponse(answer(_parsed_body(request.environ)), content_type=content_type)
    except Exception as error:
        _clear_frames(error)
        raise


def _parsed_body(environ: WSGIEnvironment) -> Any:
    # The body is taken out, because the server keeps `environ` while it sends the answer.
    return (environ.pop(BODY_KEY, None) or read_body(environ)).parsed()


def _clear_frames(error: BaseException | None) -> None:
    """Frees the local variables that an exception refers to, such as a large parsed body.

    An exception is often part of a reference cycle, so they would stay until the next collection.
    """
    while error:
        traceback.clear_frames(error.__traceback__)
        error = error.__context__


def _answer_with_picture(answer: Callable[[Any], bytes]) -> Response:
    # A generated Java client lists both SVG and plain text in its Accept header, but it can read
    # the answer only if it is labelled as plain text.
    accepted = {media_type for media_type, quality in request.accept_mimetypes if quality > 0}
    wants_plain_text = _PLAIN_TEXT in accepted and "*/*" not in accepted
    media_type = _PLAIN_TEXT if wants_plain_text else _SVG
    return _answer_post(answer, f"{media_type}; charset=utf-8")


def _refuse_http_exception(error: HTTPException) -> BaseResponse:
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
