"""Measures the bots' levels in Nekonoko: each against `greedy`, and each against the one below.

The two levels take alternate seats, and every deal is played again with the seats swapped. So equal
levels would each take 50% of the wins, with any number of players.
"""

from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from benchmarks.strength import PROCESSES, measure_match, report_mean_share
from hanakado import LEVELS, nekonoko
from tests.playing import random_setup

DEALS = 300


class Setting(NamedTuple):
    """A Setting says how the games are set up."""

    title: str
    players: int
    random_rules: bool = False


SETTINGS = (
    Setting("Two players", 2),
    Setting("Three players", 3),
    Setting("Four players", 4),
    Setting("Two players under random rules", 2, random_rules=True),
    Setting("Four players under random rules", 4, random_rules=True),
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
            [seat] = state.to_move
            move_id = state.OFFERS.decide(
                state.view(seat),
                seat,
                None,
                level=level if seat in own_seats else level - 1,
                seed=generator.getrandbits(48),
            )
            assert move_id is not None
            state = state.apply(move_id, seed=seed)
        shares.append(fmean(winner in own_seats for winner in state.score().winners))
    return fmean(shares)


def measure_level(pool: Executor, setting: Setting, level: int) -> None:
    shares = list(pool.map(partial(play_deal, setting, level), range(DEALS), chunksize=10))
    report_mean_share(f"level {level} against level {level - 1}; {2 * DEALS} games", shares)


def main() -> None:
    print("Each level against greedy")
    for level in LEVELS:
        measure_match(f"level={level}", "greedy")
    with ProcessPoolExecutor(PROCESSES) as pool:
        for setting in SETTINGS:
            print(setting.title)
            for level in LEVELS[1:]:
                measure_level(pool, setting, level)


if __name__ == "__main__":
    main()
