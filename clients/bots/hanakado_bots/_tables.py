"""Hosts one game: keeps the full state and the seed, and shows each seat only its view."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from random import Random
from types import ModuleType
from typing import Any, NamedTuple

from hanakado import InvalidRequest, Score, detective, nekonoko
from hanakado.detective._facts import MAX_TOUCHES

Rules = dict[str, Any] | None


class Turn(NamedTuple):
    """All that a player gets. Only Detective has a `feeling`."""

    seat: int
    view: Any
    feeling: detective.Feeling | None = None


# Answers with a move in any form. In Detective, None asks for another touch.
Bot = Callable[[Turn], Any]


def win_shares(score: Score[Any]) -> list[float]:
    """By seat, of a finished game."""
    return [(seat in score.winners) / len(score.winners) for seat in range(len(score.players))]


class Table(ABC):
    engine: ModuleType

    def __init__(self, players: int, rules: Rules, seed: int) -> None:
        self.start = self.state = self.engine.new(players, rules=rules, seed=seed)
        self.players = players
        self.moves: list[Any] = []
        self._seed = seed

    @property
    @abstractmethod
    def seat(self) -> int:
        """Who acts next."""

    def turn(self, seat: int) -> Turn:
        return Turn(seat, self.state.view(seat))

    def act(self, move: Any) -> None:
        """Plays for `seat`. A bad move raises hanakado.Error and changes nothing."""
        seat, before = self.seat, self.state
        self.state = before.apply(move, player=seat, seed=self._seed)
        words = move.to_dict() if isinstance(move, self.engine.Move) else move
        words = words if isinstance(words, dict) else {"id": words}
        self.moves.append(before.validate({**words, "player": seat}).move)

    def log(self) -> dict[str, Any]:
        """A body for the operation `replay`."""
        return {"state": self.start.to_dict(), "moves": [move.to_dict() for move in self.moves]}


class NekonokoTable(Table):
    engine = nekonoko

    @property
    def seat(self) -> int:
        return int(self.state.to_move[0])


class DetectiveTable(Table):
    """The race in ticks. At each, all who are still in it get one more touch and may answer.

    Lots decide who is asked first within a tick, so that no seat has a lead.
    """

    engine = detective

    def __init__(self, players: int, rules: Rules, seed: int) -> None:
        super().__init__(players, rules, seed)
        self._lots = Random(seed)
        self._start_tick(1)

    @property
    def seat(self) -> int:
        return self._waiting[-1]

    def turn(self, seat: int) -> Turn:
        if self.state.finished:
            return super().turn(seat)
        feeling = self.state.feel(seat, seed=self._seed, touches=self._touches)
        return Turn(seat, self.state.view(seat), feeling)

    def act(self, move: Any) -> None:
        if move is not None:
            super().act(move)
        elif self._touches == MAX_TOUCHES:
            raise InvalidRequest(f"after {MAX_TOUCHES} touches a player must answer", "/move")
        self._waiting.pop()
        if move is not None and self.state.ply % self.players == 0:
            self._start_tick(1)
        elif not self._waiting:
            self._start_tick(self._touches + 1)

    def _start_tick(self, touches: int) -> None:
        self._touches = touches
        self._waiting: list[int] = self.state.to_move
        self._lots.shuffle(self._waiting)


TABLES: dict[str, type[Table]] = {
    table.engine.describe()["id"]: table for table in (NekonokoTable, DetectiveTable)
}
