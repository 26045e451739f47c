"""Measures the speed of the core.

There are two baselines. The "scalar rules" are the compiled rules, playing one random game at a
time. The "reference" is the plain-Python version of the rules in tests/reference/.
"""

import random
import resource
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context
from statistics import median
from timeit import Timer

from benchmarks.timing import measure_rates, median_ratio, report, report_ratio, seconds
from hanakado import Game, detective, nekonoko
from hanakado.nekonoko._analysis.playouts import scalar_playouts
from hanakado.nekonoko._analysis.simd_games import available_instruction_sets, use_instruction_set
from tests.reference import detective as reference_detective
from tests.reference import nekonoko as reference_nekonoko

PLAYER_COUNTS = (2, 3, 4)
TURNS_FOR_TWO_PLAYERS = 16
SUGGEST_BASELINE_GAMES = 20_000


def run_playouts(state: nekonoko.State, threads: int = 1) -> int:
    """Plays random games with the SIMD code, and returns their number."""
    games = 3_000_000 * threads
    nekonoko.playouts(state, games, seed=1, threads=threads)
    return games


def run_scalar_playouts(state: nekonoko.State, games: int = 500_000) -> int:
    """Plays random games with the scalar rules, and returns their number."""
    scalar_playouts(state.to_dict(), games, 1)
    return games


def measure_playouts() -> None:
    print("Random games")
    for players in PLAYER_COUNTS:
        state = nekonoko.new(players, seed=1, roll=False)
        one_thread, two_threads = measure_rates(
            partial(run_playouts, state), partial(run_playouts, state, threads=2)
        )
        report_ratio(f"playouts, {players} players: two threads / one", two_threads, one_thread)

        # The last instruction set is the default, so this loop leaves the default in use.
        for instruction_set in available_instruction_sets():
            use_instruction_set(instruction_set)
            simd, scalar = measure_rates(
                partial(run_playouts, state), partial(run_scalar_playouts, state), rounds=9
            )
            report_ratio(f"  {instruction_set} / scalar rules", simd, scalar)


def play_with_core(game: Game) -> int:
    """Plays and scores random games through the public API, and returns the number of moves."""
    moves = 0
    for seed in range(5000):
        state = game.new(2, seed=seed)
        while not state.finished:
            state = state.apply(random.choice(state.legal_ids()), seed=seed)
            moves += 1
        state.score()
    return moves


def play_with_nekonoko_reference() -> int:
    """Plays and scores random games with the reference, and returns the number of moves."""
    board = nekonoko.new(2, seed=1).to_dict()["board"]
    moves = 0
    for _ in range(200):
        state = reference_nekonoko.new(2, board)
        while not state["finished"]:
            dice = {"d4": random.randint(1, 4), "d6": random.randint(1, 6)}
            state = reference_nekonoko.roll(state, dice)
            move = random.choice(reference_nekonoko.legal_moves(state))
            state = reference_nekonoko.apply(state, move)
            moves += 1
        reference_nekonoko.score(state)
    return moves


def play_with_detective_reference() -> int:
    """Plays and scores random games with the reference, and returns the number of moves."""
    cards = [player["cards"] for player in detective.new(2, seed=1).to_dict()["players"]]
    moves = 0
    for _ in range(100):
        state = reference_detective.new(cards)
        while not state["finished"]:
            move = random.choice(reference_detective.legal_moves(state))
            state = reference_detective.apply(state, move)
            moves += 1
        reference_detective.score(state)
    return moves


def nanoseconds_per_call(statement: str, state: nekonoko.State) -> float:
    """Returns the time of a statement that uses `state`, from the fastest of many rounds."""
    calls = 100_000
    timer = Timer(statement, globals={"state": state})
    return min(timer.repeat(repeat=21, number=calls)) / calls * 1e9


def measure_moves_from_python() -> None:
    print("Moves from Python")
    state = nekonoko.new(2, seed=1)
    with_roll = nanoseconds_per_call("state.apply(0, seed=1)", state)
    without_roll = nanoseconds_per_call("state.apply(0, roll=False)", state)
    report(
        "one Nekonoko apply by id, with a seed",
        f"{with_roll:.0f} ns",
        f"{without_roll:.0f} ns with roll=False",
    )

    for game, play_with_reference in (
        (nekonoko, play_with_nekonoko_reference),
        (detective, play_with_detective_reference),
    ):
        core, reference = measure_rates(partial(play_with_core, game), play_with_reference)
        report_ratio(f"{game.FACTS.name} / reference, scored games", core, reference)


def well_played_state(players: int, seed: int, ply: int) -> nekonoko.State:
    """Returns a state from a well-played game, which is harder to solve than a random one."""
    state = nekonoko.new(players, seed=seed)
    while state.ply < ply:
        move = state.suggest(seed=seed, simulations=1000, exact_turns=0).move
        state = state.apply(move, seed=seed)
    return state


def measure_search() -> None:
    print(
        f"The time of suggest, against {SUGGEST_BASELINE_GAMES:,} random games by the scalar rules"
    )
    for players in PLAYER_COUNTS:
        states = [
            well_played_state(players, seed, ply) for seed in range(3) for ply in (0, 3, 6, 10)
        ]
        search_times = []
        baseline_times = []
        for state in states * 5:
            search_times.append(seconds(state.suggest))
            baseline = partial(run_scalar_playouts, state, SUGGEST_BASELINE_GAMES)
            baseline_times.append(seconds(baseline))
        largest = max(seconds(partial(state.suggest, simulations=500_000)) for state in states[:2])
        report(
            f"default budget, {players} players / scalar rules",
            f"{median_ratio(search_times, baseline_times):.2f}x",
            f"{median(search_times) * 1000:.0f} ms; the largest budget takes {largest:.2f} s",
        )


def peak_megabytes() -> float:
    """Returns the peak resident memory of this process. Linux reports it in kilobytes."""
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def solve_endgames(turns: int, games: int) -> tuple[list[float], float]:
    """Returns the seconds that each endgame took, and by how many megabytes the process grew."""
    states = [well_played_state(2, seed, TURNS_FOR_TWO_PLAYERS - turns) for seed in range(games)]
    megabytes_before = peak_megabytes()
    times = [seconds(partial(state.suggest, exact_turns=turns)) for state in states]
    return times, peak_megabytes() - megabytes_before


def measure_endgames() -> None:
    print("The time of an exact suggest")
    for turns, games in ((5, 41), (6, 15), (7, 5)):
        # Peak memory never goes down, so each measurement needs a new process.
        with ProcessPoolExecutor(1, get_context("forkserver")) as new_process:
            times, megabytes = new_process.submit(solve_endgames, turns, games).result()
        remark = f"at worst {max(times):.2f} s; {megabytes:.0f} MB"
        report(f"exact, {turns} turns, median of {games}", f"{median(times):.2f} s", remark)


if __name__ == "__main__":
    measure_playouts()
    measure_moves_from_python()
    measure_search()
    measure_endgames()
