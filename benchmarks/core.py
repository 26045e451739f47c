"""The core against itself on two threads, OpenSpiel's Pig, and the plain-Python references."""

import random
import resource
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from statistics import median

import pyspiel

from benchmarks.timing import rates, ratio, report, seconds
from hanakado import Game, detective, nekonoko
from tests.reference import detective as plain_detective
from tests.reference import nekonoko as plain_nekonoko


def playouts(players: int, threads: int = 1) -> int:
    games = 500_000 * threads
    nekonoko.playouts(nekonoko.new(players, seed=1, roll=False), games, seed=1, threads=threads)
    return games


def core_loop(game: Game, games: int = 5000, scored: bool = False) -> int:
    decisions = 0
    for seed in range(games):
        state = game.new(2, seed=seed)
        while not state.finished:
            state = state.apply(random.choice(state.legal_ids()), seed=seed)
            decisions += 1
        if scored:
            state.score()
    return decisions


def pig_loop() -> int:
    """With chance sampled as OpenSpiel documents it."""
    game, decisions = pyspiel.load_game("pig"), 0
    for _ in range(200):
        state = game.new_initial_state()
        while not state.is_terminal():
            if state.is_chance_node():
                outcomes, chances = zip(*state.chance_outcomes(), strict=True)
                state.apply_action(random.choices(outcomes, chances)[0])
            else:
                state.apply_action(random.choice(state.legal_actions()))
                decisions += 1
    return decisions


def tuned_pig_loop() -> int:
    """The quickest loop that we know: Pig's die is fair, so a roll can be picked like a move."""
    game, decisions = pyspiel.load_game("pig"), 0
    for _ in range(200):
        state = game.new_initial_state()
        while not state.is_terminal():
            decisions += not state.is_chance_node()
            state.apply_action(random.choice(state.legal_actions()))
    return decisions


def plain_nekonoko_loop() -> int:
    board, decisions = nekonoko.new(2, seed=1).to_dict()["board"], 0
    for _ in range(200):
        state = plain_nekonoko.new(2, board)
        while not state["finished"]:
            dice = {"d4": random.randint(1, 4), "d6": random.randint(1, 6)}
            state = plain_nekonoko.roll(state, dice)
            state = plain_nekonoko.apply(state, random.choice(plain_nekonoko.legal_moves(state)))
            decisions += 1
        plain_nekonoko.score(state)
    return decisions


def plain_detective_loop() -> int:
    cards = [player["cards"] for player in detective.new(2, seed=1).to_dict()["players"]]
    decisions = 0
    for _ in range(100):
        state = plain_detective.new(cards)
        while not state["finished"]:
            state = plain_detective.apply(state, random.choice(plain_detective.legal_moves(state)))
            decisions += 1
        plain_detective.score(state)
    return decisions


def position(players: int, seed: int, ply: int) -> nekonoko.State:
    """From a well-played game, which is closer, and so harder to solve, than a random one."""
    state = nekonoko.new(players, seed=seed)
    while state.ply < ply:
        move = state.suggest(seed=seed, simulations=1000, exact_turns=0).move
        state = state.apply(move, seed=seed)
    return state


def solve_endgames(turns: int, games: int) -> tuple[list[float], float]:
    """Each one's seconds, and the megabytes by which this process grew."""
    states = [position(2, seed, 16 - turns) for seed in range(games)]
    before = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    times = [seconds(partial(state.suggest, exact_turns=turns)) for state in states]
    return times, (resource.getrusage(resource.RUSAGE_SELF).ru_maxrss - before) / 1024


def compare(what: str, ours: list[float], theirs: list[float]) -> None:
    remark = f"{median(ours):,.0f} and {median(theirs):,.0f} a second"
    report(what, f"{ratio(ours, theirs):.2f}x", remark)


def main() -> None:
    print("Random games")
    speed = {}
    for players in (2, 3, 4):
        one, two = rates(partial(playouts, players), partial(playouts, players, 2))
        compare(f"playouts, {players} players: two threads / one", two, one)
        speed[players] = median(one)

    print("Decisions from Python")
    loops = (pig_loop, tuned_pig_loop, partial(core_loop, nekonoko), partial(core_loop, detective))
    pig, tuned, *ours = rates(*loops)
    for name, rate in zip(("Nekonoko", "Detective"), ours, strict=True):
        compare(f"{name} / OpenSpiel's pig", rate, pig)
        compare(f"{name} / the same with a tuned loop", rate, tuned)
    for game, plain_loop in ((nekonoko, plain_nekonoko_loop), (detective, plain_detective_loop)):
        core, plain = rates(partial(core_loop, game, scored=True), plain_loop)
        compare(f"{game.FACTS.name} / reference, scored games", core, plain)

    print("The cost of suggest, in playouts of a whole game")
    for players in (2, 3, 4):
        states = [position(players, seed, ply) for seed in range(3) for ply in (0, 3, 6, 10)]
        slowest = max(min(seconds(state.suggest) for _ in range(3)) for state in states)
        largest = max(seconds(partial(state.suggest, simulations=500_000)) for state in states[:2])
        remark = f"{slowest * 1000:.0f} ms; the largest budget takes {largest:.2f} s"
        report(
            f"default budget, {players} players, worst", f"{slowest * speed[players]:,.0f}", remark
        )
    for turns, games in ((5, 41), (6, 15), (7, 5)):
        with ProcessPoolExecutor(1, get_context("forkserver")) as fresh:
            times, megabytes = fresh.submit(solve_endgames, turns, games).result()
        remark = f"{median(times):.2f} s, at worst {max(times):.2f} s; {megabytes:.0f} MB"
        report(
            f"exact, {turns} turns, median of {games}", f"{median(times) * speed[2]:,.0f}", remark
        )


if __name__ == "__main__":
    main()
