"""The answers that all games give, as data. Each one's `to_dict()` is its JSON form.

Pickles name this module and its classes, so they must not be moved or renamed.
"""

from collections.abc import Iterator
from dataclasses import dataclass, field, fields
from types import SimpleNamespace
from typing import Any, Generic, Literal, NamedTuple, Protocol, Self, TypedDict, TypeVar, Unpack

from hanakado._errors import Error, IllegalMove

Json = dict[str, Any]


class HasJsonForm(Protocol):
    def to_dict(self) -> Json: ...


MoveT = TypeVar("MoveT", bound=HasJsonForm, covariant=True)
StateT = TypeVar("StateT", bound=HasJsonForm, covariant=True)
PlayerT = TypeVar("PlayerT", bound=HasJsonForm, covariant=True)


class _HasOptionalFields:
    """The base of answers with fields that are None unless the caller asks for them.

    Those fields are not arguments of the constructor, so a plain answer pays nothing for them. Each
    class has a method `_add` that sets them and returns the answer. Use it only on a new answer.
    """

    def _optional_json(self, *names: str) -> Json:
        values = vars(self)
        return {name: _as_json(values[name]) for name in names if values.get(name) is not None}

    def __setstate__(self: Any, state: Json | list[Any]) -> None:
        if isinstance(state, list):  # Release 1.0.0 pickled the required fields as a list.
            names = [each.name for each in fields(self) if each.init]
            state = dict(zip(names, state, strict=True))
        vars(self).update(state)


@dataclass(frozen=True)
class Verdict(_HasOptionalFields, Generic[MoveT]):
    """The answer of `validate`. It is true when the move is legal.

    A legal move is given in full as `move`. An illegal one has a `reason` for programs and a
    `detail` for programmers. It may also have `candidates`, the moves that the player may have
    meant, and `text`, a sentence for players.
    """

    move: MoveT | None = None
    reason: str | None = None
    detail: str | None = None
    text: str | None = field(default=None, init=False, repr=False, compare=False)
    candidates: list[MoveT] | None = field(default=None, init=False, repr=False, compare=False)

    @property
    def legal(self) -> bool:
        """Whether the move is legal."""
        return self.move is not None

    def __bool__(self) -> bool:
        return self.legal

    def to_dict(self) -> Json:
        """Returns the answer of the operation `validate`."""
        if self.move is not None:
            return {"legal": True, "move": self.move.to_dict()}
        refusal = {"legal": False, "reason": self.reason, "detail": self.detail}
        return refusal | self._optional_json("text", "candidates")

    def _add(self, *, text: str | None, candidates: list[MoveT] | None) -> Self:
        vars(self).update(text=text, candidates=candidates)
        return self


class Step(NamedTuple, Generic[StateT, MoveT]):
    """The state after a move, and that move in full."""

    state: StateT
    move: MoveT

    def to_dict(self) -> Json:
        """Returns the answer of the operation `apply`."""
        return {"state": self.state.to_dict(), "move": self.move.to_dict()}


@dataclass(frozen=True, slots=True)
class Replay(Generic[StateT, MoveT]):
    """The state after a log was played, and the log's moves in full."""

    state: StateT
    moves: list[MoveT]

    def to_dict(self) -> Json:
        """Returns the answer of the operation `replay`."""
        return Log(self.state, self.moves).to_dict()


class Resignation(NamedTuple):
    """A seat has resigned when the game was at this ply."""

    seat: int
    ply: int

    def to_dict(self) -> Json:
        """Returns this entry of a log's `resigned`."""
        return self._asdict()


@dataclass(frozen=True)
class Log(Generic[StateT, MoveT]):
    """A starting state, the moves that are played from it, and who has `resigned`, in order."""

    state: StateT
    moves: list[MoveT]
    resigned: tuple[Resignation, ...] = ()

    def to_dict(self) -> Json:
        """Returns the log as a body for the operation `replay`."""
        body = {"state": self.state.to_dict(), "moves": _as_json(self.moves)}
        return body | {"resigned": _as_json(list(self.resigned))} if self.resigned else body

    def __setstate__(self, state: Json | list[object]) -> None:
        if isinstance(state, list):  # Before release 2.1, a pickle had these two as a list.
            state = dict(zip(("state", "moves"), state, strict=True))
        vars(self).update(state)


