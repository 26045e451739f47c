"""Reviews a logged game: how much each move lost, and how much luck each seat had.

Every turn is evaluated twice: after the roll, assuming the best move, and after the move that was
played. The change that a roll makes to a seat's win share is that seat's luck. What the mover then
gives up, compared with the best move, is the move's loss.

Pickles name this module and its classes, so they must not be moved or renamed.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, field
from typing import Any, Self

from hanakado._answers import _HasOptionalFields
from hanakado.nekonoko._analysis.analysed_state import AnalysedState
from hanakado.nekonoko._analysis.losses import EstimatedLoss, SolvedLoss, refine
from hanakado.nekonoko._facts import FACTS
from hanakado.nekonoko._move import Move

WinShares = list[float]  # The list has one win share for each seat.
_EXACT_TURNS = FACTS.limits["exact_turns"].default
# A smaller loss than this too often vanishes under another seed, even if it is beyond its margin.
_SMALLEST_MISTAKE = 0.04


@dataclass(frozen=True)
class ReviewedTurn(_HasOptionalFields):
    """A ReviewedTurn compares the move that was played with the best move for the same roll.

    `after_roll` has each seat's win share if the `best` move is played, and `after_move` has them
    after the actual `move`. `loss` is the difference for the mover, and is never negative. `exact`
    is true if these are the values of perfect play, and false if they are estimates.

    `margin` is half the width of a 95% interval round `loss`. It is None only in a pickle from
    release 1.
    """

    move: Move
    best: Move
    after_roll: WinShares
    after_move: WinShares
    loss: float
    exact: bool
    margin: float | None = field(default=None, init=False, repr=False, compare=False)

    @property
    def is_mistake(self) -> bool:
        """Whether the loss is at least 0.04, and larger than its margin."""
        return self.loss >= _SMALLEST_MISTAKE and self.loss > (self.margin or 0)

    def to_dict(self) -> dict[str, Any]:
        """Returns the turn as a dict that can be written as JSON."""
        return {
            "move": self.move.to_dict(),
            "best": self.best.to_dict(),
            "after_roll": self.after_roll,
            "after_move": self.after_move,
            "loss": self.loss,
            "exact": self.exact,
            **self._optional_json("margin"),
            "is_mistake": self.is_mistake,
        }

    def _add(self, *, margin: float) -> Self:
        vars(self).update(margin=margin)
        return self


@dataclass(frozen=True, slots=True)
class ReviewedPlayer:
    """A ReviewedPlayer sums up one seat's game, in win shares.

    `loss` is the sum of the losses of its own moves. `luck` is the sum of the changes that all
    rolls, including the rivals' rolls, made to its win share.
    """

    loss: float
    luck: float


@dataclass(frozen=True, slots=True)
class Review:
    """A Review tells how each roll and each move of a game changed the win shares.

    `start` has each seat's win share before the first roll. `turns` has an entry for each move of
    the log, and `players` has one for each seat.
    """

    start: WinShares
    turns: list[ReviewedTurn]
    players: list[ReviewedPlayer]

    def to_dict(self) -> dict[str, Any]:
        """Returns the review as a dict that can be written as JSON."""
        return {
            "start": self.start,
            "turns": [turn.to_dict() for turn in self.turns],
            "players": [asdict(player) for player in self.players],
        }

    def render(self, names: Sequence[str] = ()) -> str:
        """Returns an SVG chart of the win shares through the game. `names` label the seats."""
        # Analysis comes before presentation, so it imports a picture only when one is asked for.
        from hanakado.nekonoko._presentation.chart import as_chart

        return as_chart(self.to_dict(), names)


def review_moves(
    first_state: AnalysedState, played: list[Move], simulations: int, seed: int
) -> Review:
    """Returns the review of the full moves that were played from an unrolled state."""
    # Before the roll there are no moves, so the list has only the shares of the state itself.
    [start], _ = first_state._win_shares(simulations, seed, _EXACT_TURNS)
    turns = list(map(_review_turn, _compare_moves(first_state, played, simulations, seed)))
    players = [_review_player(seat, start, turns) for seat in range(len(start))]
    return Review(start, turns, players)


def _compare_moves(
    state: AnalysedState, moves: list[Move], simulations: int, seed: int
) -> list[EstimatedLoss | SolvedLoss]:
    """Compares each of the moves that were played from an unrolled `state` with its rivals."""
    comparisons: list[EstimatedLoss | SolvedLoss] = []
    for move in moves:
        rolled = state.roll(move.dice)
        if rolled._needs_playouts(_EXACT_TURNS):
            comparisons.append(EstimatedLoss(rolled, move, simulations, seed))
        else:
            comparisons.append(SolvedLoss(rolled, move, _EXACT_TURNS))
        state = rolled.apply(move, roll=False)
    refine([each for each in comparisons if isinstance(each, EstimatedLoss)])
    return comparisons


def _review_turn(comparison: EstimatedLoss | SolvedLoss) -> ReviewedTurn:
    played, best = comparison.played, comparison.best
    after_roll, after_move = comparison.win_shares(best), comparison.win_shares(played)
    turn = ReviewedTurn(
        move=played,
        best=best,
        after_roll=after_roll,
        after_move=after_move,
        loss=after_roll[played.player] - after_move[played.player],
        exact=comparison.exact,
    )
    return turn._add(margin=comparison.margin)


def _review_player(seat: int, start: WinShares, turns: list[ReviewedTurn]) -> ReviewedPlayer:
    losses = [turn.loss for turn in turns if turn.move.player == seat]
    changes_by_rolls = []
    before_roll = start
    for turn in turns:
        changes_by_rolls.append(turn.after_roll[seat] - before_roll[seat])
        before_roll = turn.after_move
    return ReviewedPlayer(loss=sum(losses, 0.0), luck=sum(changes_by_rolls, 0.0))
