"""Hosts one game: keeps the full state and the seed, and shows each seat only its view."""

from collections.abc import Callable
from random import Random
from typing import Any, NamedTuple

from hanakado import Error, Game, InvalidRequest, Move, Score
from hanakado.detective import Feeling

Rules = dict[str, Any] | None


class Turn(NamedTuple):
    """All that a player gets. Only a game of touch has a `feeling`."""

    seat: int
    view: Any
    feeling: Feeling | None = None


# Answers with a move in any form. In a game of touch, None asks for another touch.
Bot = Callable[[Turn], Any]


class Forfeit(Exception):
    """Why a bot gave no move."""


def win_shares(score: Score[Any]) -> list[float]:
    """By seat, of a finished game."""
    return [(seat in score.winners) / len(score.winners) for seat in range(len(score.players))]


class Table:
    """Asks one seat at a time, and so turns simultaneous moves into a race in ticks.

    At each tick, all who are still in the race get one more touch and may answer. Lots decide who
    is asked first within a tick, so that no seat has a lead.
    """

    def __init__(self, game: Game, players: int, rules: Rules, seed: int) -> None:
        self.game = game
        self.state: Any = game.new(players, rules=rules, seed=seed)
        self.moves: list[Move] = []
        self._start = self.state
        self._seed = seed
        self._lots = Random(int(seed))
        self._most_touches = game.FACTS.limits.get("touches", (0, 0))[1]
        self._start_tick(1)

    @property
    def seat(self) -> int:
        """Who acts next."""
        return self._waiting[-1]

    def turn(self, seat: int) -> Turn:
        if self.state.finished or not self._most_touches:
            return Turn(seat, self.state.view(seat))
        feeling = self.state.feel(seat, seed=self._seed, touches=self._touches)
        return Turn(seat, self.state.view(seat), feeling)

    def act(self, move: Any) -> None:
        """Plays for `seat`. A bad move raises hanakado.Error and changes nothing."""
        racers = set(self.state.to_move)
        if move is not None or not self._most_touches:
            self.state, made = self.state.step(move, player=self.seat, seed=self._seed)
            self.moves.append(made)
            racers.remove(self.seat)
        elif self._touches == self._most_touches:
            raise InvalidRequest(f"after {self._touches} touches a player must answer", "/move")
        self._waiting.pop()
        if not self._waiting:
            self._start_tick(self._touches + 1 if racers else 1)

    def ask(self, bot: Bot) -> None:
        """Lets a bot act for `seat`. Raises Forfeit if it gives no legal move."""
        answer = bot(self.turn(self.seat))
        try:
            self.act(answer)
        except Error as error:
            raise Forfeit(f"illegal move ({error.code}): {error.detail}") from None

    def log(self) -> dict[str, Any]:
        """A body for the operation `replay`."""
        return {"state": self._start.to_dict(), "moves": [move.to_dict() for move in self.moves]}

    def _start_tick(self, touches: int) -> None:
        self._touches = touches
        self._waiting: list[int] = self.state.to_move
        self._lots.shuffle(self._waiting)