@dataclass(frozen=True)
class Result:
    """Who has won a game, and why. `ranks` has each seat's place, and the winners have 1.

    `ranks` is empty in a pickle from before release 2.1.
    """

    winners: list[int]
    reason: Literal["score", "resignation"]
    text: str
    ranks: list[int]

    def to_dict(self) -> Json:
        """Returns the `result` of a referee's message, or of `replay`."""
        return dict(vars(self))

    def __setstate__(self, state: Json) -> None:
        vars(self).update({"ranks": []} | state)


class Answer(SimpleNamespace, Generic[StateT, MoveT]):
    """A call that gives a state returns an Answer instead, if it is asked for more.

    That is with `include`, `partial` or `resigned`. Each entry of `seats` is an Answer too.
    What was not asked for is None, and is left out of the JSON form.
    """

    state: StateT
    move: MoveT | None = None
    moves: list[MoveT] | None = None
    legal_moves: list[MoveT] | None = None
    score: "Score[PlayerScore] | None" = None
    picture: str | None = None
    diagram: str | None = None
    seats: "list[Answer[StateT, MoveT]] | None" = None
    onlooker: "Answer[StateT, MoveT] | None" = None
    states: list[StateT] | None = None
    error: IllegalMove | None = None
    result: Result | None = None

    def to_dict(self) -> Json:
        """Returns the answer of the operation."""
        return {name: _as_json(value) for name, value in vars(self).items()}


class StepAnswer(Answer[StateT, MoveT]):
    """The Answer of `step` with `include`. Like a `Step`, it is also a pair of state and move."""

    move: MoveT

    def __iter__(self) -> Iterator[Any]:
        return iter((self.state, self.move))

    def __getitem__(self, index: int) -> Any:
        return (self.state, self.move)[index]


def _as_json(value: Any) -> object:
    if isinstance(value, list):
        return [item.to_dict() for item in value]
    if isinstance(value, Error):
        return {"code": value.code, "detail": str(value), "errors": _as_json(value.errors)}
    return value if value is None or isinstance(value, str | float) else value.to_dict()


class _OptionalFieldsOfPlayer(TypedDict, total=False):
    name: str
    details: list[Json]
    text: dict[str, str]


@dataclass(frozen=True)
class PlayerScore(_HasOptionalFields):
    """One player's score has their `total`, the `parts` that it is made of, and their `rank`.

    The rank is 1 plus the number of players with a higher total. `name`, `details` and `text` are
    None unless they were asked for. `text` has a sentence for each part.
    """

    total: int
    rank: int
    parts: dict[str, int]
    name: str | None = field(default=None, init=False, repr=False, compare=False)
    details: list[Json] | None = field(default=None, init=False, repr=False, compare=False)
    text: dict[str, str] | None = field(default=None, init=False, repr=False, compare=False)

    def to_dict(self) -> Json:
        """Returns this player's entry in the `players` of a score."""
        return dict(vars(self))

    def _add(self, **values: Unpack[_OptionalFieldsOfPlayer]) -> Self:
        vars(self).update(values)
        return self


def with_details(player: PlayerScore, details: list[Json]) -> PlayerScore:
    """Adds `details` to a new score. It is kept because pickles from release 1.0.0 call it."""
    return player._add(details=details)


@dataclass(frozen=True)
class Alternative:
    """The result of a game if one guessed `option` had another value.

    `rules` is the whole set of options, ready to be sent back.
    """

    option: str
    rules: Json
    totals: list[int]
    winners: list[int]

    def to_dict(self) -> Json:
        """Returns this entry of a score's `alternatives`."""
        return dict(vars(self))


@dataclass(frozen=True)
class SheetWarning:
    """A sign that a sheet cannot be the end of a game, with a JSON pointer to where to look."""

    cause: str
    pointer: str
    text: str

    def to_dict(self) -> Json:
        """Returns this entry of a score's `warnings`."""
        return dict(vars(self))


