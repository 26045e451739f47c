"""Weakens the search's play, for opponents that people can beat.

A level below the highest draws its move at random from the ranked moves, with softmax weights. So
it makes small mistakes often and large ones seldom, as people do.
"""

from math import exp
from random import Random

from hanakado._answers import Suggestion
from hanakado.nekonoko._analysis.analysed_state import AnalysedState
from hanakado.nekonoko._facts import FACTS
from hanakado.nekonoko._move import Move

# A move that is worse by this much win share is chosen 1/e as often. The numbers were calibrated
# by the matches in benchmarks/levels.py. The highest level always takes the best move.
_TEMPERATURE_BY_LEVEL = {1: 0.36, 2: 0.17, 3: 0.09, 4: 0.045}


def bot_effort(level: int) -> dict[str, int]:
    """Returns the arguments of `suggest` for a bot, which needs a move and no true values."""
    if level in _TEMPERATURE_BY_LEVEL:
        # The noise of so small a search is lost in the level's own draw.
        return {"simulations": 3000, "exact_turns": 0}
    # Solving the fifth turn from the end would take longer than all other turns together, and gain
    # a win share of only 0.001.
    return {"simulations": FACTS.limits["simulations"].default, "exact_turns": 4}


def choose_at_level(
    suggestion: Suggestion[Move], level: int, view: AnalysedState, seed: int
) -> Suggestion[Move]:
    """Sets the `move` of a new suggestion for `view`, and returns that suggestion."""
    if level not in _TEMPERATURE_BY_LEVEL:
        return suggestion
    values = [entry.value for entry in suggestion.ranked]
    weights = [exp(value / _TEMPERATURE_BY_LEVEL[level]) for value in values]
    # Callers often keep one seed for all their games, so the draw also depends on the position.
    generator = Random(f"{seed} {view.to_notation()}")
    [index] = generator.choices(range(len(values)), weights)
    return suggestion._add(_chosen_index=index)
