"""Prints results that must be the same on every processor, one on each line.

Python prints a float with all its digits, so a different rounding changes the line.
"""

from collections.abc import Iterator

from hanakado import detective, nekonoko
from tests.playing import random_game

SEEDS = range(12)


def nekonoko_results(seed: int) -> Iterator[tuple[str, object]]:
    states, moves = random_game(nekonoko, seed)
    yield "game", [state.to_dict() for state in states]
    yield "score", states[-1].score(include=["alternatives"]).to_dict()
    yield "review", states[0].review(moves, seed=seed, simulations=500).to_dict()
    for state in states[:-1:3]:
        yield "features", (state.features(), state.move_features())
        yield "playouts", nekonoko.playouts(state, 1000, seed=seed)
        yield "evaluate", state.evaluate(seed=seed, simulations=2000)
        for level in range(1, 6):
            yield (
                f"level {level}",
                state.suggest(seed=seed, simulations=2000, level=level).to_dict(),
            )


def detective_results(seed: int) -> Iterator[tuple[str, object]]:
    states, _ = random_game(detective, seed)
    yield "game", [state.to_dict() for state in states]
    yield "score", states[-1].score(include=["alternatives"]).to_dict()
    for state in states[:-1]:
        seat = state.to_move[0]
        feeling = state.feel(seat, seed=seed, touches=3)
        advice = state.view(seat).suggest(
            seat, seed=seed, readings=feeling.readings, sigma=feeling.sigma
        )
        yield "feel", feeling
        yield "suggest", advice.to_dict()


if __name__ == "__main__":
    for results in (nekonoko_results, detective_results):
        for seed in SEEDS:
            for name, result in results(seed):
                print(results.__name__, seed, name, result)
