"""An operation of a game, ready to answer one request or a batch of them."""

from typing import Any

import orjson
from marshmallow import Schema

import hanakado
from hanakado._errors import echo
from hanakado_service._envelope import Envelope
from hanakado_service._games import GAMES
from hanakado_service._operations import Game, Operation, operations_of
from hanakado_service._problems import Problem
from hanakado_service._shapes import Request, array, nested, shape

MAX_BATCH = 1000


class Endpoint:
    def __init__(self, game: Game, operation: Operation) -> None:
        self.game = game
        self.operation = operation
        self.path = f"/v1/games/{game.facts.id}/{operation.name}"
        self.name = game.name + operation.name.title().replace("-", "")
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
            return self.operation.run(**fields)
        except hanakado.Error as error:
            raise Problem.of(error) from None

    def answer_one(self, body: Any) -> bytes:
        answer = self.answer(body)
        return answer.encode() if isinstance(answer, str) else orjson.dumps(answer)

    def answer_batch(self, body: Any) -> bytes:
        requests = self._batch_envelope.open(body)["requests"]
        if not isinstance(requests, list):
            detail = f"must be a list, not {echo(requests)}"
            raise Problem.of(hanakado.InvalidRequest(detail, "/requests"))
        if len(requests) > MAX_BATCH:
            detail = f"a batch holds at most {MAX_BATCH} requests, not {len(requests)}"
            raise Problem.of_body(413, "too_large", detail, "/requests")
        # Each result becomes bytes at once: as objects, a full batch of moves would be huge.
        results = bytearray(b'{"results":[')
        for position, request in enumerate(requests):
            if position:
                results += b","
            try:
                results += orjson.dumps({"result": self.answer(request)})
            except Problem as problem:
                results += orjson.dumps({"error": problem.to_dict()})
        results += b"]}"
        return bytes(results)

    def _decode(self, document: Any) -> Any:
        try:
            return self.game.engine.State.from_dict(document)
        except hanakado.Error as error:
            error.pointer = "/state" + error.pointer
            raise


ENDPOINTS = [Endpoint(game, operation) for game in GAMES for operation in operations_of(game)]
