"""Measures how accurate the search's win shares are.

They are compared with the exact values of endgames, and with the results of self-play games.
The argument is a Python interpreter that has an earlier release, which gets the same endgames.
"""

import sys
from collections.abc import Callable
from concurrent.futures import Executor, ProcessPoolExecutor
from contextlib import closing
from functools import partial
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from benchmarks.release import Release, ranked_moves
from benchmarks.strength import PROCESSES
from benchmarks.timing import report
from hanakado import nekonoko
from tests.playing import random_setup

ENDGAMES = 90
SELF_PLAY_GAMES = 3000
BIN_CENTERS = (0.1, 0.3, 0.5, 0.7, 0.9)
BIN_HALF_WIDTH = 0.1


class Endgame(NamedTuple):
    """An Endgame has a state as JSON, and the exact value of each legal move by its id."""

    seed: int
    document: Any
    exact: dict[int, float]


class EndgameErrors(NamedTuple):
    """EndgameErrors tells how far the search is from the exact values in one position."""

    seat: int
    mean_error: float  # This is the mean absolute error over the legal moves.
    bias: float  # This is the mean error with its sign.
    loss: float  # This is the win share that the suggested move loses against the best move.


class Forecast(NamedTuple):
    """A Forecast has a win share that `evaluate` gave, and the one that the seat got in the end."""

    predicted: float
    actual: float


def solve_endgame(random_rules: bool, seed: int) -> Endgame:
    """Plays a game for two until six or seven turns are left, and solves it."""
    rules = {}
    if random_rules:
        rules = random_setup(nekonoko, Random(seed), hidden_holdings=False)["rules"]
    state = nekonoko.new(2, seed=seed, rules=rules)
    # Seven turns take much longer to solve than six, so only a third of the positions have seven.
    ply = 9 if seed % 3 == 0 else 10
    while state.ply < ply:
        state = state.apply(state.suggest(seed=seed, simulations=2000).move, seed=seed)

    exact = {entry.move.id: entry.value for entry in state.suggest(exact_turns=7).ranked}
    return Endgame(seed, state.to_dict(), exact)


def endgame_errors(endgame: Endgame, ranked: list[tuple[int, float]]) -> EndgameErrors:
    errors = [value - endgame.exact[move_id] for move_id, value in ranked]
    (best_id, _), *_ = ranked
    return EndgameErrors(
        seat=endgame.document["to_move"][0],
        mean_error=fmean(abs(error) for error in errors),
        bias=fmean(errors),
        loss=max(endgame.exact.values()) - endgame.exact[best_id],
    )


def report_errors(what: str, errors: list[EndgameErrors]) -> None:
    bias_of_seat_0 = fmean(each.bias for each in errors if each.seat == 0)
    bias_of_seat_1 = fmean(each.bias for each in errors if each.seat == 1)
    loss = fmean(each.loss for each in errors)
    remark = f"bias {bias_of_seat_0:+.3f} and {bias_of_seat_1:+.3f}; {loss:.4f} lost"
    report(what, f"{fmean(each.mean_error for each in errors):.3f}", remark)


def compare_with_exact_values(pool: Executor, earlier: Release) -> None:
    searches: dict[str, Callable[[Any, int], list[tuple[int, float]]]] = {
        "now": ranked_moves,
        "earlier release": partial(earlier.call, "ranked_moves"),
    }
    for random_rules, rules in ((False, "default"), (True, "random")):
        endgames = list(pool.map(partial(solve_endgame, random_rules), range(ENDGAMES)))
        for name, rank in searches.items():
            errors = [endgame_errors(each, rank(each.document, each.seed)) for each in endgames]
            report_errors(f"mean error, {rules} rules, {name}", errors)


def play_self_play_game(players: int, seed: int) -> list[Forecast]:
    state = nekonoko.new(players, seed=seed)
    predictions = []
    while not state.finished:
        # The later turns of a game for two are covered by the comparison with exact values.
        if players > 2 or state.ply < 9:
            predictions.append(state.evaluate(seed=seed + 1, simulations=4000).win_shares)
        move = state.suggest(seed=seed, simulations=4000, exact_turns=4).move
        state = state.apply(move, seed=seed)

    win_shares = state.evaluate().win_shares
    return [
        Forecast(prediction[seat], win_shares[seat])
        for prediction in predictions
        for seat in range(players)
    ]


def report_calibration(players: int, games: list[list[Forecast]]) -> None:
    """Sorts the forecasts into bins, and prints each bin's mean predicted and actual win share."""
    forecasts = [forecast for game in games for forecast in game]
    cells = []
    for center in BIN_CENTERS:
        in_bin = [each for each in forecasts if abs(each.predicted - center) < BIN_HALF_WIDTH]
        predicted = fmean(forecast.predicted for forecast in in_bin)
        actual = fmean(forecast.actual for forecast in in_bin)
        cells.append(f"{predicted:.0%} won {actual:.0%}")
    report(f"{players} players, predicted and actual win shares", "", "; ".join(cells))


def compare_with_results(pool: Executor) -> None:
    for players in (2, 3, 4):
        play = partial(play_self_play_game, players)
        games = list(pool.map(play, range(SELF_PLAY_GAMES), chunksize=10))
        report_calibration(players, games)


def main(earlier_python: str) -> None:
    # The pool's processes inherit the release's input, which ends only when they have ended.
    with closing(Release(earlier_python)) as earlier, ProcessPoolExecutor(PROCESSES) as pool:
        compare_with_exact_values(pool, earlier)
        compare_with_results(pool)


if __name__ == "__main__":
    main(sys.argv[1])