class _OptionalFieldsOfScore(TypedDict, total=False):
    winners: list[int]
    depends_on: list[str]
    alternatives: list[Alternative]
    warnings: list[SheetWarning]
    text: str


@dataclass(frozen=True)
class Score(_HasOptionalFields, Generic[PlayerT]):
    """The points of each seat, and the `winners` if the game is finished.

    `assumed` names the options that affect these points and are at a default that is a guess.
    `depends_on` names those of them for which some alternative changes the winners. The score of a
    sheet has `warnings`, and has no winners while there is one. `alternatives` and `text` are None
    unless they were asked for.
    """

    finished: bool
    winners: list[int]
    assumed: list[str]
    rules: Json
    players: list[PlayerT]
    depends_on: list[str] = field(init=False, compare=False)
    alternatives: list[Alternative] | None = field(
        default=None, init=False, repr=False, compare=False
    )
    warnings: list[SheetWarning] | None = field(default=None, init=False, repr=False, compare=False)
    text: str | None = field(default=None, init=False, repr=False, compare=False)

    def to_dict(self) -> Json:
        """Returns the answer of the operation `score` or `score-sheet`."""
        document = {
            "finished": self.finished,
            "winners": self.winners,
            "assumed": self.assumed,
            "depends_on": self.depends_on,
            "rules": self.rules,
            "players": [player.to_dict() for player in self.players],
        }
        return document | self._optional_json("alternatives", "warnings", "text")

    def _add(self, **values: Unpack[_OptionalFieldsOfScore]) -> Self:
        vars(self).update(values)
        return self

    def __setstate__(self, state: Json | list[Any]) -> None:
        super().__setstate__(state)
        # A score from release 1 lacks the position, so none of its guesses can be ruled out.
        vars(self).setdefault("depends_on", list(self.assumed) if self.winners else [])


@dataclass(frozen=True)
class Explanation:
    """How to play under a set of rules, in paragraphs, and the `words` for the API's codes."""

    how_to_play: list[str]
    words: dict[str, str]

    def to_dict(self) -> Json:
        """Returns the answer of the operation `explain`."""
        return dict(vars(self))


@dataclass(frozen=True, slots=True)
class Feeling:
    """What a player has felt in `touches` touches. Each reading has the standard error `sigma`.

    In Detective, the `readings` are the four radii in millimetres.
    """

    readings: list[float]
    sigma: float
    touches: int

    def to_dict(self) -> Json:
        """Returns the answer of the operation `feel`."""
        return {"readings": self.readings, "sigma": self.sigma}


@dataclass(frozen=True, slots=True)
class RankedMove(Generic[MoveT]):
    """A move, and its value from 0 to 1 for the player who would make it."""

    move: MoveT
    value: float


@dataclass(frozen=True)
class Suggestion(_HasOptionalFields, Generic[MoveT]):
    """Moves with their values, best first. If `exact` is true, the values are of perfect play."""

    ranked: list[RankedMove[MoveT]]
    exact: bool
    _chosen_index: int = field(default=0, init=False, repr=False)

    @property
    def move(self) -> MoveT:
        """The move to play. It is the best one, unless a weaker `level` was asked for."""
        return self.ranked[self._chosen_index].move

    def to_dict(self) -> Json:
        """Returns the answer of the operation `suggest`."""
        ranked = [{"move": entry.move.to_dict(), "value": entry.value} for entry in self.ranked]
        return {"move": self.move.to_dict(), "ranked": ranked, "exact": self.exact}

    def _add(self, *, _chosen_index: int) -> Self:
        vars(self).update(_chosen_index=_chosen_index)
        return self


def rank_moves(moves: list[MoveT], values: list[float], exact: bool) -> Suggestion[MoveT]:
    """Returns a suggestion with the moves sorted by value. Equal ones keep their order."""
    ranked = sorted(map(RankedMove, moves, values), key=lambda entry: -entry.value)
    return Suggestion(ranked, exact)
