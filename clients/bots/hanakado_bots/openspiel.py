"""Nekonoko for OpenSpiel: importing this registers `hanakado_nekonoko`. Needs `[openspiel]`.

docs/learning.md has its parameters. Each roll is a chance node, and returns sum to 0.
"""

from functools import partial
from typing import Any

import numpy as np
import pyspiel

from hanakado import MAX_SEED, nekonoko
from hanakado_bots._table import win_shares

__all__: list[str] = []

_FACTS = nekonoko.FACTS
_DEFAULTS = {name: option.default for name, option in _FACTS.options.items()}
_TABLES = [name for name, option in _FACTS.options.items() if option.kind == "table"]
_PARAMETERS = {
    "players": 2,
    "seed": 0,
    "long_seed": "",  # in place of `seed`, since OpenSpiel's integers have 32 bits
    "chance_deal": False,
    **_DEFAULTS,
    **{name: " ".join(map(str, _DEFAULTS[name])) for name in _TABLES},
}
_ROLLS = nekonoko.new(2, roll=False).chance_outcomes()
_CHANCE_OUTCOMES = [(action, chance) for action, (_, chance) in enumerate(_ROLLS)]

_DEALING_NODES = 6  # whose outcomes are the digits of a seed, in base 24

_type = partial(
    pyspiel.GameType,
    short_name="hanakado_nekonoko",
    long_name=_FACTS.name,
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    utility=pyspiel.GameType.Utility.ZERO_SUM,
    reward_model=pyspiel.GameType.RewardModel.TERMINAL,
    min_num_players=_FACTS.min_players,
    max_num_players=_FACTS.max_players,
    provides_information_state_string=True,
    provides_information_state_tensor=False,
    provides_observation_string=True,
    provides_observation_tensor=True,
    parameter_specification=_PARAMETERS,
)
_OPEN = _type(information=pyspiel.GameType.Information.PERFECT_INFORMATION)
_HIDING = _type(information=pyspiel.GameType.Information.IMPERFECT_INFORMATION)


class _Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, parameters: dict[str, Any] | None = None) -> None:
        given = _PARAMETERS | (parameters or {})
        rules = {name: given[name] for name in _DEFAULTS}
        rules |= {name: [int(points) for points in given[name].split()] for name in _TABLES}
        players = given["players"]
        self.seed = int(given["long_seed"] or given["seed"])
        self.deal = partial(nekonoko.new, players, rules=rules, roll=False)
        self.start = self.deal(seed=self.seed)
        self.dealing_nodes = _DEALING_NODES * given["chance_deal"]
        info = pyspiel.GameInfo(
            num_distinct_actions=_FACTS.move_ids,
            max_chance_outcomes=len(_ROLLS),
            num_players=players,
            min_utility=-1 / (players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=sum(player["kittens"] for player in self.start.players),
        )
        super().__init__(_HIDING if rules["hidden_holdings"] else _OPEN, info, given)

    def __reduce__(self) -> tuple[Any, ...]:
        return _Game, (self.get_parameters(),)  # pyspiel's own would skip __init__

    def new_initial_state(self) -> "_State":
        return _State(self)

    def max_chance_nodes_in_history(self) -> int:
        return int(self.max_game_length() + self.dealing_nodes)

    def make_py_observer(self, kind: Any = None, parameters: Any = None) -> "_Observer":
        if not isinstance(kind, pyspiel.IIGObservationType):
            kind = pyspiel.IIGObservationType(perfect_recall=False)
        return _Observer(self.start, kind)


class _State(pyspiel.State):  # type: ignore[misc]
    """`position` is the hanakado.nekonoko.State within."""

    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self.position = game.start
        self._nodes_left, self._seed = game.dealing_nodes, game.seed
        self._deal = game.deal

    def current_player(self) -> Any:
        if self.position.finished:
            return pyspiel.PlayerId.TERMINAL
        return self.position.to_move[0] if self.position.dice else pyspiel.PlayerId.CHANCE

    def is_terminal(self) -> bool:
        return self.position.finished

    def chance_outcomes(self) -> list[tuple[int, float]]:
        return list(_CHANCE_OUTCOMES)

    def returns(self) -> list[float]:
        players = self.num_players()
        if not self.position.finished:
            return [0.0] * players
        shares = win_shares(self.position.score())
        return [(share * players - 1) / (players - 1) for share in shares]

    def resample_from_infostate(self, player: int, sampler: Any) -> Any:
        """Hidden holdings follow from the history, which OpenSpiel's players never forget."""
        return self.clone()

    def _legal_actions(self, player: int) -> list[int]:
        return self.position.legal_ids(player)

    def _apply_action(self, action: int) -> None:
        if self.position.dice:
            self.position = self.position.apply(action, roll=False)
            return
        rolled = self.position.roll((action // 6 + 1, action % 6 + 1))
        if not self._nodes_left:
            self.position = rolled
            return
        self._nodes_left -= 1
        self._seed = (self._seed * len(_ROLLS) + int(action)) % (MAX_SEED + 1)
        self.position = self._deal(seed=self._seed)

    def _action_to_string(self, player: int, action: int) -> str:
        if self._nodes_left:
            return f"shuffle {action}"
        if player == pyspiel.PlayerId.CHANCE:
            return "roll {} and {}".format(*_ROLLS[action][0])
        move = self.position.validate(action).move
        return f"move {action}: {move}" if move else f"move {action}"

    def __str__(self) -> str:
        return str(self.position)


class _Observer:
    """The field is public. Only hidden holdings are private."""

    def __init__(self, start: nekonoko.State, kind: Any) -> None:
        self._kind = kind
        # As the game's type says, an information state has no tensor.
        self.tensor = None if kind.perfect_recall else np.zeros(len(start.features()), np.float32)
        self.dict = {} if self.tensor is None else {"observation": self.tensor}

    def _known(self, position: nekonoko.State, player: int) -> nekonoko.State:
        if self._kind.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            return position
        is_own = self._kind.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER
        return position.view(player if is_own else None)

    def set_from(self, state: _State, player: int) -> None:
        if self.tensor is not None:
            self.tensor[:] = self._known(state.position, player).features(player)
            if not self._kind.public_info:
                public = np.asarray(state.position.view(None).features(player))
                self.tensor[self.tensor == public] = 0

    def string_from(self, state: _State, player: int) -> str:
        known = str(self._known(state.position, player))
        if not self._kind.public_info:
            public = str(state.position.view(None)).splitlines()
            return "\n".join(line for line in known.splitlines() if line not in public)
        return str(state.history_str()) if self._kind.perfect_recall else known


pyspiel.register_game(_OPEN, _Game)
