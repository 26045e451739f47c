"""Measures the levels of `suggest`: the lowest against `greedy`, and each against the one below.

The two levels take alternate seats, and every deal is played again with the seats swapped. So equal
levels would each take 50% of the wins, with any number of players.
"""

from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from math import sqrt
from random import Random
from statistics import fmean, stdev
from typing import Any, NamedTuple

from benchmarks.strength import PROCESSES, measure_match, report_win_share
from hanakado import nekonoko
from tests.playing import random_setup

DEALS = 300
LEVELS = nekonoko.FACTS.limits["level"]
# This budget is about ten times cheaper than the default. Its noise brings the levels closer.
SMALL_BUDGET = {"simulations": 2000, "exact_turns": 4}


class Setting(NamedTuple):
    """A Setting says how the games are set up, and what else is passed to `suggest`."""

    title: str
    players: int
    budget: dict[str, int]
    random_rules: bool = False


SETTINGS = (
    Setting("Two players", 2, {}),
    Setting("Three players, at a small budget", 3, SMALL_BUDGET),
    Setting("Four players, at a small budget", 4, SMALL_BUDGET),
    Setting("Two players under random rules, at a small budget", 2, SMALL_BUDGET, True),
    Setting("Four players under random rules, at a small budget", 4, SMALL_BUDGET, True),
)


def play_deal(setting: Setting, level: int, deal: int) -> float:
    """Returns the share of the wins that `level` takes in the two games of a deal."""
    generator = Random(f"{level} {deal}")
    seed = generator.getrandbits(48)
    rules: Any = None
    if setting.random_rules:
        rules = random_setup(nekonoko, generator, setting.players)["rules"]
    shares = []
    for first_seat in (0, 1):
        own_seats = range(first_seat, setting.players, 2)
        state = nekonoko.new(setting.players, seed=seed, rules=rules)
        while not state.finished:
            movers_level = level if state.to_move[0] in own_seats else level - 1
            search_seed = generator.getrandbits(48)
            suggestion = state.suggest(level=movers_level, seed=search_seed, **setting.budget)
            state = state.apply(suggestion.move, seed=seed)
        shares.append(fmean(winner in own_seats for winner in state.score().winners))
    return fmean(shares)


def measure_level(pool: Executor, setting: Setting, level: int) -> None:
    shares = list(pool.map(partial(play_deal, setting, level), range(DEALS), chunksize=10))
    mean, margin = fmean(shares), 1.96 * stdev(shares) / sqrt(DEALS)
    what = f"level {level} against level {level - 1}; {2 * DEALS} games"
    report_win_share(what, mean, (mean - margin, mean + margin))


def main() -> None:
    print("The lowest level")
    measure_match(f"level={LEVELS.low}", "greedy")
    with ProcessPoolExecutor(PROCESSES) as pool:
        for setting in SETTINGS:
            print(setting.title)
            for level in range(LEVELS.low + 1, LEVELS.high + 1):
                measure_level(pool, setting, level)


if __name__ == "__main__":
    main()
