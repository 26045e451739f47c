"""The core against itself on two threads, release 1.0.0, and the plain-Python references."""

import random
import resource
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from statistics import median

from benchmarks import released
from benchmarks.timing import compare, rates, ratio, report, seconds
from hanakado import Game, detective, nekonoko
from hanakado.nekonoko._analysis.playouts import limit_width
from tests.reference import detective as plain_detective
from tests.reference import nekonoko as plain_nekonoko


def playouts(players: int, threads: int = 1) -> int:
    games = 3_000_000 * threads
    nekonoko.playouts(nekonoko.new(players, seed=1, roll=False), games, seed=1, threads=threads)
    return games


def scalar_playouts(state: nekonoko.State) -> int:
    released.call("playouts", state, 500_000, seed=1)
    return 500_000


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


def main() -> None:
    print("Random games")
    for players in (2, 3, 4):
        one, two = rates(partial(playouts, players), partial(playouts, players, 2))
        compare(f"playouts, {players} players: two threads / one", two, one)

        state = nekonoko.new(players, seed=1, roll=False)
        for width, name in [*enumerate(("portable", "AVX2", "AVX-512"))][: limit_width(2) + 1]:
            limit_width(width)
            ours, scalar = rates(
                partial(playouts, players), partial(scalar_playouts, state), rounds=9
            )
            compare(f"  {name} / scalar", ours, scalar)

    print("Decisions from Python")
    for game, plain_loop in ((nekonoko, plain_nekonoko_loop), (detective, plain_detective_loop)):
        core, plain = rates(partial(core_loop, game, scored=True), plain_loop)
        compare(f"{game.FACTS.name} / reference, scored games", core, plain)

    print("The time of suggest")
    for players in (2, 3, 4):
        states = [position(players, seed, ply) for seed in range(3) for ply in (0, 3, 6, 10)]
        times = [[seconds(s.suggest), released.call("suggest", s)[1]] for s in states * 5]
        now, before = map(list, zip(*times, strict=True))
        largest = max(seconds(partial(state.suggest, simulations=500_000)) for state in states[:2])
        remark = f"{median(now) * 1000:.0f} ms; the largest budget takes {largest:.2f} s"
        report(
            f"default budget, {players} players / release 1.0.0",
            f"{ratio(now, before):.2f}x",
            remark,
        )
    for turns, games in ((5, 41), (6, 15), (7, 5)):
        with ProcessPoolExecutor(1, get_context("forkserver")) as fresh:
            taken, megabytes = fresh.submit(solve_endgames, turns, games).result()
        remark = f"at worst {max(taken):.2f} s; {megabytes:.0f} MB"
        report(f"exact, {turns} turns, median of {games}", f"{median(taken):.2f} s", remark)


if __name__ == "__main__":
    main()
