"""Offers Nekonoko as a vector environment, which steps many games at once.

It needs the extra `numpy`. docs/learning.md shows how to train a bot with it.
"""

from collections.abc import Sequence
from secrets import randbelow
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from hanakado import MAX_SEED, InvalidRequest, nekonoko
from hanakado_bots._table import Rules

__all__ = ["Step", "VectorEnv", "nekonoko_vector"]

_MOVE_ID_COUNT = nekonoko.FACTS.move_ids


class Step(NamedTuple):
    """A step holds the result of `VectorEnv.reset` or `VectorEnv.step`, with one row for each game.

    The arrays are new each time, so later steps do not overwrite them.

    Attributes:
        observation: The features of what the seat to move may know, as numbers from 0 to 1.
        action_mask: For each move id, whether the move is legal.
        to_move: The seat that is to move.
        done: Whether the game ended in this step. Such a game is dealt again at once, so its
            `observation`, `action_mask` and `to_move` already belong to the new game.
        rewards: Each seat's win share if the game ended in this step, and otherwise 0.
    """

    observation: NDArray[np.float32]
    action_mask: NDArray[np.bool_]
    to_move: NDArray[np.int64]
    done: NDArray[np.bool_]
    rewards: NDArray[np.float32]


class VectorEnv:
    """This environment steps many games of Nekonoko at once. `nekonoko_vector` makes one.

    It can be pickled or deep-copied, and the copy goes on with the same deals and dice.
    """

    def __init__(self, games: nekonoko.Lockstep, needs_seed: bool = False) -> None:
        """Wraps a `nekonoko.Lockstep`, so that it takes and returns NumPy arrays.

        With `needs_seed`, the first reset draws a seed unless it is given one. So copies that were
        made before then play different games.
        """
        self._needs_seed = needs_seed
        self._lockstep = games
        self._game_count = games.games
        self._feature_count = len(games.state(0).features())
        self._move_feature_count = len(games.state(0).move_features()[0])

    def __reduce__(self) -> tuple[Any, ...]:
        # A pickle holds only these two, so that the other attributes are free to change.
        return type(self), (self._lockstep, self._needs_seed)

    def reset(
        self, seed: int | None = None, *, states: Sequence[nekonoko.State] | None = None
    ) -> Step:
        """Deals every game again, or starts from `states`, and returns the first observations.

        With a seed, the games are those that a new environment with that seed has after `reset()`.

        `states` has a full, unfinished state for each game, with this environment's players and
        rules. Dice that are not rolled yet are rolled. A bad state raises `hanakado.Error`, whose
        pointer names its index, and changes no game.
        """
        if seed is None and self._needs_seed:
            seed = randbelow(MAX_SEED + 1)
        if states is not None:
            self._lockstep.load(states, seed=seed)
        else:
            if seed is not None:
                self._lockstep.deal(seed=seed)  # A new environment has been dealt once already.
            self._lockstep.deal()
        self._needs_seed = False
        done, rewards = self._new_done_and_rewards()
        return self._observe(done, rewards)

    def step(self, actions: ArrayLike) -> Step:
        """Makes one move in every game. `actions` holds one move id for each game.

        An illegal move raises `hanakado.Error`, whose pointer names its index, and changes no game.
        """
        move_ids = self._read_actions(actions)
        done, rewards = self._new_done_and_rewards()
        self._lockstep.step(move_ids.data, done.data, rewards.data)
        self._needs_seed = False
        return self._observe(done, rewards)

    def afterstates(self) -> NDArray[np.float32]:
        """Returns what the seat to move would observe after each move, before the next roll.

        The array's axes are the game, the move id and the feature. An illegal move has only zeros.
        """
        features = np.empty((self._game_count, _MOVE_ID_COUNT, self._feature_count), np.float32)
        self._lockstep.afterstates(features.data)
        return features

    def move_features(self) -> NDArray[np.float32]:
        """Returns what each move of the seat to move does, as `State.move_features` gives it.

        The array's axes are the game, the move id and the feature. An illegal move has only zeros.
        """
        shape = (self._game_count, _MOVE_ID_COUNT, self._move_feature_count)
        features = np.empty(shape, np.float32)
        self._lockstep.move_features(features.data)
        return features

    def state(self, index: int) -> nekonoko.State:
        """Returns the current full state of one game. Games are counted from 0."""
        return self._lockstep.state(index)

    def final_state(self, index: int) -> nekonoko.State:
        """Returns the finished game that the last step replaced at this index.

        This raises `hanakado.InvalidRequest` unless the last `Step` has `done` set at the index.
        """
        return self._lockstep.final_state(index)

    def _read_actions(self, actions: ArrayLike) -> NDArray[np.int64]:
        """Checks that there is one integer for each game, and converts them for the core."""
        try:
            move_ids: Any = np.asarray(actions)
        except ValueError:
            raise InvalidRequest("must be a flat list of integers", "/actions") from None
        is_integer = move_ids.dtype.kind in ("i", "u")  # These are signed and unsigned integers.
        if not is_integer or move_ids.shape != (self._game_count,):
            given = f"{move_ids.dtype} of shape {move_ids.shape}"
            raise InvalidRequest(f"must be {self._game_count} integers, not {given}", "/actions")
        if move_ids.dtype == np.uint64:
            # A larger id would turn negative in the conversion below.
            move_ids = np.minimum(move_ids, np.iinfo(np.int64).max)
        return np.ascontiguousarray(move_ids, np.int64)

    def _new_done_and_rewards(self) -> tuple[NDArray[np.bool_], NDArray[np.float32]]:
        done = np.zeros(self._game_count, np.bool_)
        rewards = np.zeros((self._game_count, self._lockstep.players), np.float32)
        return done, rewards

    def _observe(self, done: NDArray[np.bool_], rewards: NDArray[np.float32]) -> Step:
        observation = np.empty((self._game_count, self._feature_count), np.float32)
        action_mask = np.empty((self._game_count, _MOVE_ID_COUNT), np.bool_)
        to_move = np.empty(self._game_count, np.int64)
        self._lockstep.observe(observation.data, action_mask.data, to_move.data)
        return Step(observation, action_mask, to_move, done, rewards)


def nekonoko_vector(
    games: int, players: int = 2, rules: Rules = None, seed: int | None = None
) -> VectorEnv:
    """Returns an environment that plays `games` games of Nekonoko at once.

    All of them have the same number of players and the same rule options. A seed fixes every deal
    and every roll. Without one, the first reset draws a seed.
    """
    return VectorEnv(nekonoko.Lockstep(games, players, seed=seed, rules=rules), seed is None)
