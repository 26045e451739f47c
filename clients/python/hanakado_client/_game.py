"""A method for each operation that every game has."""

# The transport returns parsed JSON, whose type is Any. Tests check that the server's answers have
# the declared types, so a cast in every method would add nothing.
# mypy: disable-error-code="no-any-return"

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, TypedDict, TypeVar, Unpack, overload

from hanakado_client import types
from hanakado_client._errors import ApiError
from hanakado_client._transport import Transport

Json = Mapping[str, object]
Strings = Sequence[str]
State = TypeVar("State")
Move = TypeVar("Move")
Score = TypeVar("Score")

# The answers of these operations have one field. Their methods return only the value of that field.
_ONLY_FIELD = {
    "new": "state",
    "roll": "state",
    "view": "state",
    "legal-moves": "moves",
    "to-notation": "notation",
}


class Wording(TypedDict, total=False):
    """These keywords set the names, the language and the confirmed rules, for scores and text."""

    names: Strings | None
    language: str | None
    confirmed: Strings | None


class Game(Generic[State, Move, Score]):
    """Calls one game's operations. States and moves are dicts, as the API writes them.

    Many methods take four keywords. `include` lists what else the answer should have, `names`
    has a name for each seat, `language` is "en" or "ja", and `confirmed` lists the rule options
    that you have checked against the box. A refusal raises ApiError.

    A method whose name ends in `_batch` takes any number of request bodies. For each, it returns
    what the method without `_batch` would return, or else the ApiError that it would raise.
    """

    def __init__(self, transport: Transport, game: str) -> None:
        self._transport = transport
        self._path = f"/v1/games/{game}"

    def _call(self, operation: str, **fields: object) -> Any:
        # `player` is sent even if it is None, because null there means an onlooker.
        body = {key: value for key, value in fields.items() if value is not None or key == "player"}
        return _unwrap(operation, body, self._transport.post(f"{self._path}/{operation}", body))

    def _batch(self, operation: str, requests: Iterable[Json]) -> list[Any]:
        bodies = list(requests)
        answers = self._transport.post_batch(f"{self._path}/{operation}/batch", bodies)
        return [_unwrap(operation, *pair) for pair in zip(bodies, answers, strict=True)]

    def describe(self) -> types.Game:
        """Returns the game's names, player counts and rule options."""
        return self._transport.get(self._path)

    def explain(
        self,
        players: int | None = None,
        *,
        rules: Json | None = None,
        language: str | None = None,
        confirmed: Strings | None = None,
    ) -> types.Explanation:
        """Returns how to play under these rules, and a word for each code that the API uses."""
        return self._call(
            "explain", players=players, rules=rules, language=language, confirmed=confirmed
        )

    def legal_moves(
        self,
        state: Json,
        player: int | None = None,
        *,
        include: Strings | None = None,
        **wording: Unpack[Wording],
    ) -> list[Move]:
        """Returns the legal moves of `player`, who by default is the first to move."""
        return self._call("legal-moves", state=state, player=player, include=include, **wording)

    def validate(
        self,
        state: Json,
        move: Json,
        *,
        strict: bool | None = None,
        include: Strings | None = None,
        **wording: Unpack[Wording],
    ) -> types.Legal[Move] | types.Illegal:
        """Checks a move. The answer has the full move, or the first reason why it is illegal."""
        return self._call(
            "validate", state=state, move=move, strict=strict, include=include, **wording
        )

    def replay(
        self,
        state: Json,
        moves: Sequence[Json],
        *,
        resigned: Sequence[Json] | None = None,
        strict: bool | None = None,
        partial: bool | None = None,
        include: Strings | None = None,
        meta: Json | None = None,
        **wording: Unpack[Wording],
    ) -> types.Replayed[State, Move]:
        """Plays a log. With `partial`, it stops at an illegal move, and `error` says why.

        With the `resigned` of the referee's log, the answer has the referee's `result`.
        """
        options = {"strict": strict, "partial": partial, "include": include, "meta": meta}
        return self._call(
            "replay", state=state, moves=moves, resigned=resigned, **options, **wording
        )

    def score(
        self, state: Json, *, include: Strings | None = None, **wording: Unpack[Wording]
    ) -> Score:
        """Returns the score of a state. An unfinished game is scored as if it ended now."""
        return self._call("score", state=state, include=include, **wording)

    def score_sheet(
        self, sheet: Json, *, include: Strings | None = None, **wording: Unpack[Wording]
    ) -> Score:
        """Scores a game played with real pieces. A keyword replaces that field of the sheet."""
        keywords = {"include": include, **wording}
        given = {key: value for key, value in keywords.items() if value is not None}
        body = {**sheet, **given} if given else sheet
        return self._transport.post(f"{self._path}/score-sheet", body)

    @overload
    def view(
        self, state: Json, player: int | None, *, include: None = None, **wording: Unpack[Wording]
    ) -> State: ...
    @overload
    def view(
        self, state: Json, player: int | None, *, include: Strings, **wording: Unpack[Wording]
    ) -> types.Viewed[State, Move]: ...
    def view(
        self,
        state: Json,
        player: int | None,
        *,
        include: Strings | None = None,
        **wording: Unpack[Wording],
    ) -> Any:
        """Returns the state without what `player` may not know. None stands for an onlooker.

        With `include`, it returns the whole answer, which has that view as `state`.
        """
        return self._call("view", state=state, player=player, include=include, **wording)

    def to_notation(
        self,
        state: Json,
        moves: Sequence[Json] | None = None,
        *,
        resigned: Sequence[Json] | None = None,
        strict: bool | None = None,
        meta: Json | None = None,
    ) -> str:
        """Returns one line of notation for a state, and for any moves that follow it."""
        options = {"resigned": resigned, "strict": strict, "meta": meta}
        return self._call("to-notation", state=state, moves=moves, **options)

    def from_notation(self, notation: str) -> types.Log[State, Move]:
        """Returns the state and the moves in a line of notation."""
        return self._call("from-notation", notation=notation)

    def new_batch(self, requests: Iterable[Json]) -> list[State | ApiError]:
        """Starts a game for each request body."""
        return self._batch("new", requests)

    def legal_moves_batch(self, requests: Iterable[Json]) -> list[list[Move] | ApiError]:
        """Lists the legal moves for each request body."""
        return self._batch("legal-moves", requests)

    def validate_batch(
        self, requests: Iterable[Json]
    ) -> list[types.Legal[Move] | types.Illegal | ApiError]:
        """Checks the move of each request body."""
        return self._batch("validate", requests)

    def apply_batch(self, requests: Iterable[Json]) -> list[types.Applied[State, Move] | ApiError]:
        """Makes the move of each request body."""
        return self._batch("apply", requests)

    def replay_batch(
        self, requests: Iterable[Json]
    ) -> list[types.Replayed[State, Move] | ApiError]:
        """Plays the log of each request body."""
        return self._batch("replay", requests)

    def score_batch(self, requests: Iterable[Json]) -> list[Score | ApiError]:
        """Scores the state of each request body."""
        return self._batch("score", requests)

    def score_sheet_batch(self, requests: Iterable[Json]) -> list[Score | ApiError]:
        """Scores each sheet."""
        return self._batch("score-sheet", requests)

    def view_batch(self, requests: Iterable[Json]) -> list[State | ApiError]:
        """Makes the view that each request body asks for."""
        return self._batch("view", requests)

    def to_notation_batch(self, requests: Iterable[Json]) -> list[str | ApiError]:
        """Writes a line of notation for each request body."""
        return self._batch("to-notation", requests)

    def from_notation_batch(
        self, requests: Iterable[Json]
    ) -> list[types.Log[State, Move] | ApiError]:
        """Reads the line of notation in each request body."""
        return self._batch("from-notation", requests)


def _unwrap(operation: str, body: Json, answer: Any) -> Any:
    """Returns the value of an answer's only field, or else the whole answer.

    With `include`, an answer that has a `state` may have more fields, so it is returned whole.
    """
    field = _ONLY_FIELD.get(operation)
    if field is None or isinstance(answer, ApiError):
        return answer
    return answer if field == "state" and body.get("include") is not None else answer[field]
