"""Importing this module registers Nekonoko with OpenSpiel, under the name `hanakado_nekonoko`.

It needs the extra `openspiel`. docs/learning.md lists the game's parameters. Each roll is a chance
node, and the returns of a game add up to 0.
"""

from functools import partial
from typing import Any

import numpy as np
import pyspiel

from hanakado import MAX_SEED, nekonoko
from hanakado_bots._table import win_shares

__all__: list[str] = []

_FACTS = nekonoko.FACTS

# A chance action is an index into this list. Each item is a roll with its probability.
_ROLLS = nekonoko.new(2, roll=False).chance_outcomes()
_CHANCE_OUTCOMES = [(action, probability) for action, (_, probability) in enumerate(_ROLLS)]
_D6_FACES = 6

# A deal by chance starts a game with this many more chance nodes. They have the same 24 outcomes
# as a roll, and each outcome is one base-24 digit of the seed that deals the board.
_DEALING_NODES = 6
# OpenSpiel fills in every default, so only a value can say that no seed was given.
_NO_SEED = -1


def _default_parameters() -> dict[str, Any]:
    parameters: dict[str, Any] = {
        "players": 2,
        "seed": _NO_SEED,
        "long_seed": "",  # OpenSpiel's integers have 32 bits, so a larger seed is given as text.
        "chance_deal": False,
    }
    for name, option in _FACTS.options.items():
        if option.kind == "table":  # A parameter cannot be a list, so the list is given as text.
            parameters[name] = " ".join(str(points) for points in option.default)
        else:
            parameters[name] = option.default
    return parameters


def _rules_from(parameters: dict[str, Any]) -> dict[str, Any]:
    rules = {}
    for name, option in _FACTS.options.items():
        if option.kind == "table":
            rules[name] = [int(points) for points in parameters[name].split()]
        else:
            rules[name] = parameters[name]
    return rules


def _game_type(information: Any) -> Any:
    return pyspiel.GameType(
        short_name="hanakado_nekonoko",
        long_name=_FACTS.name,
        dynamics=pyspiel.GameType.Dynamics.SEQUENTIAL,
        chance_mode=pyspiel.GameType.ChanceMode.EXPLICIT_STOCHASTIC,
        information=information,
        utility=pyspiel.GameType.Utility.ZERO_SUM,
        reward_model=pyspiel.GameType.RewardModel.TERMINAL,
        min_num_players=_FACTS.min_players,
        max_num_players=_FACTS.max_players,
        provides_information_state_string=True,
        provides_information_state_tensor=False,
        provides_observation_string=True,
        provides_observation_tensor=True,
        parameter_specification=_default_parameters(),
    )


_PERFECT_INFORMATION_TYPE = _game_type(pyspiel.GameType.Information.PERFECT_INFORMATION)
_IMPERFECT_INFORMATION_TYPE = _game_type(pyspiel.GameType.Information.IMPERFECT_INFORMATION)


class _Game(pyspiel.Game):  # type: ignore[misc]
    """Offers Nekonoko to OpenSpiel. Pickles hold its name, so do not rename it."""

    def __init__(self, parameters: dict[str, Any] | None = None) -> None:
        parameters = _default_parameters() | (parameters or {})
        if parameters["seed"] == _NO_SEED:
            # The game's string then says how it deals, and does not depend on any default.
            parameters["seed"] = 0
            parameters["chance_deal"] |= not parameters["long_seed"]
        rules = _rules_from(parameters)
        players = parameters["players"]
        self.seed = int(parameters["long_seed"] or parameters["seed"])
        if parameters["long_seed"]:
            # A serialised state holds the parameters as text, in which OpenSpiel reads plain digits
            # as a 32-bit integer. An underscore keeps the seed as text, so 5 is written as 0_005.
            parameters["long_seed"] = f"{self.seed:05_}"
        self.deal = partial(nekonoko.new, players, rules=rules, roll=False)
        self.start: nekonoko.State = self.deal(seed=self.seed)
        self.dealing_nodes = _DEALING_NODES if parameters["chance_deal"] else 0
        info = pyspiel.GameInfo(
            num_distinct_actions=_FACTS.move_ids,
            max_chance_outcomes=len(_ROLLS),
            num_players=players,
            min_utility=-1 / (players - 1),
            max_utility=1.0,
            utility_sum=0.0,
            max_game_length=sum(player["kittens"] for player in self.start.players),
        )
        has_secrets = rules["hidden_holdings"]
        game_type = _IMPERFECT_INFORMATION_TYPE if has_secrets else _PERFECT_INFORMATION_TYPE
        super().__init__(game_type, info, parameters)

    def __reduce__(self) -> tuple[Any, ...]:
        # OpenSpiel's own pickling would skip `__init__`, and so lose the attributes that it sets.
        return _Game, (self.get_parameters(),)

    def new_initial_state(self) -> "_State":
        """Returns the state before the first chance node."""
        return _State(self)

    def max_chance_nodes_in_history(self) -> int:
        """Returns the most chance nodes in a game: a roll for each move, and any dealing nodes."""
        return int(self.max_game_length() + self.dealing_nodes)

    def make_py_observer(self, kind: Any = None, parameters: Any = None) -> "_Observer":
        """Returns an observer for an `IIGObservationType`, or by default for what one seat sees."""
        if not isinstance(kind, pyspiel.IIGObservationType):
            kind = pyspiel.IIGObservationType(perfect_recall=False)
        return _Observer(kind, feature_count=len(self.start.features()))


