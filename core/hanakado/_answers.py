"""The answers that all games give. `to_dict` is the same answer as it goes over HTTP."""

from dataclasses import dataclass, replace
from types import SimpleNamespace
from typing import Any, Generic, NamedTuple, Protocol, SupportsIndex, TypeVar

Lines = list[dict[str, Any]]


class Document(Protocol):
    def to_dict(self) -> dict[str, Any]: ...


MoveT = TypeVar("MoveT", bound=Document)
StateT = TypeVar("StateT", bound=Document)
PlayerT = TypeVar("PlayerT", bound=Document)


@dataclass(frozen=True, slots=True)
class Verdict(Generic[MoveT]):
    """A legal move in full, or the reason why there is none. True when the move is legal."""

    move: MoveT | None = None
    reason: str | None = None
    detail: str | None = None

    @property
    def legal(self) -> bool:
        return self.move is not None

    def __bool__(self) -> bool:
        return self.legal

    def to_dict(self) -> dict[str, Any]:
        if self.move is None:
            return {"legal": False, "reason": self.reason, "detail": self.detail}
        return {"legal": True, "move": self.move.to_dict()}


class Step(NamedTuple, Generic[StateT, MoveT]):
    """The state after a move, and that move in full."""

    state: StateT
    move: MoveT

    def to_dict(self) -> dict[str, Any]:
        return {"state": self.state.to_dict(), "move": self.move.to_dict()}


@dataclass(frozen=True, slots=True)
class Replay(Generic[StateT, MoveT]):
    """The state after a log, and the log's moves in full."""

    state: StateT
    moves: list[MoveT]

    def to_dict(self) -> dict[str, Any]:
        return Log(self.state, self.moves).to_dict()


@dataclass(frozen=True, slots=True)
class Log(Generic[StateT, MoveT]):
    """A state, and moves in full that lead on from it."""

    state: StateT
    moves: list[MoveT]

    def to_dict(self) -> dict[str, Any]:
        return {"state": self.state.to_dict(), "moves": [move.to_dict() for move in self.moves]}


class Answer(SimpleNamespace, Generic[StateT, MoveT]):
    """What a call with `include` gives, and each of its `seats`. It has only its JSON's fields."""

    state: StateT
    move: MoveT | None
    moves: list[MoveT]
    legal_moves: list[MoveT]
    score: "Score[Any] | None"
    picture: str
    seats: "list[Answer[StateT, MoveT]]"
    onlooker: "Answer[StateT, MoveT]"
    states: list[StateT]

    def to_dict(self) -> dict[str, Any]:
        return {name: _as_json(value) for name, value in vars(self).items()}


def _as_json(value: Any) -> Any:
    if isinstance(value, list):
        return [item.to_dict() for item in value]
    return value if value is None or isinstance(value, str) else value.to_dict()


class _Detailed:
    # No dataclass field, since released pickles hold those by position.
    __slots__ = ("_details",)

    @property
    def details(self) -> Lines | None:
        return getattr(self, "_details", None)


@dataclass(frozen=True, slots=True)
class PlayerScore(_Detailed):
    total: int
    rank: int
    parts: dict[str, int]

    def to_dict(self) -> dict[str, Any]:
        document = {"total": self.total, "rank": self.rank, "parts": self.parts}
        return document if self.details is None else {**document, "details": self.details}

    def __reduce_ex__(self, protocol: SupportsIndex) -> Any:
        if self.details is None:
            return object.__reduce_ex__(self, protocol)
        return with_details, (replace(self), self.details)


def with_details(player: PlayerScore, lines: Lines) -> PlayerScore:
    object.__setattr__(player, "_details", lines)
    return player


@dataclass(frozen=True, slots=True)
class Score(Generic[PlayerT]):
    """Points by seat. `assumed` names the options whose assumed default went into them."""

    finished: bool
    winners: list[int]
    assumed: list[str]
    rules: dict[str, Any]
    players: list[PlayerT]

    def to_dict(self) -> dict[str, Any]:
        return {
            "finished": self.finished,
            "winners": self.winners,
            "assumed": self.assumed,
            "rules": self.rules,
            "players": [player.to_dict() for player in self.players],
        }


@dataclass(frozen=True, slots=True)
class RankedMove(Generic[MoveT]):
    move: MoveT
    value: float


@dataclass(frozen=True, slots=True)
class Suggestion(Generic[MoveT]):
    """Moves with their values, best first. `exact` values are those of perfect play."""

    ranked: list[RankedMove[MoveT]]
    exact: bool

    @property
    def move(self) -> MoveT:
        return self.ranked[0].move

    def to_dict(self) -> dict[str, Any]:
        ranked = [{"move": entry.move.to_dict(), "value": entry.value} for entry in self.ranked]
        return {"move": self.move.to_dict(), "ranked": ranked, "exact": self.exact}


def rank_moves(moves: list[MoveT], values: list[float], exact: bool) -> Suggestion[MoveT]:
    return Suggestion(sorted(map(RankedMove, moves, values), key=lambda entry: -entry.value), exact)


def standings(parts: list[dict[str, int]], finished: bool) -> tuple[list[PlayerScore], list[int]]:
    """Each seat's score from its parts, and the winners."""
    totals = [sum(points.values()) for points in parts]
    best_first = sorted(totals, reverse=True)
    players = [
        PlayerScore(n, best_first.index(n) + 1, p) for n, p in zip(totals, parts, strict=True)
    ]
    return players, [seat for seat, player in enumerate(players) if finished and player.rank == 1]
