"""The vector environment against Pgx's Connect Four: 1,024 games on one core, with observations."""

import os

os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})  # before JAX counts the cores

from functools import partial
from typing import Any

import jax
import numpy as np
import pgx
from pgx.experimental import auto_reset

from benchmarks.timing import compare, rates
from hanakado_bots.vector import nekonoko_vector

GAMES, STEPS = 1024, 200
# Drawn beforehand. Ids 0 to 3 are always legal; a full column ends a game of Connect Four.
WALKS = np.random.default_rng(1).integers(4, size=(STEPS, GAMES))
COLUMNS = list(jax.random.randint(jax.random.PRNGKey(1), (STEPS, GAMES), 0, 7))


def ours(env: Any) -> int:
    for actions in WALKS:
        env.step(actions)
    return GAMES * STEPS


class ConnectFour:
    def __init__(self, resets: bool) -> None:
        game = pgx.make("connect_four")
        self._keys = jax.random.split(jax.random.PRNGKey(1), GAMES)
        self._start = jax.jit(jax.vmap(game.init))(self._keys)
        self._step = jax.jit(jax.vmap(auto_reset(game.step, game.init) if resets else game.step))
        self()  # which compiles it

    def __call__(self) -> int:
        state = self._start
        for actions in COLUMNS:
            state = self._step(state, actions, self._keys)
        state.observation.block_until_ready()
        return GAMES * STEPS


if __name__ == "__main__":
    print("Steps of a vector environment")
    envs = [partial(ours, nekonoko_vector(GAMES, players, seed=1)) for players in (2, 4)]
    two, four, resetting, bare = rates(*envs, ConnectFour(True), ConnectFour(False))
    compare("two players / Pgx", two, resetting)
    compare("four players / Pgx", four, resetting)
    compare("two players / Pgx that starts no new games", two, bare)
