"""Reviews a logged game: how much each move lost, and how much luck each seat had.

Every turn is evaluated twice: after the roll, assuming the best move, and after the move that was
played. The change that a roll makes to a seat's win share is that seat's luck. What the mover then
gives up, compared with the best move, is the move's loss.

Pickles name this module and its classes, so they must not be moved or renamed.
"""

from collections.abc import Sequence
from dataclasses import asdict, dataclass
from typing import Any

from hanakado.nekonoko._facts import FACTS
from hanakado.nekonoko._forms.chart import as_chart
from hanakado.nekonoko._move import Move

WinShares = list[float]  # The list has one win share for each seat.
_EXACT_TURNS = FACTS.limits["exact_turns"].default


@dataclass(frozen=True, slots=True)
class ReviewedTurn:
    """A ReviewedTurn compares the move that was played with the best move for the same roll.

    `after_roll` has each seat's win share if the `best` move is played, and `after_move` has them
    after the actual `move`. `loss` is the difference for the mover, and is never negative. `exact`
    is true if these are the values of perfect play, and false if they are estimates.
    """

    move: Move
    best: Move
    after_roll: WinShares
    after_move: WinShares
    loss: float
    exact: bool

    def to_dict(self) -> dict[str, Any]:
        """Returns the turn as a dict that can be written as JSON."""
        return {
            "move": self.move.to_dict(),
            "best": self.best.to_dict(),
            "after_roll": self.after_roll,
            "after_move": self.after_move,
            "loss": self.loss,
            "exact": self.exact,
        }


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
        return as_chart(self.to_dict(), names)


def review_log(state: Any, moves: list[Move], simulations: int, seed: int) -> Review:
    """Reviews the moves that were played from `state`, whose dice must not be rolled.

    The moves must already be checked. `simulations` is the budget for each turn.
    """
    start = _win_shares_before_roll(state, simulations, seed, _EXACT_TURNS)
    turns = []
    for move in moves:
        rolled = state.roll(move.dice)
        turns.append(_review_turn(rolled, move, simulations, seed))
        state = rolled.apply(move, roll=False)
    players = [_review_player(seat, start, turns) for seat in range(len(start))]
    return Review(start, turns, players)


def _win_shares_before_roll(state: Any, simulations: int, seed: int, exact_turns: int) -> WinShares:
    # Before the roll there are no moves, so the list has only the shares of the state itself.
    entries, _ = state._win_shares(simulations, seed, exact_turns)
    return list(entries[0])


def _review_turn(state: Any, played: Move, simulations: int, seed: int) -> ReviewedTurn:
    """Spends half of the budget to find the best move, and half to measure it and `played`."""
    shares_in_order, exact = state._win_shares(simulations // 2, seed, _EXACT_TURNS)
    shares_after = dict(zip(state.legal_moves(), shares_in_order, strict=True))

    def share_of_mover(move: Move) -> float:
        return float(shares_after[move][played.player])

    # `max` returns the first of equal items, so the move that was played wins a tie.
    candidate = max([played, *shares_after], key=share_of_mover)
    if not exact:
        # The greatest of several noisy estimates tends to be too high, and the excess would be
        # counted as luck. So both moves are estimated again, with a different seed.
        for move in {played, candidate}:
            after = state.apply(move, roll=False)
            shares_after[move] = _win_shares_before_roll(after, simulations // 4, seed ^ 1, 0)
    best = max(played, candidate, key=share_of_mover)
    return ReviewedTurn(
        move=played,
        best=best,
        after_roll=shares_after[best],
        after_move=shares_after[played],
        loss=share_of_mover(best) - share_of_mover(played),
        exact=exact,
    )


def _review_player(seat: int, start: WinShares, turns: list[ReviewedTurn]) -> ReviewedPlayer:
    losses = [turn.loss for turn in turns if turn.move.player == seat]
    changes_by_rolls = []
    before_roll = start
    for turn in turns:
        changes_by_rolls.append(turn.after_roll[seat] - before_roll[seat])
        before_roll = turn.after_move
    return ReviewedPlayer(loss=sum(losses, 0.0), luck=sum(changes_by_rolls, 0.0))
