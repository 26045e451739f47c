"""Compares two ways for a search to expand positions: the vector environment, and `apply`.

Both start from a list of states, and end with a NumPy array of the features after every legal move.
"""

from functools import partial
from time import process_time

import numpy as np

from benchmarks.timing import measure_rates, report_ratio
from hanakado import nekonoko
from hanakado_bots.vector import VectorEnv, nekonoko_vector

POSITIONS_A_ROUND = 20_000


def positions(count: int) -> list[nekonoko.State]:
    """Returns positions for two from every turn of the game."""
    states = []
    for seed in range(count):
        state = nekonoko.new(2, seed=seed)
        for ply in range(seed % 16):
            state = state.apply((seed + ply) % 4, seed=seed)
        states.append(state)
    return states


def expand_at_once(env: VectorEnv, states: list[nekonoko.State]) -> int:
    calls = POSITIONS_A_ROUND // len(states)
    for _ in range(calls):
        env.reset(states=states)
        env.afterstates()
    return calls * len(states)


def expand_one_by_one(states: list[nekonoko.State]) -> int:
    calls = POSITIONS_A_ROUND // len(states)
    for _ in range(calls):
        rows = [
            state.apply(move, roll=False).features(seat)
            for state in states
            for seat in state.to_move
            for move in state.legal_ids()
        ]
        # This is several times as fast as `np.array(rows)`.
        np.frombuffer(b"".join(rows), np.float32).reshape(len(rows), -1)
    return calls * len(states)


def main() -> None:
    print("Positions expanded, loading included")
    for count in (96, 1024):  # Four moves with 24 rolls each give 96.
        states = positions(count)
        at_once, one_by_one = measure_rates(
            partial(expand_at_once, nekonoko_vector(count), states),
            partial(expand_one_by_one, states),
            clock=process_time,
        )
        report_ratio(f"{count} a call / apply and features", at_once, one_by_one)


if __name__ == "__main__":
    main()
