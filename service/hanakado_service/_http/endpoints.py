"""Answers one request for an operation of a game, or a batch of such requests."""

from io import BytesIO
from typing import Any

import orjson
from marshmallow import Schema

import hanakado
from hanakado_service._http.field_checker import FieldChecker
from hanakado_service._http.problems import Problem
from hanakado_service._operations.common import operations_of
from hanakado_service._operations.definition import Operation
from hanakado_service._operations.shapes import name_of
from hanakado_service._operations.vocabulary import Request, array, nested, shape

MAX_BATCH = 1000
MAX_ANSWER_BYTES = 16 * 1024 * 1024


class Endpoint:
    """An endpoint serves one operation of one game. It has a path and its request shapes."""

    def __init__(self, game: hanakado.Game, operation: Operation) -> None:
        self.game = game
        self.operation = operation
        self.path = f"/v1/games/{game.FACTS.id}/{operation.name}"
        self.batch_path = f"{self.path}/batch"
        self.name = name_of(game.FACTS, operation.name.title().replace("-", "").replace("/", ""))
        self.operation_id = self.name[0].lower() + self.name[1:]

        self.request: type[Schema]
        self._request_checker: FieldChecker | None
        if isinstance(operation.takes, dict):
            members = {"required_in_requests": operation.required, **operation.takes}
            self.request = shape(f"{self.name}Request", Request, members)
            self._request_checker = FieldChecker(self.request)
        else:  # The core reads and checks the whole request.
            self.request, self._request_checker = operation.takes, None

        requests = array(nested(self.request), 0, MAX_BATCH)
        members = {"required_in_requests": ("requests",), "requests": requests}
        self.batch_request = shape(f"{self.name}BatchRequest", Request, members)
        self._batch_checker = FieldChecker(self.batch_request)

    def answer(self, body: Any) -> Any:
        """Returns the answer to a parsed request, or raises a Problem."""
        try:
            if self._request_checker is None:
                return self.operation.run(body)
            fields = self._request_checker.read_fields(body)
            if "record" in fields:
                fields["record"] = self._read_record(fields)
            if "state" not in fields:
                return self.operation.run(**fields)
            fields["state"] = self._read_state(fields)
            if "move" in fields:
                self._check_move(fields["move"], "/move")
            if isinstance(moves := fields.get("moves"), list):
                for index, move in enumerate(moves):
                    self._check_move(move, f"/moves/{index}")
            return self.operation.run(**fields)
        except hanakado.Error as error:
            raise Problem.of(error) from None

    def answer_one(self, body: Any) -> bytes:
        """Returns the answer to a parsed request, as JSON or as an SVG picture."""
        answer = self.answer(body)
        return answer.encode() if isinstance(answer, str) else _as_json(answer)

    def answer_batch(self, body: Any) -> bytes:
        """Returns the answer to a parsed batch, as JSON."""
        requests = self._batch_checker.read_fields(body)["requests"]
        if requests == {}:  # This is how Lua writes an empty list.
            requests = []
        if not isinstance(requests, list):
            detail = f"must be a list, not {hanakado.quote(requests)}"
            raise Problem.of(hanakado.InvalidRequest(detail, "/requests"))
        if len(requests) > MAX_BATCH:
            detail = f"a batch holds at most {MAX_BATCH} requests, not {len(requests)}"
            raise Problem.too_large(detail, "/requests")
        return self._answer_each(requests)

    def _answer_each(self, requests: list[Any]) -> bytes:
        # Each result becomes bytes at once, because Python objects would take far more memory.
        results = BytesIO()
        size = results.write(b'{"results":[') + len(b"]}")
        for index, request in enumerate(requests):
            try:
                if type(request) is dict and "include" in request:
                    _refuse_pictures(request)
                result = _as_json({"result": self.answer(request)})
            except Problem as problem:
                result = orjson.dumps({"error": problem.to_dict()})
            size += results.write(b"," + result if index else result)
            if size > MAX_ANSWER_BYTES:
                detail = f"the answer would be over {MAX_ANSWER_BYTES >> 20} MiB: send fewer "
                detail += f"requests, such as the first {index}"
                raise Problem.too_large(detail, "/requests")
        results.write(b"]}")
        return results.getvalue()

    def _read_state(self, fields: dict[str, Any]) -> hanakado.State:
        try:
            return self.game.State.from_dict(fields["state"])
        except hanakado.Error as error:
            _point_into("/state", error)
            if _includes(fields, "text"):
                error.add_text(fields.get("names"), fields.get("language"))
            raise

    def _read_record(self, fields: dict[str, Any]) -> hanakado.Referee:
        if isinstance(action := fields.get("action"), dict):
            _refuse_bare_id(action.get("move"), "/action/move")
        try:
            return hanakado.Referee.from_dict(fields["record"], self.game)
        except hanakado.Error as error:
            _point_into("/record", error)
            raise

    def _check_move(self, move: Any, pointer: str) -> None:
        """Refuses two short forms of a move that only Python's callers may use.

        One is a bare id. The other names no player, although several seats can move at once.
        """
        _refuse_bare_id(move, pointer)
        if self.game.FACTS.simultaneous and isinstance(move, dict) and "player" not in move:
            raise hanakado.InvalidRequest('"player" is required', f"{pointer}/player")


def _point_into(field: str, error: hanakado.Error) -> None:
    """Makes the pointers of an error in one field start at the top of the request."""
    for fault in error.errors:
        fault.pointer = field + fault.pointer


def _refuse_bare_id(move: Any, pointer: str) -> None:
    if isinstance(move, int | float) and not isinstance(move, bool):
        raise hanakado.InvalidRequest(f"must be an object, not {hanakado.quote(move)}", pointer)


def _as_json(answer: Any) -> bytes:
    """Writes an answer. An error inside it, as from `bulk`, becomes a problem document."""
    return orjson.dumps(answer, lambda error: Problem.of(error).to_dict())


def _includes(body: Any, name: str) -> bool:
    """Returns whether a request's `include` has this name. The body may still be unchecked."""
    included = body.get("include") if isinstance(body, dict) else None
    return isinstance(included, list) and name in included


def _refuse_pictures(request: dict[str, Any]) -> None:
    if _includes(request, "picture"):
        pointer = f"/include/{request['include'].index('picture')}"
        raise Problem.of(hanakado.InvalidRequest("a batch cannot include pictures", pointer))


ENDPOINTS = [
    Endpoint(game, operation)
    for game in hanakado.GAMES.values()
    for operation in operations_of(game)
]
POST_PATHS = frozenset(
    [endpoint.path for endpoint in ENDPOINTS]
    + [endpoint.batch_path for endpoint in ENDPOINTS if endpoint.operation.batched]
)
