"""A method for each operation.

An answer with one field comes unwrapped. A `_batch` method takes any number of request bodies, and
gives what the plain method would for each, or an ApiError in its place.
"""

# The types are the server's word, which tests hold it to. A cast in every method would add nothing.
# mypy: disable-error-code="no-any-return"

from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, Self, TypeVar

from hanakado_client import types
from hanakado_client._errors import ApiError
from hanakado_client._transport import Transport

Json = Mapping[str, object]
State = TypeVar("State")
Move = TypeVar("Move")
Score = TypeVar("Score")

_ONLY_FIELD = {"new": "state", "roll": "state", "view": "state", "legal-moves": "moves"}


class _Game(Generic[State, Move, Score]):
    def __init__(self, transport: Transport, game: str) -> None:
        self._transport = transport
        self._path = f"/v1/games/{game}"

    def _call(self, operation: str, **body: object) -> Any:
        return _unwrap(operation, self._transport.post(f"{self._path}/{operation}", body))

    def _batch(self, operation: str, requests: Iterable[Json]) -> list[Any]:
        answers = self._transport.post_batch(f"{self._path}/{operation}/batch", requests)
        return [_unwrap(operation, answer) for answer in answers]

    def describe(self) -> types.Game:
        return self._transport.get(self._path)

    def legal_moves(self, state: Json, player: int | None = None) -> list[Move]:
        return self._call("legal-moves", state=state, player=player)

    def validate(self, state: Json, move: Json) -> types.Legal[Move] | types.Illegal:
        return self._call("validate", state=state, move=move)

    def replay(self, state: Json, moves: Sequence[Json]) -> types.Replayed[State, Move]:
        return self._call("replay", state=state, moves=moves)

    def score(self, state: Json) -> Score:
        return self._call("score", state=state)

    def score_sheet(self, sheet: Json) -> Score:
        return self._transport.post(f"{self._path}/score-sheet", sheet)

    def view(self, state: Json, player: int | None) -> State:
        return self._call("view", state=state, player=player)

    def render(self, state: Json, player: int | None = None) -> str:
        return self._call("render", state=state, player=player)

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


def _unwrap(operation: str, answer: Any) -> Any:
    field = _ONLY_FIELD.get(operation)
    return answer if field is None or isinstance(answer, ApiError) else answer[field]


class _Nekonoko(_Game[types.NekonokoState, types.NekonokoMove, types.NekonokoScore]):
    def new(
        self,
        players: int,
        *,
        seed: int | None = None,
        rules: Json | None = None,
        board: Sequence[str] | None = None,
        cat: int | None = None,
        roll: bool | None = None,
    ) -> types.NekonokoState:
        return self._call(
            "new", players=players, seed=seed, rules=rules, board=board, cat=cat, roll=roll
        )

    def roll(
        self, state: Json, dice: Json | None = None, *, seed: int | None = None
    ) -> types.NekonokoState:
        return self._call("roll", state=state, dice=dice, seed=seed)

    def roll_batch(self, requests: Iterable[Json]) -> list[types.NekonokoState | ApiError]:
        return self._batch("roll", requests)

    def apply(
        self, state: Json, move: Json, *, seed: int | None = None, roll: bool | None = None
    ) -> types.Applied[types.NekonokoState, types.NekonokoMove]:
        return self._call("apply", state=state, move=move, seed=seed, roll=roll)

    def suggest(
        self,
        state: Json,
        player: int | None = None,
        *,
        seed: int | None = None,
        simulations: int | None = None,
    ) -> types.Suggestion[types.NekonokoMove]:
        return self._call("suggest", state=state, player=player, seed=seed, simulations=simulations)


class _Detective(_Game[types.DetectiveState, types.DetectiveMove, types.DetectiveScore]):
    def new(
        self,
        players: int,
        *,
        seed: int | None = None,
        rules: Json | None = None,
        deck: Sequence[str | int] | None = None,
        cards: Sequence[Sequence[str | int]] | None = None,
    ) -> types.DetectiveState:
        return self._call("new", players=players, seed=seed, rules=rules, deck=deck, cards=cards)

    def apply(
        self, state: Json, move: Json, *, seed: int | None = None
    ) -> types.Applied[types.DetectiveState, types.DetectiveMove]:
        return self._call("apply", state=state, move=move, seed=seed)

    def feel(
        self, state: Json, player: int, *, seed: int, touches: int | None = None
    ) -> types.DetectiveFeelAnswer:
        return self._call("feel", state=state, player=player, seed=seed, touches=touches)

    def suggest(
        self,
        state: Json,
        player: int | None = None,
        *,
        seed: int | None = None,
        readings: Sequence[float] | None = None,
        sigma: float | None = None,
    ) -> types.Suggestion[types.DetectiveMove]:
        return self._call(
            "suggest", state=state, player=player, seed=seed, readings=readings, sigma=sigma
        )


class Client:
    """A connection to one Hanakado server. Use one client for each thread.

    A call waits up to `timeout` seconds for a connection and as long for an answer. It is retried
    `retries` times, after a pause that starts near `backoff` seconds and doubles.
    """

    def __init__(
        self,
        url: str = "http://127.0.0.1:8000",
        *,
        timeout: float = 30,
        retries: int = 4,
        backoff: float = 0.25,
    ) -> None:
        self._transport = Transport(url, timeout, retries, backoff)
        self.nekonoko = _Nekonoko(self._transport, "nekonoko")
        self.detective = _Detective(self._transport, "four-corner-detective")

    def list_games(self) -> list[types.Game]:
        return self._transport.get("/v1/games")["games"]

    def health(self) -> types.Health:
        return self._transport.get("/healthz")

    def close(self) -> None:
        self._transport.close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()
