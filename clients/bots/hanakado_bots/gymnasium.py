"""This module offers Nekonoko as a Gymnasium environment, where one learner plays against bots.

It needs the extra `gymnasium`. docs/learning.md shows how to train MaskablePPO on it.
"""

import operator
from random import Random
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import Env, spaces
from gymnasium.envs.registration import EnvSpec
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from hanakado import MAX_SEED, Error, nekonoko
from hanakado_bots._builtin import BadBot, builtin_bot
from hanakado_bots._table import Rules, Table, win_shares

__all__ = ["NekonokoEnv", "nekonoko_gym"]

_Observation = NDArray[np.float32]
_Info = dict[str, Any]


class NekonokoEnv(Env[_Observation, SupportsIndex]):
    """One learner plays Nekonoko here, and a built-in bot takes every other seat.

    `nekonoko_gym` makes one. Pickles hold the names of this class and of its attributes.
    """

    def __init__(self, players: int, opponent: str, rules: Rules) -> None:
        example = nekonoko.new(players, rules=rules)
        _check_opponent(opponent)
        self._players = len(example.players)
        self._opponent = opponent
        self._rules = example.to_dict()["rules"]
        self._table: Table | None = None  # It is None unless a game is under way.
        self._seat = self._draw_seat()

        self.action_space = spaces.Discrete(nekonoko.FACTS.move_ids)
        self.observation_space = spaces.Box(0, 1, _observe(example, 0).shape, np.float32)
        # With a spec, Gymnasium's checker and wrappers can make more environments like this one.
        arguments = {"players": self._players, "opponent": opponent, "rules": self._rules}
        self.spec = EnvSpec("Nekonoko-v0", f"{__name__}:nekonoko_gym", kwargs=arguments)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, _Info]:
        """Starts a game with the learner in the next seat, and plays up to the learner's turn.

        A seed fixes the seat, this game and those after it. `options` is ignored.
        """
        super().reset(seed=seed)
        self._seat = (self._seat + 1) % self._players if seed is None else self._draw_seat()
        self._table = Table(nekonoko, self._players, self._rules, self._draw_seed())
        self._play_opponents(self._table)
        return _observe(self._table.state, self._seat), {"seat": self._seat}

    def step(self, action: SupportsIndex) -> tuple[_Observation, float, bool, bool, _Info]:
        """Makes the learner's move, and plays on until the learner's next turn or the end.

        The only reward is the learner's win share, at the end. An illegal move loses the game at
        once, and the info's `illegal_move` then says why it was illegal.
        """
        table = self._table
        if table is None:
            raise ResetNeeded("no game is under way: call reset() first")
        seat = self._seat
        info: _Info = {"seat": seat}
        try:
            table.act(operator.index(action))
        except Error as error:
            info["illegal_move"] = error.detail
        else:
            self._play_opponents(table)

        reward = win_shares(table.state.score())[seat] if table.state.finished else 0.0
        terminated = table.state.finished or "illegal_move" in info
        if terminated:
            self._table = None
        return _observe(table.state, seat), reward, terminated, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns whether each move id is legal now. None is legal between two games."""
        mask = np.zeros(nekonoko.FACTS.move_ids, np.bool_)
        if self._table is not None:
            mask[self._table.state.legal_ids()] = True
        return mask

    def _play_opponents(self, table: Table) -> None:
        # The bot is made again each time, so that `np_random` is the only source of chance.
        bot = builtin_bot(nekonoko, self._opponent, Random(self._draw_seed()))
        while not table.state.finished and table.seat != self._seat:
            table.ask(bot)

    def _draw_seat(self) -> int:
        return int(self.np_random.integers(self._players))

    def _draw_seed(self) -> int:
        return int(self.np_random.integers(MAX_SEED, endpoint=True))


def _check_opponent(name: str) -> None:
    try:
        builtin_bot(nekonoko, str(name), Random())
    except BadBot as error:
        examples = "such as 'greedy' or 'search=500'"
        raise BadBot(f"opponent must name a built-in bot, {examples}, not {name!r}") from error


def _observe(state: nekonoko.State, seat: int) -> _Observation:
    """Returns the features of the seat's view, followed by those of each move."""
    view = state.view(seat)
    return np.concatenate([view.features(seat), *view.move_features(seat)], dtype=np.float32)


def nekonoko_gym(players: int = 2, opponent: str = "greedy", rules: Rules = None) -> NekonokoEnv:
    """Returns Nekonoko as a Gymnasium environment for one learner.

    The built-in bot that `opponent` names takes the other seats. An action is a move id, and
    `action_masks()` says which are legal.
    """
    return NekonokoEnv(players, opponent, rules)
