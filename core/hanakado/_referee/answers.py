"""What the referee answers. Each class's `to_dict()` is its JSON form.

Pickles name this module and its classes, and `Result` here too, so none may be moved or renamed.
"""

from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from hanakado._answers import HasJsonForm, Json, Log, PlayerScore, Result, Score
from hanakado._move import Move
from hanakado._state import State

RecordT = TypeVar("RecordT", bound=HasJsonForm)


def _or_none(value: HasJsonForm | None) -> Json | None:
    return None if value is None else value.to_dict()


class _JsonForms:
    """Makes the JSON form of each object only once, because messages share scores and events."""

    def __init__(self) -> None:
        self._form_by_identity: dict[int, Json | None] = {}

    def of(self, value: HasJsonForm | None) -> Json | None:
        if id(value) not in self._form_by_identity:
            self._form_by_identity[id(value)] = _or_none(value)
        return self._form_by_identity[id(value)]


@dataclass(frozen=True)
class Event:
    """Something that has happened, with a `text` for players. `seat` and `move` may be None.

    Two events that one reader gets have the same `id` exactly if they tell of the same thing and
    reveal as much. It is empty in a pickle from before release 2.1.
    """

    kind: Literal["move", "round", "resign", "time_out", "undo"]
    text: str
    seat: int | None = None
    move: Move | None = None
    id: str = ""

    def to_dict(self) -> Json:
        """Returns this entry of a message's `events`."""
        move = _or_none(self.move)
        return {
            "id": self.id,
            "kind": self.kind,
            "text": self.text,
            "seat": self.seat,
            "move": move,
        }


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

    `seat` is None for an onlooker. `levels` has each seat's level, or None for a person. `ticket`
    goes with the seat's next action, and `decision` stays the same until the seat has decided.
    Both are None if it has no decision to make. `picture`, `diagram` and `history` are None unless
    they were asked for.
    """

    seat: int | None
    names: list[str]
    levels: list[int | None]
    resigned: list[int]
    ticket: str | None
    decision: str | None
    state: State
    score: Score[PlayerScore] | None
    legal_moves: list[Move]
    feeling: FeelingSoFar | None
    events: list[Event]
    result: Result | None
    picture: str | None = None
    diagram: str | None = None
    history: list[Event] | None = None

    def to_dict(self) -> Json:
        """Returns the message as it is sent to a player."""
        return self._to_dict(_JsonForms())

    def _to_dict(self, forms: _JsonForms) -> Json:
        document = {
            "seat": self.seat,
            "names": self.names,
            "levels": self.levels,
            "resigned": self.resigned,
            "ticket": self.ticket,
            "decision": self.decision,
            "state": self.state.to_dict(),
            "score": forms.of(self.score),
            "legal_moves": [move.to_dict() for move in self.legal_moves],
            "feeling": _or_none(self.feeling),
            "events": list(map(forms.of, self.events)),
            "result": _or_none(self.result),
        }
        if self.picture is not None:
            document["picture"] = self.picture
        if self.diagram is not None:
            document["diagram"] = self.diagram
        if self.history is not None:
            document["history"] = list(map(forms.of, self.history))
        return document

    def __setstate__(self, state: Json) -> None:
        # A pickle from before release 2.1 does not know the levels. Its ticket serves a time-out.
        vars(self).update({"levels": [], "decision": state["ticket"]} | state)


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
        forms = _JsonForms()
        *seats, onlooker = [each and each._to_dict(forms) for each in (*self.seats, self.onlooker)]
        return {
            "record": self.record.to_dict(),
            "seats": seats,
            "onlooker": onlooker,
            "waiting_for": self.waiting_for,
            "log": _or_none(self.log),
        }
