"""An operation of a game, ready to answer one request or a batch of them."""

from typing import Any

import orjson
from marshmallow import Schema

import hanakado
from hanakado_service._http.envelope import Envelope
from hanakado_service._http.problems import Problem
from hanakado_service._operations.common import operations_of, shapes_of
from hanakado_service._operations.definition import Operation
from hanakado_service._operations.vocabulary import Request, array, nested, sent_back, shape

MAX_BATCH = 1000
MAX_ANSWER_BYTES = 16 * 1024 * 1024


class Endpoint:
    def __init__(self, game: hanakado.Game, operation: Operation) -> None:
        self.game = game
        self.operation = operation
        self.path = f"/v1/games/{game.FACTS.id}/{operation.name}"
        self.name = f"{game.FACTS.short_name}-{operation.name}".title().replace("-", "")
        self._move_envelope = Envelope(sent_back(shapes_of(game).answers.move))
        self.request: type[Schema]
        if isinstance(operation.takes, dict):
            members = {"needs": operation.needs, **operation.takes}
            self.request = shape(f"{self.name}Request", Request, members)
            self._envelope: Envelope | None = Envelope(self.request)
        else:
            self.request, self._envelope = operation.takes, None
        members = {"needs": ("requests",), "requests": array(nested(self.request), 0, MAX_BATCH)}
        self.batch_request = shape(f"{self.name}BatchRequest", Request, members)
        self._batch_envelope = Envelope(self.batch_request)

    def answer(self, body: Any) -> Any:
        try:
            if self._envelope is None:
                return self.operation.run(body)
            fields = self._envelope.open(body)
            if "state" in fields:
                fields["state"] = self._decode(fields["state"])
            answer = self.operation.run(**fields)
            self._check_moves(fields)
            return answer
        except hanakado.Error as error:
            raise Problem.of(error) from None

    def answer_one(self, body: Any) -> bytes:
        answer = self.answer(body)
        return answer.encode() if isinstance(answer, str) else orjson.dumps(answer)

    def answer_batch(self, body: Any) -> bytes:
        requests = self._batch_envelope.open(body)["requests"]
        if not isinstance(requests, list):
            detail = f"must be a list, not {hanakado.quote(requests)}"
            raise Problem.of(hanakado.InvalidRequest(detail, "/requests"))
        if len(requests) > MAX_BATCH:
            detail = f"a batch holds at most {MAX_BATCH} requests, not {len(requests)}"
            raise Problem.too_large(detail, "/requests")
        # Each result becomes bytes at once: as objects, a full batch of moves would be huge.
        results = bytearray(b'{"results":[')
        for position, request in enumerate(requests):
            if position:
                results += b","
            try:
                _refuse_pictures(request)
                results += orjson.dumps({"result": self.answer(request)})
            except Problem as problem:
                results += orjson.dumps({"error": problem.to_dict()})
            if len(results) + len(b"]}") > MAX_ANSWER_BYTES:
                detail = f"the answer would be over {MAX_ANSWER_BYTES >> 20} MiB: send fewer "
                detail += f"requests, such as the first {position}"
                raise Problem.too_large(detail, "/requests")
        results += b"]}"
        return bytes(results)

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


def _refuse_pictures(request: Any) -> None:
    names = request.get("include") if isinstance(request, dict) else None
    if isinstance(names, list) and "picture" in names:
        place = f"/include/{names.index('picture')}"
        raise Problem.of(hanakado.InvalidRequest("a batch cannot include pictures", place))


ENDPOINTS = [
    Endpoint(game, operation)
    for game in hanakado.GAMES.values()
    for operation in operations_of(game)
]
