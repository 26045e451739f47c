"""What the referee answers. Each class's `to_dict()` is its JSON form.

Pickles name this module and its classes, so they must not be moved or renamed.
"""

from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from hanakado._answers import HasJsonForm, Json, Log, PlayerScore, Score
from hanakado._move import Move
from hanakado._state import State

RecordT = TypeVar("RecordT", bound=HasJsonForm)


def _or_none(value: HasJsonForm | None) -> Json | None:
    return None if value is None else value.to_dict()


@dataclass(frozen=True)
class Event:
    """Something that has happened, with a `text` for players. `seat` and `move` may be None."""

    kind: Literal["move", "round", "resign", "time_out", "undo"]
    text: str
    seat: int | None = None
    move: Move | None = None

    def to_dict(self) -> Json:
        """Returns this entry of a message's `events`."""
        return vars(self) | {"move": _or_none(self.move)}


@dataclass(frozen=True)
class Result:
    """Who has won a refereed game, and why."""

    winners: list[int]
    reason: Literal["score", "resignation"]
    text: str

    def to_dict(self) -> Json:
        """Returns a message's `result`."""
        return dict(vars(self))


@dataclass(frozen=True)
class FeelingSoFar:
    """What a seat has felt of its card in this round, and whether it may touch again."""

    readings: list[float]
    sigma: float
    touches: int
    may_touch: bool

    def to_dict(self) -> Json:
        """Returns a message's `feeling`."""
        return dict(vars(self))


@dataclass(frozen=True)
class Message:
    """All that one player's screen needs, in their language. It is safe to send as it is.

    `seat` is None for an onlooker. `ticket` names the seat's present decision, and is None if it
    has none. `picture` is None unless it was asked for.
    """

    seat: int | None
    names: list[str]
    resigned: list[int]
    ticket: str | None
    state: State
    score: Score[PlayerScore] | None
    legal_moves: list[Move]
    feeling: FeelingSoFar | None
    events: list[Event]
    result: Result | None
    picture: str | None = None

    def to_dict(self) -> Json:
        """Returns the message as it is sent to a player."""
        document = {
            "seat": self.seat,
            "names": self.names,
            "resigned": self.resigned,
            "ticket": self.ticket,
            "state": self.state.to_dict(),
            "score": _or_none(self.score),
            "legal_moves": [move.to_dict() for move in self.legal_moves],
            "feeling": _or_none(self.feeling),
            "events": [event.to_dict() for event in self.events],
            "result": _or_none(self.result),
        }
        return document if self.picture is None else document | {"picture": self.picture}


@dataclass(frozen=True)
class Ruling(Generic[RecordT]):
    """The answer to a call of the referee. Only the host may see it whole.

    `record` is the `Referee` to store and to call next. `seats` has a message for each seat, and
    `onlooker` one for everyone else. A message is None if this call has not changed it.
    `waiting_for` has the seats that must decide. `log` is None until the game has ended.
    """

    record: RecordT
    seats: list[Message | None]
    onlooker: Message | None
    waiting_for: list[int]
    log: Log[State, Move] | None

    def to_dict(self) -> Json:
        """Returns the answer of the operation."""
        return {
            "record": self.record.to_dict(),
            "seats": [_or_none(message) for message in self.seats],
            "onlooker": _or_none(self.onlooker),
            "waiting_for": self.waiting_for,
            "log": _or_none(self.log),
        }
