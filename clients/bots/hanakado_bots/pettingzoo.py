"""Both games as PettingZoo AEC environments. Needs the extra `pettingzoo`."""

from collections.abc import Callable
from operator import index
from random import Random
from typing import Any

import numpy as np
from gymnasium import spaces
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from hanakado import Game, detective, nekonoko
from hanakado_bots._features import MAX_TOUCHES, detective_features, nekonoko_features
from hanakado_bots._table import Rules, Table, Turn, win_shares

__all__ = ["TOUCH_AGAIN", "detective_env", "nekonoko_env"]

TOUCH_AGAIN = detective.FACTS.move_ids
_RENDER_MODES = ("ansi", "human")

_Observation = dict[str, Any]


def nekonoko_env(
    players: int = 2, *, rules: Rules = None, render_mode: str | None = None
) -> AECEnv[str, _Observation, Any]:
    """Actions are move ids. The only reward is the share of the win, at the end."""
    return OrderEnforcingWrapper(
        _Environment(nekonoko, nekonoko_features, players, rules, render_mode)
    )


def detective_env(
    players: int = 2, *, rules: Rules = None, render_mode: str | None = None
) -> AECEnv[str, _Observation, Any]:
    """Actions are code ids, and TOUCH_AGAIN for a better reading and a later place."""
    return OrderEnforcingWrapper(
        _Environment(detective, detective_features, players, rules, render_mode)
    )


class _Environment(AECEnv[str, _Observation, Any]):  # type: ignore[misc]
    def __init__(
        self,
        game: Game,
        features: Callable[[Turn], list[float]],
        players: int,
        rules: Rules,
        render_mode: str | None,
    ) -> None:
        super().__init__()
        if render_mode not in (None, *_RENDER_MODES):
            raise ValueError(f"render_mode must be one of {_RENDER_MODES}, not {render_mode!r}")
        self._table = Table(game, players, rules, 0)
        self._rules = rules
        self._features = features
        self._may_wait = "touches" in game.FACTS.limits
        self._actions = actions = game.FACTS.move_ids + self._may_wait
        self._seeds = Random()
        name = game.FACTS.id.replace("-", "_") + "_v0"
        self.metadata = {"name": name, "render_modes": [*_RENDER_MODES], "is_parallelizable": False}
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        size = len(features(self._table.turn(0)))
        self.action_spaces = {agent: spaces.Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, (size,), np.float32),
                action_mask=spaces.Box(0, 1, (actions,), np.int8),
            )
            for agent in self.possible_agents
        }

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._seeds.seed(index(seed))
        players, deal = len(self.possible_agents), self._seeds.getrandbits(53)
        self._table = Table(self._table.game, players, self._rules, deal)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, Any] = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self._table.seat]

    def observe(self, agent: str) -> _Observation:
        turn = self._table.turn(self.possible_agents.index(agent))
        mask = np.zeros(self._actions, np.int8)
        if agent == self.agent_selection:
            mask[turn.view.legal_ids(turn.seat)] = 1
            if turn.feeling and turn.feeling.touches < MAX_TOUCHES:
                mask[TOUCH_AGAIN] = 1
        return {"observation": np.array(self._features(turn), np.float32), "action_mask": mask}

    def step(self, action: Any) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        waits = self._may_wait and action == TOUCH_AGAIN
        self._table.act(None if waits else index(action))
        if self._table.state.finished:
            shares = win_shares(self._table.state.score())
            self.rewards = dict(zip(self.agents, shares, strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        else:
            self.agent_selection = self.agents[self._table.seat]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        picture = str(self._table.state.view(None))
        if self.render_mode == "human":
            print(picture)
        return picture if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""
