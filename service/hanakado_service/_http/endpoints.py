"""An operation of a game, ready to answer one request or a batch of them."""

from collections.abc import Iterable
from contextlib import suppress
from io import BytesIO
from typing import Any

import orjson
from marshmallow import Schema

import hanakado
from hanakado_service._http.field_checker import FieldChecker
from hanakado_service._http.json import MalformedJson, parse_batch_in_pieces, parse_json
from hanakado_service._http.problems import Problem
from hanakado_service._operations.common import operations_of, shapes_of
from hanakado_service._operations.definition import Operation
from hanakado_service._operations.vocabulary import Request, array, nested, sent_back, shape

MAX_BATCH = 1000
MAX_ANSWER_BYTES = 16 * 1024 * 1024


class _TooMany(Exception):
    """Which only the whole body can say exactly."""


class Endpoint:
    def __init__(self, game: hanakado.Game, operation: Operation) -> None:
        self.game = game
        self.operation = operation
        self.path = f"/v1/games/{game.FACTS.id}/{operation.name}"
        self.name = f"{game.FACTS.short_name}-{operation.name}".title().replace("-", "")
        self._move_envelope = FieldChecker(sent_back(shapes_of(game).answers.move))
        self.request: type[Schema]
        if isinstance(operation.takes, dict):
            members = {"needs": operation.needs, **operation.takes}
            self.request = shape(f"{self.name}Request", Request, members)
            self._envelope: FieldChecker | None = FieldChecker(self.request)
        else:
            self.request, self._envelope = operation.takes, None
        members = {"needs": ("requests",), "requests": array(nested(self.request), 0, MAX_BATCH)}
        self.batch_request = shape(f"{self.name}BatchRequest", Request, members)
        self._batch_envelope = FieldChecker(self.batch_request)

    def answer(self, body: Any) -> Any:
        try:
            if self._envelope is None:
                return self.operation.run(body)
            fields = self._envelope.read_fields(body)
            if "state" not in fields:
                return self.operation.run(**fields)
            fields["state"] = self._decode(fields["state"])
            answer = self.operation.run(**fields)
            if len(fields) > 1:
                self._check_moves(fields)
            return answer
        except hanakado.Error as error:
            problem = Problem.of(error)
            problem.with_details = _asks_for_details(body)
            raise problem from None

    def answer_one(self, body: Any) -> bytes:
        answer = self.answer(body)
        return answer.encode() if isinstance(answer, str) else orjson.dumps(answer, _as_problem)

    def answer_batch(self, text: bytes) -> bytes:
        with suppress(MalformedJson, _TooMany):
            return self._answer_each(parse_batch_in_pieces(text))
        requests = self._batch_envelope.read_fields(parse_json(text))["requests"]
        if not isinstance(requests, list):
            detail = f"must be a list, not {hanakado.quote(requests)}"
            raise Problem.of(hanakado.InvalidRequest(detail, "/requests"))
        if len(requests) > MAX_BATCH:
            detail = f"a batch holds at most {MAX_BATCH} requests, not {len(requests)}"
            raise Problem.too_large(detail, "/requests")
        return self._answer_each(requests)

    def _answer_each(self, requests: Iterable[Any]) -> bytes:
        # Each result becomes bytes at once: as objects, a full batch of moves would be huge.
        results = BytesIO()
        size = results.write(b'{"results":[') + len(b"]}")
        for position, request in enumerate(requests):
            if position == MAX_BATCH:
                raise _TooMany
            try:
                if type(request) is dict and "include" in request:
                    _refuse_pictures(request["include"])
                result = orjson.dumps({"result": self.answer(request)})
            except Problem as problem:
                result = orjson.dumps({"error": problem.to_dict()})
            size += results.write(b"," + result if position else result)
            if size > MAX_ANSWER_BYTES:
                detail = f"the answer would be over {MAX_ANSWER_BYTES >> 20} MiB: send fewer "
                detail += f"requests, such as the first {position}"
                raise Problem.too_large(detail, "/requests")
        results.write(b"]}")
        return results.getvalue()

    def _check_moves(self, fields: dict[str, Any]) -> None:
        """In Python a bare id is a move, and its player may go unsaid. Here neither need be so.

        This comes last, so that whatever the core refuses gets the core's own error.
        """
        if "move" in fields:
            self._move_envelope.check(fields["move"], "/move")
        for index, move in enumerate(fields.get("moves", ())):
            self._move_envelope.check(move, f"/moves/{index}")

    def _decode(self, document: Any) -> Any:
        try:
            return self.game.State.from_dict(document)
        except hanakado.Error as error:
            error.pointer = "/state" + error.pointer
            raise


def _as_problem(error: hanakado.Error) -> dict[str, Any]:
    return Problem.of(error).to_dict()


def _asks_for_details(body: Any) -> bool:
    names = body.get("include") if isinstance(body, dict) else None
    return isinstance(names, list) and "details" in names


def _refuse_pictures(names: Any) -> None:
    if isinstance(names, list) and "picture" in names:
        place = f"/include/{names.index('picture')}"
        raise Problem.of(hanakado.InvalidRequest("a batch cannot include pictures", place))


ENDPOINTS = [
    Endpoint(game, operation)
    for game in hanakado.GAMES.values()
    for operation in operations_of(game)
]
