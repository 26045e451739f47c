"""The search bot's share of the wins, at its default budget and with seats rotated."""

from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from statistics import fmean
from time import perf_counter
from typing import Any

import pyspiel

import hanakado_bots.openspiel  # noqa: F401 (it registers the game)
from benchmarks.timing import report
from hanakado_bots import Match, Standings
from hanakado_bots._standings import Mean
from hanakado_service import Settings

CORES = Settings.workers


def report_share(what: str, share: float, bounds: Any, remark: str = "") -> None:
    report(what, f"{share:.1%}", "95%: {:.1%} to {:.1%}".format(*bounds) + remark)


def against(*rivals: str) -> None:
    bots = ("search", *rivals)
    match = Match("nekonoko", bots, deals=2000 // len(bots), seed=2026)
    standings = Standings(match)
    for deal in match.play(CORES):
        standings.add(deal)
    search = standings.to_dict()["bots"][0]
    report_share(
        f"against {', '.join(rivals)}; 2,000 games", search["win_share"], search["interval"]
    )


def game_against_mcts(simulations: int, number: int) -> tuple[float, float, float]:
    """Our share of the win, the seconds that we thought, and the seconds that the peer did."""
    deal, our_seat = divmod(number, 2)
    game, dice = pyspiel.load_game("hanakado_nekonoko", {"seed": deal}), Random(deal)
    rollouts = pyspiel.RandomRolloutEvaluator(1, number)
    peer = pyspiel.MCTSBot(game, rollouts, 2.0, simulations, 1000, True, number, False)
    state, thought = game.new_initial_state(), [0.0, 0.0]
    while not state.is_terminal():
        if state.is_chance_node():
            state.apply_action(dice.randrange(24))
            continue
        seat, started = state.current_player(), perf_counter()
        if seat == our_seat:
            action = state.position.suggest(seed=number).move.id
        else:
            action = (
                peer.mcts_search(state).best_child().action
            )  # its step() crashes on Python games
        thought[seat] += perf_counter() - started
        state.apply_action(action)
    return (state.returns()[our_seat] + 1) / 2, thought[our_seat], thought[1 - our_seat]


def against_mcts() -> None:
    def play(simulations: int, games: int) -> tuple[tuple[float, ...], float]:
        results = pool.map(partial(game_against_mcts, simulations), range(games))
        shares, ours, theirs = zip(*results, strict=True)
        return shares, sum(theirs) / sum(ours)

    with ProcessPoolExecutor(CORES) as pool:
        simulations = 100
        for _ in range(3):  # until the peer thinks as long as we do
            simulations = round(simulations / play(simulations, 20)[1])
        shares, time_ratio = play(simulations, 400)
    mean = Mean()
    for first in range(0, 400, 2):
        mean.add(fmean(shares[first : first + 2]))
    remark = f"; it ran {simulations} simulations a move, in {time_ratio:.2f}x our time"
    report_share("against OpenSpiel's MCTS; 400 games", mean.value, mean.interval, remark)


if __name__ == "__main__":
    print("The share of the wins that `search` takes")
    against("random")
    against("greedy")
    against("benchmarks.released:search")
    against("greedy", "greedy", "greedy")
    against_mcts()
