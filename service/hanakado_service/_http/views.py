"""The Flask views of the API."""

import traceback
from collections.abc import Callable

import orjson
from flask import Flask, Request, Response, request
from werkzeug.formparser import FormDataParser

from hanakado import GAMES, Error
from hanakado_service._http.body import is_call
from hanakado_service._http.calls import BatchCall, Call
from hanakado_service._http.endpoints import ENDPOINTS, Endpoint
from hanakado_service._http.problems import Problem
from hanakado_service._operations.health import check_health
from hanakado_service._operations.vocabulary import Json

# A server that limits its load leaves a function under this key of the WSGI environment. It takes
# a `Call`, and returns its answer when the call has had its turn.
ANSWER_IN_TURN_KEY = "hanakado.answer_in_turn"

_View = Callable[[], Response]

_JSON = "application/json"
_SVG = "image/svg+xml"
_PLAIN_TEXT = "text/plain"


class _Request(Request):
    """A call's body is there for its view, even after a hook has read `form` or `values`."""

    def make_form_data_parser(self) -> FormDataParser:
        if is_call(self.environ):
            self.get_data()  # The parser then reads the cached body, and consumes nothing.
        return super().make_form_data_parser()


def add_api(app: Flask) -> None:
    """Adds the API's routes. Each view is named after its id in the OpenAPI description."""

    def add(path: str, name: str, view: _View, method: str = "GET") -> None:
        view.__name__ = view.__qualname__ = name  # Extensions tell views apart by their names.
        app.add_url_rule(path, view_func=view, methods=[method])

    app.request_class = _Request
    add("/healthz", "health", lambda: _json_response(check_health()))
    games = [game.describe() for game in GAMES.values()]
    add("/v1/games", "listGames", _document_view({"games": games}))
    for game in GAMES.values():
        name = f"{game.FACTS.short_name}Describe"
        add(f"/v1/games/{game.FACTS.id}", name, _document_view(game.describe()))
    for endpoint in ENDPOINTS:
        add(endpoint.path, endpoint.operation_id, _call_view(endpoint, Call), "POST")
        if endpoint.operation.batched:
            name = f"{endpoint.operation_id}Batch"
            add(endpoint.batch_path, name, _call_view(endpoint, BatchCall), "POST")


def _json_response(document: Json) -> Response:
    return Response(orjson.dumps(document), content_type=_JSON)


def _document_view(document: Json) -> _View:
    return lambda: _json_response(document)


def _call_view(endpoint: Endpoint, kind_of_call: type[Call]) -> _View:
    gives_picture = endpoint.operation.gives is None

    def view() -> Response:
        call = kind_of_call(endpoint, request.get_data())
        answer_call: Callable[[Call], bytes] = request.environ.get(ANSWER_IN_TURN_KEY, Call.answer)
        try:
            answer = answer_call(call)
        except (Problem, Error) as refusal:
            _clear_frames(refusal)
            raise
        return Response(answer, content_type=_picture_type() if gives_picture else _JSON)

    return view


def _clear_frames(error: BaseException | None) -> None:
    """Frees the local variables that an exception refers to, such as a large parsed body.

    An exception is often part of a reference cycle, so they would stay until the next collection.
    """
    while error:
        traceback.clear_frames(error.__traceback__)
        error = error.__context__


def _picture_type() -> str:
    # A generated Java client lists both SVG and plain text in its Accept header, but it can read
    # the answer only if it is labelled as plain text.
    accepted = {media_type for media_type, quality in request.accept_mimetypes if quality > 0}
    wants_plain_text = _PLAIN_TEXT in accepted and "*/*" not in accepted
    return f"{_PLAIN_TEXT if wants_plain_text else _SVG}; charset=utf-8"
