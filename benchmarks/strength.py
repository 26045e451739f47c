"""Measures the win share of the `search` bot, at its default budget, against other bots.

Every deal is played once from each seat, so that no bot gains from moving first or last.
"""

from concurrent.futures import Executor, ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean
from time import perf_counter
from typing import Any, NamedTuple

import pyspiel

import hanakado_bots.openspiel  # noqa: F401 (importing it registers the game with OpenSpiel)
from benchmarks.timing import report
from hanakado_bots import Match, Standings
from hanakado_bots._standings import Mean
from hanakado_service import Settings

PROCESSES = Settings.workers
ARENA_GAMES = 2000
MCTS_GAMES = 400
CALIBRATION_GAMES = 20
ROLLS = 24


class MctsGame(NamedTuple):
    """An MctsGame has the result of one game against OpenSpiel, and each side's thinking time."""

    our_win_share: float
    our_seconds: float
    mcts_seconds: float


def report_win_share(what: str, share: float, interval: Any, remark: str = "") -> None:
    low, high = interval
    report(what, f"{share:.1%}", f"95%: {low:.1%} to {high:.1%}{remark}")


def measure_against_bots(*rivals: str) -> None:
    bots = ("search", *rivals)
    match = Match("nekonoko", bots, deals=ARENA_GAMES // len(bots), seed=2026)
    standings = Standings(match)
    for deal in match.play(PROCESSES):
        standings.add(deal)
    search = standings.to_dict()["bots"][0]
    what = f"against {', '.join(rivals)}; {ARENA_GAMES:,} games"
    report_win_share(what, search["win_share"], search["interval"])


def play_against_mcts(simulations: int, game_number: int) -> MctsGame:
    """Plays one game. Games 0 and 1 have the same deal with the seats swapped, and so on."""
    deal, our_seat = divmod(game_number, 2)
    game = pyspiel.load_game("hanakado_nekonoko", {"seed": deal})
    dice = Random(deal)
    mcts = pyspiel.MCTSBot(
        game,
        pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=game_number),
        uct_c=2.0,
        max_simulations=simulations,
        max_memory_mb=1000,
        solve=True,
        seed=game_number,
        verbose=False,
    )
    state = game.new_initial_state()
    seconds_by_seat = [0.0, 0.0]
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(dice.randrange(ROLLS))
            continue
        seat = state.current_player()
        started = perf_counter()
        if seat == our_seat:
            action = state.position.suggest(seed=game_number).move.id
        else:
            # `MCTSBot.step` crashes on any game that is written in Python.
            action = mcts.mcts_search(state).best_child().action
        seconds_by_seat[seat] += perf_counter() - started
        state.apply_action(action)
    win_share = (state.returns()[our_seat] + 1) / 2  # OpenSpiel's returns go from -1 to 1.
    return MctsGame(win_share, seconds_by_seat[our_seat], seconds_by_seat[1 - our_seat])


def play_match_against_mcts(pool: Executor, simulations: int, games: int) -> list[MctsGame]:
    return list(pool.map(partial(play_against_mcts, simulations), range(games)))


def mcts_time_ratio(games: list[MctsGame]) -> float:
    """Returns OpenSpiel's thinking time divided by ours."""
    return sum(game.mcts_seconds for game in games) / sum(game.our_seconds for game in games)


def measure_against_mcts() -> None:
    with ProcessPoolExecutor(PROCESSES) as pool:
        # Three short matches adjust OpenSpiel's budget until it thinks as long as `search` does.
        simulations = 100
        for _ in range(3):
            trial = play_match_against_mcts(pool, simulations, CALIBRATION_GAMES)
            simulations = round(simulations / mcts_time_ratio(trial))
        games = play_match_against_mcts(pool, simulations, MCTS_GAMES)

    # The two games of a deal are not independent, so together they are one sample.
    mean = Mean()
    for first in range(0, MCTS_GAMES, 2):
        mean.add(fmean(game.our_win_share for game in games[first : first + 2]))
    what = f"against OpenSpiel's MCTS; {MCTS_GAMES} games"
    remark = f"; it ran {simulations} simulations a move, in {mcts_time_ratio(games):.2f}x our time"
    report_win_share(what, mean.value, mean.interval, remark)


def main() -> None:
    print("The win share of `search`")
    measure_against_bots("random")
    measure_against_bots("greedy")
    measure_against_bots("search=2000")  # This is the same search with a tenth of the budget.
    measure_against_bots("greedy", "greedy", "greedy")
    measure_against_mcts()


if __name__ == "__main__":
    main()
