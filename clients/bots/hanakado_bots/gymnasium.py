"""Offers Nekonoko as a Gymnasium environment, where one learner plays against bots.

It needs the extra `gymnasium`. Importing it registers `Nekonoko-v0`. docs/learning.md shows how to
train MaskablePPO on it.
"""

import operator
from random import Random
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import Env, register, spaces
from gymnasium.envs.registration import EnvSpec
from gymnasium.error import ResetNeeded
from numpy.typing import NDArray

from hanakado import MAX_SEED, IllegalMove, nekonoko
from hanakado_bots._builtin import BadBot, builtin_bot
from hanakado_bots._move_space import WALKS, MoveSpace
from hanakado_bots._table import Rules, Table, win_shares

__all__ = ["NekonokoEnv", "nekonoko_gym"]

_Observation = NDArray[np.float32]
_Info = dict[str, Any]
_ID, _ENTRY_POINT = "Nekonoko-v0", f"{__name__}:nekonoko_gym"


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
        self._table: Table[nekonoko.State] | None = None  # It is None unless a game is under way.
        # Nothing is drawn before the first reset, or all copies would play the same games.
        self._seat: int | None = None

        self.action_space = MoveSpace()
        self.observation_space = spaces.Box(0, 1, _observe(example, 0).shape, np.float32)
        # With a spec, Gymnasium's checker and wrappers can make more environments like this one.
        arguments = {"players": self._players, "opponent": opponent, "rules": self._rules}
        self.spec = EnvSpec(_ID, _ENTRY_POINT, kwargs=arguments)

    def __setstate__(self, attributes: dict[str, Any]) -> None:
        vars(self).update(attributes)
        if not isinstance(self.action_space, MoveSpace):  # Release 1 pickled a plain `Discrete`.
            stored_space, self.action_space = self.action_space, MoveSpace()
            vars(self.action_space).update(vars(stored_space))

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[_Observation, _Info]:
        """Starts a game with the learner in the next seat, and plays up to the learner's turn.

        A seed fixes the seat, this game and those after it. `options` is ignored.
        """
        super().reset(seed=seed)
        if seed is None and self._seat is not None:
            self._seat = (self._seat + 1) % self._players
        else:
            self._seat = int(self.np_random.integers(self._players))
        self._table = Table(nekonoko, self._players, self._rules, self._draw_seed())
        self._play_opponents(self._table)
        return _observe(self._table.state, self._seat), self._info()

    def step(self, action: SupportsIndex) -> tuple[_Observation, float, bool, bool, _Info]:
        """Makes the learner's move, and plays on until the learner's next turn or the end.

        The only reward is the learner's win share, at the end. An illegal move raises
        `hanakado.Error`, and changes nothing.
        """
        table, seat = self._table, self._seat
        if table is None or seat is None:
            raise ResetNeeded("no game is under way: call reset() first")
        try:
            table.act(operator.index(action))
        except IllegalMove as error:
            error.add_note('Choose among the moves that info["action_mask"] allows.')
            raise
        self._play_opponents(table)

        terminated = table.state.finished
        reward = win_shares(table.state.score())[seat] if terminated else 0.0
        if terminated:
            self._table = None
        return _observe(table.state, seat), reward, terminated, False, self._info()

    def action_masks(self) -> NDArray[np.bool_]:
        """Returns whether each move id is legal now.

        Between two games it allows the walks, because a vector environment asks for an action then.
        """
        if self._table is None:
            return WALKS.copy()
        mask = np.zeros(nekonoko.FACTS.move_ids, np.bool_)
        mask[self._table.state.legal_ids()] = True
        return mask

    def _info(self) -> _Info:
        return {"seat": self._seat, "action_mask": self.action_masks().astype(np.int8)}

    def _play_opponents(self, table: Table[nekonoko.State]) -> None:
        # The bot is made again each time, so that `np_random` is the only source of chance.
        bot = builtin_bot(nekonoko, self._opponent, Random(self._draw_seed()))
        while not table.state.finished and table.seat != self._seat:
            table.ask(bot)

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


def nekonoko_gym(
    players: int = 2, opponent: str = "greedy", rules: Rules = None, render_mode: None = None
) -> NekonokoEnv:
    """Returns Nekonoko as a Gymnasium environment for one learner.

    The built-in bot that `opponent` names takes the other seats. An action is a move id, and
    `action_masks()` says which are legal. The environment does not render.
    """
    if render_mode is not None:  # After a TypeError, Stable-Baselines3 tries again without a mode.
        raise TypeError(f"render_mode must be None, not {render_mode!r}")
    return NekonokoEnv(players, opponent, rules)


register(_ID, _ENTRY_POINT)
