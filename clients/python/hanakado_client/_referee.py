"""The calls of the referee."""

# `call` returns parsed JSON, whose type is Any. Tests check that the server's answers have the
# declared types, so a cast in every method would add nothing.
# mypy: disable-error-code="no-any-return"

from collections.abc import Callable, Sequence
from typing import Any, Generic

from hanakado_client._game import Json, Move, State, Strings
from hanakado_client.types import Ruling


class Referee(Generic[State, Move]):
    """The referee runs a game for players who cannot be trusted.

    Store the `record` of each answer, make one call at a time for each game, and send each seat its
    message unless that is None. Each call may include "picture" and "diagram".
    """

    def __init__(self, call: Callable[..., Any]) -> None:
        self._call = call

    def start(
        self,
        seats: Sequence[Json],
        *,
        rules: Json | None = None,
        state: Json | None = None,
        confirmed: Strings | None = None,
        language: str | None = None,
        include: Strings | None = None,
    ) -> Ruling[State, Move]:
        """Starts a game. A seat may have a `name`, a `language`, and for a bot a `level`."""
        options = {"rules": rules, "state": state, "confirmed": confirmed, "include": include}
        return self._call("referee/start", seats=seats, language=language, **options)

    def act(
        self, record: Json, seat: int, action: object, *, include: Strings | None = None
    ) -> Ruling[State, Move]:
        """Passes on a player's action. A refusal's `text` is in that seat's language."""
        return self._call("referee/act", record=record, seat=seat, action=action, include=include)

    def time_out(
        self, record: Json, seat: int, ticket: str, *, include: Strings | None = None
    ) -> Ruling[State, Move]:
        """Makes one decision for a silent player, given the `decision` of their message."""
        return self._call(
            "referee/time-out", record=record, seat=seat, ticket=ticket, include=include
        )

    def change_seat(
        self, record: Json, seat: int, to: Json, *, include: Strings | None = None
    ) -> Ruling[State, Move]:
        """Replaces a seat's whole entry with `to`, which is like one of the `seats` of `start`."""
        return self._call("referee/change-seat", record=record, seat=seat, to=to, include=include)

    def show(self, record: Json, *, include: Strings | None = None) -> Ruling[State, Move]:
        """Changes nothing, and gives every message as it stands. It may include "history"."""
        return self._call("referee/show", record=record, include=include)


class RefereeWithUndo(Referee[State, Move]):
    """This is the referee of a game of turns, in which a move can be taken back."""

    def undo(
        self, record: Json, seat: int, ticket: str, *, include: Strings | None = None
    ) -> Ruling[State, Move]:
        """Takes back the seat's last move, which was made with `ticket`, and the moves after it."""
        return self._call("referee/undo", record=record, seat=seat, ticket=ticket, include=include)
