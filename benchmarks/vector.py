"""Compares the vector environment with Pgx's Connect Four.

Both sides step 1,024 games on one core, and write their observations.
"""

import os

# JAX counts the cores when it is imported, so the process is limited to one core first.
os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})

from functools import partial

import jax
import numpy as np
import pgx
from pgx.experimental import auto_reset

from benchmarks.timing import measure_rates, report_ratio
from hanakado_bots.vector import VectorEnv, nekonoko_vector

GAMES = 1024
STEPS = 200
# The actions are drawn beforehand, so that drawing them is not timed. In Nekonoko, the ids 0 to 3
# are always legal. In Connect Four, choosing a full column ends the game.
NEKONOKO_ACTIONS = np.random.default_rng(1).integers(4, size=(STEPS, GAMES))
CONNECT_FOUR_ACTIONS = list(jax.random.randint(jax.random.PRNGKey(1), (STEPS, GAMES), 0, 7))


def step_nekonoko(env: VectorEnv) -> int:
    """Steps all games, and returns the number of moves that were made."""
    for actions in NEKONOKO_ACTIONS:
        env.step(actions)
    return GAMES * STEPS


class ConnectFour:
    """This is the baseline: Pgx's Connect Four, compiled by JAX."""

    def __init__(self, starts_new_games: bool) -> None:
        game = pgx.make("connect_four")
        step = auto_reset(game.step, game.init) if starts_new_games else game.step
        self._keys = jax.random.split(jax.random.PRNGKey(1), GAMES)
        self._start = jax.jit(jax.vmap(game.init))(self._keys)
        self._step = jax.jit(jax.vmap(step))
        self.run()  # JAX compiles on the first call, which must not be timed.

    def run(self) -> int:
        """Steps all games, and returns the number of moves that were made."""
        state = self._start
        for actions in CONNECT_FOUR_ACTIONS:
            state = self._step(state, actions, self._keys)
        state.observation.block_until_ready()
        return GAMES * STEPS


def main() -> None:
    print("Steps of a vector environment")
    two_players, four_players, pgx_with_new_games, pgx_without_new_games = measure_rates(
        partial(step_nekonoko, nekonoko_vector(GAMES, 2, seed=1)),
        partial(step_nekonoko, nekonoko_vector(GAMES, 4, seed=1)),
        ConnectFour(starts_new_games=True).run,
        ConnectFour(starts_new_games=False).run,
    )
    report_ratio("two players / Pgx", two_players, pgx_with_new_games)
    report_ratio("four players / Pgx", four_players, pgx_with_new_games)
    report_ratio("two players / Pgx that starts no new games", two_players, pgx_without_new_games)


if __name__ == "__main__":
    main()
