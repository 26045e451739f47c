"""A game's ledger: what each move cost, and what the dice gave."""

from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass
from typing import Any

from hanakado.nekonoko._forms.chart import as_chart
from hanakado.nekonoko._move import Move

Shares = list[float]


@dataclass(frozen=True, slots=True)
class ReviewedTurn:
    move: Move
    best: Move
    after_roll: Shares
    after_move: Shares
    loss: float
    exact: bool

    def to_dict(self) -> dict[str, Any]:
        fields = {name: getattr(self, name) for name in self.__dataclass_fields__}
        return fields | {"move": self.move.to_dict(), "best": self.best.to_dict()}


@dataclass(frozen=True, slots=True)
class ReviewedPlayer:
    loss: float
    luck: float


@dataclass(frozen=True, slots=True)
class Review:
    start: Shares
    turns: list[ReviewedTurn]
    players: list[ReviewedPlayer]

    def to_dict(self) -> dict[str, Any]:
        turns, players = [turn.to_dict() for turn in self.turns], list(map(asdict, self.players))
        return {"start": self.start, "turns": turns, "players": players}

    def render(self, names: Sequence[str] = ()) -> str:
        """The win shares through the game, as an SVG chart."""
        return as_chart(self.to_dict(), names)


def review_log(
    state: Any, moves: list[Move], weigh: Callable[[Any], tuple[list[Shares], bool]]
) -> Review:
    """`state` is unrolled. `weigh` gives the shares after each legal move, and if exact."""
    [start], _ = weigh(state)
    turns = []
    for move in moves:
        rolled = state.roll(move.dice)
        outcomes, exact = weigh(rolled)
        after = dict(zip(rolled.legal_moves(), outcomes, strict=True))
        best = _best(after, move)
        loss = after[best][move.player] - after[move][move.player]
        turns.append(ReviewedTurn(move, best, after[best], after[move], loss, exact))
        state = rolled.apply(move, roll=False)

    rolls = list(zip([start, *(turn.after_move for turn in turns)], turns, strict=False))
    players = [
        ReviewedPlayer(
            loss=sum((turn.loss for turn in turns if turn.move.player == seat), 0.0),
            luck=sum((turn.after_roll[seat] - before[seat] for before, turn in rolls), 0.0),
        )
        for seat in range(len(start))
    ]
    return Review(start, turns, players)


def _best(after: dict[Move, Shares], played: Move) -> Move:
    """Of equals, the one that was played."""
    return max([played, *after], key=lambda move: after[move][played.player])
