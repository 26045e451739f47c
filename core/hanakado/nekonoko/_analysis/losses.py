"""Finds what the moves of a game lost, and spends more playouts where that is in doubt.

The last turns of a game are solved. Before them, all moves are played out on the same dice.
A move is dropped when it can no longer be clearly the best, unless it is the one that was played.
"""

from math import sqrt

from hanakado.nekonoko._analysis.analysed_state import AnalysedState
from hanakado.nekonoko._analysis.sampler import MoveSampler
from hanakado.nekonoko._move import Move

_STANDARD_ERRORS = 1.96  # This many make half of a 95% interval.
_NEGLIGIBLE_LEAD = 0.01  # A move is dropped if it can be better than another only by this much.

# The work is done in steps. Each turn gets one, and the extra ones go to the turns in doubt.
_STEPS_PER_BUDGET = 2
_EXTRA_STEPS_PER_TURN = 2
# A turn is in doubt if its loss is near this size, at which a mistake begins to matter.
_NOTABLE_LOSS = 0.035
# A loss counts as at least this far from that size, so that no turn takes all the steps.
_LEAST_DISTANCE = 0.02
# It counts as at most this far, so that a blunder's loss is measured fairly well too.
_GREATEST_DISTANCE = 0.07


class SolvedLoss:
    """Compares the move that was played in a rolled endgame with the others, under perfect play."""

    margin = 0.0

    def __init__(self, state: AnalysedState, played: Move, exact_turns: int) -> None:
        shares_in_order, self.exact = state._win_shares(0, 0, exact_turns)
        self._shares: dict[Move, list[float]] = dict(
            zip(state.legal_moves(), shares_in_order, strict=True)
        )
        self.played = played
        # `max` returns the first of equal items, so the move that was played wins a tie.
        self.best = max([played, *self._shares], key=lambda move: self._shares[move][move.player])

    def win_shares(self, move: Move) -> list[float]:
        """Returns each seat's win share after a move."""
        return self._shares[move]


class EstimatedLoss:
    """Compares the move that was played in a rolled state with its rivals, the other legal moves.

    Creating it takes the first step. `simulations` is the caller's budget for a turn.
    """

    exact = False

    def __init__(self, state: AnalysedState, played: Move, simulations: int, seed: int) -> None:
        self.played = played
        self._rivals = _distinct_rivals(state, played)
        self._sampler = MoveSampler(state.to_dict(), seed)
        self._blocks_per_step = self._sampler.blocks_for(simulations) / _STEPS_PER_BUDGET
        self.take_step()

    @property
    def best(self) -> Move:
        """The move with the highest estimate. The move that was played wins a tie."""
        return max([self.played, *self._rivals], key=self._value)

    @property
    def margin(self) -> float:
        """Half the width of a 95% interval round the loss. It is 0 if there is no rival."""
        return max((self._margin(rival, self.played) for rival in self._rivals), default=0.0)

    def win_shares(self, move: Move) -> list[float]:
        """Returns each seat's win share after `played` or `best`."""
        return self._sampler.win_shares(move.id)

    def doubt(self) -> float:
        """Returns the margin, relative to the loss's distance from a notable one."""
        lead = max((self._lead(rival, self.played) for rival in self._rivals), default=0.0)
        distance = _LEAST_DISTANCE + abs(lead - _NOTABLE_LOSS)
        return self.margin / min(distance, _GREATEST_DISTANCE)

    def take_step(self) -> None:
        """Drops the rivals that no longer matter, and plays out the other moves some more."""
        if self._sampler.playouts:
            self._drop_weak_rivals()
        move_ids = [move.id for move in (self.played, *self._rivals)]
        self._sampler.keep_only(move_ids)
        self._sampler.play(max(round(self._blocks_per_step / len(move_ids)), 1))

    def _drop_weak_rivals(self) -> None:
        """Keeps the strongest rival, and any that may yet beat both it and the played move."""
        strongest = max(self._rivals, key=self._value)
        self._rivals = [
            rival
            for rival in self._rivals
            if rival == strongest
            or (self._may_beat(rival, strongest) and self._may_beat(rival, self.played))
        ]

    def _may_beat(self, move: Move, other: Move) -> bool:
        return self._lead(move, other) + self._margin(move, other) > _NEGLIGIBLE_LEAD

    def _value(self, move: Move) -> float:
        return self.win_shares(move)[move.player]

    def _lead(self, move: Move, other: Move) -> float:
        return self._value(move) - self._value(other)

    def _margin(self, move: Move, other: Move) -> float:
        """Returns the margin of one move's lead over another."""
        playouts = self._sampler.playouts
        mean_square = self._sampler.mean_squared_difference(move.id, other.id)
        # A few playouts can all agree by chance, so one that differs by a whole win is added.
        variance = mean_square - self._lead(move, other) ** 2 + 1 / playouts
        return _STANDARD_ERRORS * sqrt(variance / playouts)


def refine(estimates: list[EstimatedLoss]) -> None:
    """Spends the rest of a game's budget, each step on the turn that is then most in doubt.

    Finding the losses that are above some size is known as a thresholding bandit problem.
    """
    doubts = {estimate: estimate.doubt() for estimate in estimates}
    for _ in range(_EXTRA_STEPS_PER_TURN * len(estimates)):
        estimate = max(doubts, key=doubts.__getitem__)
        if not doubts[estimate]:
            return
        estimate.take_step()
        doubts[estimate] = estimate.doubt()


def _distinct_rivals(state: AnalysedState, played: Move) -> list[Move]:
    """Returns a legal move for each state that can be reached, apart from the one that was."""
    move_by_result: dict[AnalysedState, Move] = {}
    for move in (played, *state.legal_moves()):
        move_by_result.setdefault(state.apply(move, roll=False), move)
    return list(move_by_result.values())[1:]
