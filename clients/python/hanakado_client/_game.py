"""A method for each operation that every game has.

An answer with one field comes unwrapped, unless `include` may add to it. A `_batch` method takes
any number of request bodies, and gives what the plain method would for each, or an ApiError in its
place.
"""

# The types are the server's word, which tests hold it to. A cast in every method would add nothing.
# mypy: disable-error-code="no-any-return"

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, TypeVar, overload

from hanakado_client import types
from hanakado_client._errors import ApiError
from hanakado_client._transport import Transport

Json = Mapping[str, object]
State = TypeVar("State")
Move = TypeVar("Move")
Score = TypeVar("Score")

Names = Sequence[str]

_ONLY_FIELD = {
    **dict.fromkeys(("new", "roll", "view"), "state"),
    "legal-moves": "moves",
    "to-notation": "notation",
}


class Game(Generic[State, Move, Score]):
    def __init__(self, transport: Transport, game: str) -> None:
        self._transport = transport
        self._path = f"/v1/games/{game}"

    def _call(self, operation: str, **fields: object) -> Any:
        # What is unset stays unsaid, for the sake of older servers. A null `player` is an onlooker.
        body = {key: value for key, value in fields.items() if value is not None or key == "player"}
        return _unwrap(operation, body, self._transport.post(f"{self._path}/{operation}", body))

    def _batch(self, operation: str, requests: Iterable[Json]) -> list[Any]:
        bodies = list(requests)
        answers = self._transport.post_batch(f"{self._path}/{operation}/batch", bodies)
        return [_unwrap(operation, *pair) for pair in zip(bodies, answers, strict=True)]

    def describe(self) -> types.Game:
        return self._transport.get(self._path)

    def legal_moves(
        self, state: Json, player: int | None = None, *, include: Names | None = None
    ) -> list[Move]:
        return self._call("legal-moves", state=state, player=player, include=include)

    def validate(
        self, state: Json, move: Json, *, strict: bool | None = None, include: Names | None = None
    ) -> types.Legal[Move] | types.Illegal:
        return self._call("validate", state=state, move=move, strict=strict, include=include)

    def replay(
        self,
        state: Json,
        moves: Sequence[Json],
        *,
        strict: bool | None = None,
        include: Names | None = None,
        meta: Json | None = None,
    ) -> types.Replayed[State, Move]:
        return self._call(
            "replay", state=state, moves=moves, strict=strict, include=include, meta=meta
        )

    def score(self, state: Json, *, include: Names | None = None) -> Score:
        return self._call("score", state=state, include=include)

    def score_sheet(self, sheet: Json, *, include: Names | None = None) -> Score:
        body = sheet if include is None else {**sheet, "include": include}
        return self._transport.post(f"{self._path}/score-sheet", body)

    @overload
    def view(self, state: Json, player: int | None, *, include: None = None) -> State: ...
    @overload
    def view(
        self, state: Json, player: int | None, *, include: Names
    ) -> types.Viewed[State, Move]: ...
    def view(self, state: Json, player: int | None, *, include: Names | None = None) -> Any:
        return self._call("view", state=state, player=player, include=include)

    def to_notation(
        self, state: Json, moves: Sequence[Json] | None = None, *, meta: Json | None = None
    ) -> str:
        return self._call("to-notation", state=state, moves=moves, meta=meta)

    def from_notation(self, notation: str) -> types.Log[State, Move]:
        return self._call("from-notation", notation=notation)

    def new_batch(self, requests: Iterable[Json]) -> list[State | ApiError]:
        return self._batch("new", requests)

    def legal_moves_batch(self, requests: Iterable[Json]) -> list[list[Move] | ApiError]:
        return self._batch("legal-moves", requests)

    def validate_batch(
        self, requests: Iterable[Json]
    ) -> list[types.Legal[Move] | types.Illegal | ApiError]:
        return self._batch("validate", requests)

    def apply_batch(self, requests: Iterable[Json]) -> list[types.Applied[State, Move] | ApiError]:
        return self._batch("apply", requests)

    def replay_batch(
        self, requests: Iterable[Json]
    ) -> list[types.Replayed[State, Move] | ApiError]:
        return self._batch("replay", requests)

    def score_batch(self, requests: Iterable[Json]) -> list[Score | ApiError]:
        return self._batch("score", requests)

    def score_sheet_batch(self, requests: Iterable[Json]) -> list[Score | ApiError]:
        return self._batch("score-sheet", requests)

    def view_batch(self, requests: Iterable[Json]) -> list[State | ApiError]:
        return self._batch("view", requests)

    def to_notation_batch(self, requests: Iterable[Json]) -> list[str | ApiError]:
        return self._batch("to-notation", requests)

    def from_notation_batch(
        self, requests: Iterable[Json]
    ) -> list[types.Log[State, Move] | ApiError]:
        return self._batch("from-notation", requests)


def _unwrap(operation: str, body: Json, answer: Any) -> Any:
    field = _ONLY_FIELD.get(operation)
    if field is None or isinstance(answer, ApiError):
        return answer
    return answer if field == "state" and body.get("include") is not None else answer[field]
