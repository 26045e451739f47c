"""Decides, for a bot at one of five levels, whether to answer or to touch its card again.

The highest level answers with the likeliest code, as soon as that is likely enough to be right.
A lower level is content with a smaller chance, and sometimes misjudges a corner.
benchmarks/detective_levels.py measures how strong each level is.
"""

from math import exp
from random import Random
from typing import NamedTuple

from hanakado.detective._facts import CODES, FACTS, RADII, Feeling


class _Skill(NamedTuple):
    patience: float  # This is the part of `_SURE_ENOUGH` for which the level waits.
    slip_chance: float  # With this chance, it answers a corner with the second likeliest radius.


_SKILLS = {
    1: _Skill(patience=0.5, slip_chance=0.24),
    2: _Skill(patience=0.6, slip_chance=0.16),
    3: _Skill(patience=0.7, slip_chance=0.1),
    4: _Skill(patience=0.85, slip_chance=0.04),
    5: _Skill(patience=1, slip_chance=0),
}

# For each number of players, this is the chance of a perfect answer that is worth waiting for under
# the default rules. Among five the last pile is tiny, so haste pays. A lone player has no race.
_SURE_ENOUGH = {1: 0.99, 2: 0.65, 3: 0.65, 4: 0.55, 5: 0.35}

_MOST_TOUCHES = FACTS.limits["touches"].high
_CODE_IDS = {code: code_id for code_id, code in enumerate(CODES)}


def decide(level: int, feeling: Feeling, players: int, seed: int) -> int | None:
    """Returns the id of the code that a bot at `level` answers, or None if it touches again.

    It always answers at the most touches. `seed` decides only which corners are misjudged, and not
    when the bot answers. So the bot is as strong with one seed for a round as with one for each
    call. This raises `ValueError` if there is no such level or number of players.
    """
    if level not in _SKILLS:
        raise ValueError(f"level must be from {min(_SKILLS)} to {max(_SKILLS)}, not {level!r}")
    if players not in _SURE_ENOUGH:
        fewest, most = FACTS.min_players, FACTS.max_players
        raise ValueError(f"players must be from {fewest} to {most}, not {players!r}")
    skill = _SKILLS[level]
    may_touch = feeling.touches < _MOST_TOUCHES
    if may_touch and _chance_of_likeliest_code(feeling) < skill.patience * _SURE_ENOUGH[players]:
        return None
    generator = Random(seed)
    radii = [
        _judge_corner(reading, slips=generator.random() < skill.slip_chance)
        for reading in feeling.readings
    ]
    return _CODE_IDS["".join(map(str, radii))]


def _chance_of_likeliest_code(feeling: Feeling) -> float:
    """Applies Bayes' rule to each corner alone, as `suggest` does, and multiplies the results."""
    chance = 1.0
    for reading in feeling.readings:
        exponents = [((reading - radius) / feeling.sigma) ** 2 / 2 for radius in RADII]
        # Likelihoods are taken relative to the greatest, so that they cannot all underflow to 0.
        smallest = min(exponents)
        chance /= sum([exp(smallest - exponent) for exponent in exponents])
    return chance


def _judge_corner(reading: float, slips: bool) -> int:
    """Returns the radius that is nearest to a reading, or after a slip the second nearest."""
    nearest, second_nearest, *_ = sorted(RADII, key=lambda radius: abs(reading - radius))
    return second_nearest if slips else nearest
