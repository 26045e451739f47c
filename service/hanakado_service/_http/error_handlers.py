"""Turns each exception that reaches Flask into a problem document."""

import re
from difflib import get_close_matches

from flask import Flask, request
from werkzeug import Response
from werkzeug.exceptions import HTTPException, InternalServerError, MethodNotAllowed, NotFound

from hanakado import GAMES, Error, quote
from hanakado_service._http.endpoints import POST_PATHS
from hanakado_service._http.problems import TITLES, Problem

# Any other status has its title as its code, such as `unauthorized` and `forbidden`.
_CODE_OF_STATUS = {
    413: "too_large",
    414: "too_large",
    416: "bad_request",
    417: "bad_request",
    422: "invalid_request",
    429: "rate_limited",
    431: "too_large",
    500: "internal_error",
    503: "unavailable",
}
_WORD = re.compile(r"[a-z0-9]+")
_MOST_WORDS_COMPARED = 12
# Routes that an operator has added are never suggested, because they may be private.
_WORDS_BY_PATH = {
    path: set(_WORD.findall(path))
    for path in [
        *("/docs", "/healthz", "/openapi.json", "/openapi.yaml", "/v1/games"),
        *(f"/v1/games/{game_id}" for game_id in GAMES),
        *sorted(POST_PATHS),
    ]
}
_KNOWN_WORDS = {word for words in _WORDS_BY_PATH.values() for word in words}


def add_error_handlers(app: Flask) -> None:
    """Adds the handlers. None is for `Exception`, which would hide failures from error trackers."""
    app.register_error_handler(Problem, _refuse)
    app.register_error_handler(Error, lambda error: _refuse(Problem.of(error)))
    app.register_error_handler(MemoryError, lambda _: _refuse(Problem.overloaded("memory ran out")))
    app.register_error_handler(HTTPException, _answer_http_exception)


def _refuse(problem: Problem) -> Response:
    return problem.to_response(request.environ)


def _answer_http_exception(error: HTTPException) -> Response | HTTPException:
    """Replaces Werkzeug's HTML error page, but not a redirect or a response of the operator's."""
    status = error.code or 0
    if status < 400 or error.response is not None:
        return error
    if isinstance(error, InternalServerError) and error.original_exception is not None:
        return _refuse(Problem.internal())
    if isinstance(error, MethodNotAllowed):
        error.valid_methods = sorted(error.valid_methods or ())  # Werkzeug's order is random.
    title = TITLES.get(status, error.name)
    code = _CODE_OF_STATUS.get(status) or "_".join(_WORD.findall(title.lower()))
    response = _refuse(Problem(status, code, _detail_of(error)))
    # For example, a 401 needs its WWW-Authenticate, and a 416 its Content-Range.
    response.headers.extend(each for each in error.get_headers() if each[0] != "Content-Type")
    return response


def _detail_of(error: HTTPException) -> str:
    if error is request.routing_exception and isinstance(error, MethodNotAllowed):
        allowed = ", ".join(error.valid_methods or ())
        return f"this path takes {allowed}, not {quote(request.method)}"
    if error is request.routing_exception and isinstance(error, NotFound):
        nearest = _nearest_path(request.path)
        advice = f"{request.script_root}/docs lists the paths"
        if nearest:
            advice = f"did you mean {request.script_root}{nearest}?"
        return f"there is nothing at {quote(request.script_root + request.path, 80)}; {advice}"
    return str(error.description or error.name)


def _nearest_path(path: str) -> str | None:
    """Returns the shortest of the paths that have the most of these words, allowing for typos."""
    asked = _WORD.findall(path[:200].lower())[:_MOST_WORDS_COMPARED]
    meant = {near for word in asked for near in get_close_matches(word, _KNOWN_WORDS, 1, 0.75)}

    def likeness(known: str) -> tuple[int, int]:
        return len(meant & _WORDS_BY_PATH[known]), -len(_WORDS_BY_PATH[known])

    nearest = max(_WORDS_BY_PATH, key=likeness)
    shared_words, _ = likeness(nearest)
    return nearest if 2 * shared_words > len(asked) else None
