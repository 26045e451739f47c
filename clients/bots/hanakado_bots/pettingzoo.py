"""Both games as PettingZoo AEC environments, where agents act one at a time.

It needs the extra `pettingzoo`. docs/learning.md lists what an observation holds.
"""

import operator
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from hanakado import Game, detective, nekonoko
from hanakado_bots._features import MAX_TOUCHES, features_of
from hanakado_bots._table import Rules, Table, random_seed, win_shares

__all__ = ["TOUCH_AGAIN", "detective_env", "nekonoko_env"]

# This action waits for another touch in Detective. It is the number after the last move id.
TOUCH_AGAIN = detective.FACTS.move_ids
_RENDER_MODES = ("ansi", "human")

_Observation = dict[str, Any]


def nekonoko_env(
    players: int = 2, *, rules: Rules = None, render_mode: str | None = None
) -> AECEnv[str, _Observation, Any]:
    """Returns Nekonoko as a PettingZoo environment, whose agents are `player_0` and so on.

    An action is a move id, and an illegal one raises `hanakado.Error`. The only reward is the win
    share, at the end of the game. `render_mode` is "ansi", "human" or None.
    """
    return OrderEnforcingWrapper(_Environment(nekonoko, players, rules, render_mode))


def detective_env(
    players: int = 2, *, rules: Rules = None, render_mode: str | None = None
) -> AECEnv[str, _Observation, Any]:
    """Returns Detective as a PettingZoo environment, whose agents are `player_0` and so on.

    An action is the move id of an answer, or `TOUCH_AGAIN`, which gives better readings but lets
    others answer first. An illegal action raises `hanakado.Error`. The only reward is the win
    share, at the end of the game. `render_mode` is "ansi", "human" or None.
    """
    return OrderEnforcingWrapper(_Environment(detective, players, rules, render_mode))


class _Environment(AECEnv[str, _Observation, Any]):  # type: ignore[misc]
    """Gives a `Table` the interface that PettingZoo asks for.

    Pickles hold the names of this class and of its attributes.
    """

    def __init__(self, game: Game, players: int, rules: Rules, render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise ValueError(f"render_mode must be one of {_RENDER_MODES}, not {render_mode!r}")
        # `reset` replaces this table. It checks the arguments, and it keeps the rules.
        self._table = Table(game, players, rules, seed=0)
        # The first reset makes it, so that copies from before then do not play the same games.
        self._seed_generator: Random | None = None
        self._is_game_of_touch = game.State.OFFERS.touch is not None
        self._action_count = game.FACTS.move_ids
        if self._is_game_of_touch:
            self._action_count += 1  # The last action is TOUCH_AGAIN.

        name = game.FACTS.id.replace("-", "_") + "_v0"
        self.metadata = {"name": name, "render_modes": [*_RENDER_MODES], "is_parallelizable": False}
        self.render_mode = render_mode
        agents = [f"player_{seat}" for seat in range(players)]
        self.possible_agents = agents
        self.action_spaces = {agent: spaces.Discrete(self._action_count) for agent in agents}
        self.observation_spaces = {agent: self._new_observation_space() for agent in agents}

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """Returns the space of an agent's observations."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """Returns the space of an agent's actions."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a new game. A seed fixes this game and those after it. `options` is ignored."""
        if seed is not None or self._seed_generator is None:
            self._seed_generator = Random(None if seed is None else operator.index(seed))
        game_seed = random_seed(self._seed_generator)
        rules = self._table.state.to_dict()["rules"]
        self._table = Table(self._table.game, len(self.possible_agents), rules, game_seed)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Any] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._table.seat]

    def observe(self, agent: str) -> _Observation:
        """Returns an agent's `observation` and `action_mask`. Out of turn, the mask is 0."""
        turn = self._table.turn(self.possible_agents.index(agent))
        action_mask = np.zeros(self._action_count, np.int8)
        if agent == self.agent_selection:
            action_mask[turn.view.legal_ids(turn.seat)] = 1
            if turn.feeling and turn.feeling.touches < MAX_TOUCHES:
                action_mask[TOUCH_AGAIN] = 1
        observation = np.array(features_of(turn), np.float32)
        return {"observation": observation, "action_mask": action_mask}

    def step(self, action: Any) -> None:
        """Takes an action for the selected agent. After the game, the action must be None."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if self._is_game_of_touch and action == TOUCH_AGAIN:
            self._table.act(None)
        else:
            self._table.act(operator.index(action))

        if self._table.state.finished:
            self._end_game()
        else:
            self.agent_selection = self.agents[self._table.seat]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """Shows an onlooker's view as text. The mode "human" prints it, and "ansi" returns it."""
        text = str(self._table.state.view(None))
        if self.render_mode == "human":
            print(text)
        return text if self.render_mode == "ansi" else None

    def close(self) -> None:
        """Does nothing, because the environment holds no resources."""

    def _new_observation_space(self) -> spaces.Space[Any]:
        feature_count = len(features_of(self._table.turn(0)))
        return spaces.Dict(
            observation=spaces.Box(0, 1, (feature_count,), np.float32),
            action_mask=spaces.Box(0, 1, (self._action_count,), np.int8),
        )

    def _end_game(self) -> None:
        shares = win_shares(self._table.state.score())
        self.rewards = dict(zip(self.agents, shares, strict=True))
        self.terminations = dict.fromkeys(self.agents, True)
        self._accumulate_rewards()
