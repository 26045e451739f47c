"""Nekonoko for OpenSpiel: importing this registers `hanakado_nekonoko`. Needs `[openspiel]`.

The parameters are `players`, the `seed` that lays the field, and the rule options, whose tables
are written with spaces, as in "0 1 2 4 4". Each roll is a chance node. Returns sum to 0.
"""

from typing import Any

import numpy as np
import pyspiel

from hanakado import nekonoko
from hanakado_bots._features import nekonoko_features
from hanakado_bots._table import Turn, win_shares

__all__: list[str] = []

_FACTS = nekonoko.FACTS
_DEFAULTS = {name: option.default for name, option in _FACTS.options.items()}
_TABLES = [name for name, option in _FACTS.options.items() if option.kind == "table"]
_PARAMETERS = {
    "players": 2,
    "seed": 0,
    **_DEFAULTS,
    **{name: " ".join(map(str, _DEFAULTS[name])) for name in _TABLES},
}
_ROLLS = nekonoko.new(2, roll=False).chance_outcomes()
_CHANCE_OUTCOMES = [(action, chance) for action, (_, chance) in enumerate(_ROLLS)]

_TYPE = pyspiel.GameType(
    short_name="hanakado_nekonoko",
    long_name=_FACTS.name,
    dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
    chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
    # Hidden holdings too: they follow from the history, which OpenSpiel's players never forget.
    information=pyspiel.GameType.Information.PERFECT_INFORMATION,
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


class _Game(pyspiel.Game):  # type: ignore[misc]
    def __init__(self, parameters: dict[str, Any] | None = None) -> None:
        given = _PARAMETERS | (parameters or {})
        rules = {name: given[name] for name in _DEFAULTS}
        rules |= {name: [int(points) for points in given[name].split()] for name in _TABLES}
        players = given["players"]
        self.start = nekonoko.new(players, seed=given["seed"], rules=rules, roll=False)
        info = pyspiel.GameInfo(
            num_distinct_actions=_FACTS.move_ids,
            max_chance_outcomes=len(_ROLLS),
            num_players=players,
            min_utility=-1 / (players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=sum(player["kittens"] for player in self.start.to_dict()["players"]),
        )
        super().__init__(_TYPE, info, given)

    def __reduce__(self) -> tuple[Any, ...]:
        return _Game, (self.get_parameters(),)  # pyspiel's own would skip __init__

    def new_initial_state(self) -> "_State":
        return _State(self)

    def max_chance_nodes_in_history(self) -> int:
        return int(self.max_game_length())

    def make_py_observer(self, kind: Any = None, parameters: Any = None) -> "_Observer":
        return _Observer(self.start, remembers=bool(getattr(kind, "perfect_recall", False)))


class _State(pyspiel.State):  # type: ignore[misc]
    """`position` is the hanakado.nekonoko.State within."""

    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self.position = game.start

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

    def _legal_actions(self, player: int) -> list[int]:
        return self.position.legal_ids(player)

    def _apply_action(self, action: int) -> None:
        if self.position.dice:
            self.position = self.position.apply(action, roll=False)
        else:
            self.position = self.position.roll((action // 6 + 1, action % 6 + 1))

    def _action_to_string(self, player: int, action: int) -> str:
        if player == pyspiel.PlayerId.CHANCE:
            return "roll {} and {}".format(*_ROLLS[action][0])
        move = self.position.validate(action).move
        return f"move {action}: {move}" if move else f"move {action}"

    def __str__(self) -> str:
        return str(self.position)


class _Observer:
    def __init__(self, start: nekonoko.State, remembers: bool) -> None:
        self._remembers = remembers
        size = len(nekonoko_features(Turn(0, start)))
        self.tensor = np.zeros(size, np.float32)
        self.dict = {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        self.tensor[:] = nekonoko_features(Turn(player, state.position.view(player)))

    def string_from(self, state: _State, player: int) -> str:
        return str(state.history_str() if self._remembers else state.position.view(player))


pyspiel.register_game(_TYPE, _Game)
