"""Nekonoko as a vector environment, for learning. Needs the extra `numpy`."""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hanakado import InvalidRequest, nekonoko
from hanakado_bots._table import Rules

__all__ = ["Step", "VectorEnv", "nekonoko_vector"]

_MOVE_IDS = nekonoko.FACTS.move_ids


class Step(NamedTuple):
    """Its arrays are its own, and outlive every later step."""

    observation: NDArray[np.float32]
    action_mask: NDArray[np.bool_]
    to_move: NDArray[np.int64]
    done: NDArray[np.bool_]  # there, the three above already belong to a new game
    rewards: NDArray[np.float32]


class VectorEnv:
    def __init__(self, games: nekonoko.Lockstep) -> None:
        self._games = games
        self._count = games.games
        self._features = len(games.state(0).features())

    def reset(self) -> Step:
        """Deals every game anew."""
        self._games.deal()
        return self._observe(*self._blank_results())

    def step(self, actions: ArrayLike) -> Step:
        """A move id for each game. An illegal one raises, and changes no game."""
        try:
            ids: Any = np.asarray(actions)
        except ValueError:
            raise InvalidRequest("must be a flat list of integers", "/actions") from None
        if ids.dtype == np.uint64:
            ids = np.minimum(ids, 2**63 - 1)  # or it would wrap round
        if ids.dtype.kind not in "iu" or ids.shape != (self._count,):
            detail = f"must be {self._count} integers, not {ids.dtype} of shape {ids.shape}"
            raise InvalidRequest(detail, "/actions")
        done, rewards = self._blank_results()
        self._games.step(np.ascontiguousarray(ids, np.int64).data, done.data, rewards.data)
        return self._observe(done, rewards)

    def afterstates(self) -> NDArray[np.float32]:
        """By game and move id: the mover's observation after it, unrolled; 0 if it is illegal."""
        features = np.empty((self._count, _MOVE_IDS, self._features), np.float32)
        self._games.afterstates(features.data)
        return features

    def state(self, index: int) -> nekonoko.State:
        return self._games.state(index)

    def _blank_results(self) -> tuple[NDArray[np.bool_], NDArray[np.float32]]:
        rewards = np.zeros((self._count, self._games.players), np.float32)
        return np.zeros(self._count, np.bool_), rewards

    def _observe(self, done: NDArray[np.bool_], rewards: NDArray[np.float32]) -> Step:
        observation = np.empty((self._count, self._features), np.float32)
        mask = np.empty((self._count, _MOVE_IDS), np.bool_)
        to_move = np.empty(self._count, np.int64)
        self._games.observe(observation.data, mask.data, to_move.data)
        return Step(observation, mask, to_move, done, rewards)


def nekonoko_vector(
    games: int, players: int = 2, rules: Rules = None, seed: int | None = None
) -> VectorEnv:
    return VectorEnv(nekonoko.Lockstep(games, players, seed=seed, rules=rules))
