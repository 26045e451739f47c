"""Whether advice can be believed: against exact values, and against how games end."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean, stdev, variance
from typing import Any

from benchmarks.timing import report
from hanakado import nekonoko
from tests.playing import random_setup


def errors_at(random_rules: bool, seed: int) -> tuple[int, float, float, float]:
    """The mover, mean error, bias and loss, six or seven turns from the end."""
    rules = (
        random_setup(nekonoko, Random(seed), hidden_holdings=False)["rules"] if random_rules else {}
    )
    state = nekonoko.new(2, seed=seed, rules=rules)
    while state.ply < (9 if seed % 3 == 0 else 10):
        state = state.apply(state.suggest(seed=seed, simulations=2000).move, seed=seed)
    exact = {entry.move: entry.value for entry in state.suggest(exact_turns=7).ranked}
    advice = state.suggest(seed=seed)
    errors = [entry.value - exact[entry.move] for entry in advice.ranked]
    loss = max(exact.values()) - exact[advice.move]
    return state.to_move[0], fmean(map(abs, errors)), fmean(errors), loss


def self_play(
    players: int, seed: int
) -> tuple[list[tuple[float, float]], list[float], list[float]]:
    """Each early share with how it ended, and by seat the result and the luck."""
    start = state = nekonoko.new(players, seed=seed)
    moves, forecasts = [], []
    while not state.finished:
        if players > 2 or state.ply < 9:
            forecasts.append(state.evaluate(seed=seed + 1, simulations=4000).win_shares)
        moves.append(state.suggest(seed=seed, simulations=4000, exact_turns=4).move)
        state = state.apply(moves[-1], seed=seed)
    result = state.evaluate().win_shares
    luck = [player.luck for player in start.review(moves, seed=seed, simulations=2000).players]
    return [pair for shares in forecasts for pair in zip(shares, result, strict=True)], result, luck


def against_exact_values(pool: Any) -> None:
    for random_rules, name in ((False, "default"), (True, "random")):
        rows = list(pool.map(partial(errors_at, random_rules), range(90)))
        biases = (fmean(row[2] for row in rows if row[0] == seat) for seat in (0, 1))
        remark = (
            "bias {:+.3f} and {:+.3f}".format(*biases) + f"; {fmean(r[3] for r in rows):.4f} lost"
        )
        report(f"mean error, {name} rules", f"{fmean(row[1] for row in rows):.3f}", remark)


def against_results(pool: Any) -> None:
    for players in (2, 3, 4):
        games = list(pool.map(partial(self_play, players), range(1000), chunksize=10))
        pairs = [pair for game in games for pair in game[0]]
        bins = [
            [p for p in pairs if abs(p[0] - middle) < 0.1] for middle in (0.1, 0.3, 0.5, 0.7, 0.9)
        ]
        table = ("{:.0%} won {:.0%}".format(*map(fmean, zip(*each, strict=True))) for each in bins)
        report(f"{players} players, given", "", "; ".join(table))
        lucks = [[game[2][seat] for game in games] for seat in range(players)]
        results = [game[1][0] for game in games]
        worth = variance(results) / variance(map(float.__sub__, results, lucks[0]))
        remark = " ".join(f"{fmean(luck):+.3f}" for luck in lucks)
        remark += f", each ±{2 * stdev(lucks[0]) / len(games) ** 0.5:.3f}"
        report("  a game without luck is worth; mean luck", f"{worth:.0f} games", remark)


if __name__ == "__main__":
    with ProcessPoolExecutor() as processes:
        against_exact_values(processes)
        against_results(processes)
