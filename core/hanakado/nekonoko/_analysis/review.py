"""A game's ledger: what each move cost, and what the dice gave."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from hanakado.nekonoko._facts import FACTS
from hanakado.nekonoko._forms.chart import as_chart
from hanakado.nekonoko._move import Move

Shares = list[float]
_EXACT_TURNS = FACTS.limits["exact_turns"].default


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


def review_log(state: Any, moves: list[Move], simulations: int, seed: int) -> Review:
    """`state` is unrolled."""
    [start], _ = state._win_shares(simulations, seed, _EXACT_TURNS)
    turns = []
    for move in moves:
        rolled = state.roll(move.dice)
        turns.append(_review_turn(rolled, move, simulations, seed))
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


def _review_turn(state: Any, played: Move, simulations: int, seed: int) -> ReviewedTurn:
    outcomes, exact = state._win_shares(simulations // 2, seed, _EXACT_TURNS)
    after = dict(zip(state.legal_moves(), outcomes, strict=True))

    def worth(move: Move) -> float:
        return float(after[move][played.player])

    favorite = max([played, *after], key=worth)  # of equals, the one that was played
    if not exact:
        # The greatest of several estimates is too great, and that would count as luck. So anew.
        for move in {played, favorite}:
            [after[move]], _ = state.apply(move, roll=False)._win_shares(
                simulations // 4, seed ^ 1, 0
            )
    best = max(played, favorite, key=worth)
    return ReviewedTurn(
        played, best, after[best], after[played], worth(best) - worth(played), exact
    )