class _State(pyspiel.State):  # type: ignore[misc]
    """This OpenSpiel state wraps a `nekonoko.State`, which it keeps in the attribute `position`.

    OpenSpiel serialises a state with the names of its attributes, so they must not change.
    """

    def __init__(self, game: _Game) -> None:
        super().__init__(game)
        self.position = game.start
        self._nodes_left = game.dealing_nodes  # This counts the dealing nodes still to come.
        self._seed = game.seed
        self._deal = game.deal

    def current_player(self) -> Any:
        """Returns the seat to move, or OpenSpiel's id for a chance node or a finished game."""
        if self.position.finished:
            return pyspiel.PlayerId.TERMINAL
        if self.position.dice is None:
            return pyspiel.PlayerId.CHANCE
        return self.position.to_move[0]

    def is_terminal(self) -> bool:
        """Returns whether the game is over."""
        return self.position.finished

    def chance_outcomes(self) -> list[tuple[int, float]]:
        """Returns each chance action with its probability. They are the same at every node."""
        return list(_CHANCE_OUTCOMES)

    def returns(self) -> list[float]:
        """Returns the seats' win shares, scaled so that they add up to 0 and a sole winner gets 1.

        They are all 0 until the game is over.
        """
        players = self.num_players()
        if not self.position.finished:
            return [0.0] * players
        shares = win_shares(self.position.score())
        return [(share * players - 1) / (players - 1) for share in shares]

    def resample_from_infostate(self, player: int, sampler: Any) -> Any:
        """Returns a copy of this state, which is the only one that fits what a player knows.

        OpenSpiel's players remember the whole history, and the hidden holdings follow from it.
        """
        return self.clone()

    def _legal_actions(self, player: int) -> list[int]:
        return self.position.legal_ids(player)

    def _apply_action(self, action: int) -> None:
        if self.position.dice is not None:
            self.position = self.position.apply(action, roll=False)
            return
        # `roll` is called at a dealing node too, because it refuses an action that is out of range.
        d4_index, d6_index = divmod(action, _D6_FACES)
        rolled = self.position.roll((d4_index + 1, d6_index + 1))
        if self._nodes_left:
            self._add_seed_digit(int(action))
        else:
            self.position = rolled

    def _add_seed_digit(self, digit: int) -> None:
        """Appends a dealing node's outcome to the seed, and deals the board again from it."""
        self._nodes_left -= 1
        self._seed = (self._seed * len(_ROLLS) + digit) % (MAX_SEED + 1)
        self.position = self._deal(seed=self._seed)

    def _action_to_string(self, player: int, action: int) -> str:
        if self._nodes_left:
            return f"shuffle {action}"
        if player == pyspiel.PlayerId.CHANCE:
            dice, _ = _ROLLS[action]
            return f"roll {dice.d4} and {dice.d6}"
        move = self.position.validate(action).move
        return f"move {action}: {move}" if move else f"move {action}"

    def __str__(self) -> str:
        return str(self.position)


class _Observer:
    """An observer gives OpenSpiel what a seat knows, as a tensor and as text.

    Hidden holdings are the only private information. Everything else is public.
    """

    def __init__(self, observation_type: Any, feature_count: int) -> None:
        self._type = observation_type
        # An observation with perfect recall is an information state. The game's type says that an
        # information state has no tensor.
        self.tensor = None if self._type.perfect_recall else np.zeros(feature_count, np.float32)
        self.dict = {} if self.tensor is None else {"observation": self.tensor}

    def set_from(self, state: _State, player: int) -> None:
        """Fills `tensor` with a seat's features. Public ones are 0 unless they were asked for."""
        if self.tensor is None:
            return
        self.tensor[:] = self._visible_part(state.position, player).features(player)
        if not self._type.public_info:
            public_features = np.asarray(state.position.view(None).features(player))
            self.tensor[self.tensor == public_features] = 0

    def string_from(self, state: _State, player: int) -> str:
        """Returns what a seat knows as text. With perfect recall, that is the game's history."""
        text = str(self._visible_part(state.position, player))
        if not self._type.public_info:
            public_lines = str(state.position.view(None)).splitlines()
            return "\n".join(line for line in text.splitlines() if line not in public_lines)
        if self._type.perfect_recall:
            return str(state.history_str())
        return text

    def _visible_part(self, full_state: nekonoko.State, seat: int) -> nekonoko.State:
        """Returns the state with the holdings of all seats, of one seat or of none."""
        if self._type.private_info == pyspiel.PrivateInfoType.ALL_PLAYERS:
            return full_state
        if self._type.private_info == pyspiel.PrivateInfoType.SINGLE_PLAYER:
            return full_state.view(seat)
        return full_state.view(None)


pyspiel.register_game(_PERFECT_INFORMATION_TYPE, _Game)
