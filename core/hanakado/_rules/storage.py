# cython: annotation_typing=False, nonecheck=True
"""What the engine keeps in the state of every game: seats, options, viewer, ply and dice.

These defaults keep everything in the instance's dict, for a game in plain Python. `StructState`
replaces them for the games in Cython. No game writes any of these methods.

It is compiled, and `storage.pxd` has the C signatures.
"""

import json
from collections.abc import Hashable
from copy import deepcopy
from functools import cache
from typing import Any, Self, cast

from hanakado._facts import Facts
from hanakado._input.read import NO_ROLL, read_int
from hanakado._input.rulebook import Rulebook
from hanakado._move import Move
from hanakado._rules.plain_moves import PlainMove, PlainMoveWithDice


class Storage:
    """The memory of a state."""

    # A game in plain Python sets these. `Contract` says what they are.
    _FACTS = cast(Facts, None)
    _FIELDS = ()  # type: tuple[str, ...]
    _MOVE = cast("type[Move] | None", None)

    @property
    def player_count(self) -> int:
        """The number of players."""
        return self._seats()

    @property
    def ply(self) -> int:
        """The number of moves that have been made."""
        return self._ply()

    @property
    def dice(self) -> Any:
        """The dice of this turn. It is None before the roll, after the end, and without dice."""
        roll = self._roll()
        return None if roll == NO_ROLL else self._rulebook().rolls[roll]

    def _rulebook(self) -> Rulebook:
        if self._FACTS is None:
            raise TypeError(f"{type(self).__name__} is not the state of a game: it has no _FACTS")
        game: type = type(self)
        return _default_rulebook(game)

    def _configure(self, players: int, viewer: int) -> None:
        """Prepares a new state, which is then at ply 0 and has no dice."""
        self._stored_seats = players
        self._stored_viewer = viewer
        self._stored_ply = 0
        self._stored_roll = NO_ROLL

    def _read_rules(self, document: dict[str, Any]) -> None:
        """Stores the defaults, and then the `rules` of a caller's document."""
        options = self._rulebook().options
        self._stored_options = options.pack({}, self._stored_seats)  # They stay if the rest fails.
        self._stored_options = options.pack(document, self._stored_seats)

    def _seats(self) -> int:
        return self._stored_seats

    def _options(self) -> bytes:
        """Returns the bytes of the struct `Options`."""
        return self._stored_options

    def _rules(self) -> dict[str, Any]:
        """Returns the rule options, by name."""
        return self._rulebook().options.unpack(self._options(), self._seats())

    def _viewer(self) -> int:
        """Returns the seat that this view is for, NOBODY for an onlooker, or else FULL_STATE."""
        return self._stored_viewer

    def _ply(self) -> int:
        return self._stored_ply

    def _read_ply(self, document: dict[str, Any]) -> None:
        """Stores the `ply` of a caller's document, unless it follows from the position."""
        self._stored_ply = read_int(document.get("ply", 0), 0, self._FACTS.longest_log, "", "ply")

    def _count_move(self) -> None:
        self._stored_ply += 1

    def _roll(self) -> int:
        """Returns the index of the dice in the rulebook's `rolls`, or NO_ROLL."""
        return self._stored_roll

    def _set_roll(self, roll: int) -> None:
        self._stored_roll = roll

    def _copy(self) -> Self:
        """Returns a copy that may be changed."""
        copy = type(self).__new__(type(self))
        vars(copy).update(deepcopy(vars(self)))
        return copy

    def _key(self) -> Hashable:
        """Returns a hashable value that is equal for equal states."""
        position = json.dumps([getattr(self, name) for name in self._FIELDS], sort_keys=True)
        return position, self._seats(), self._options(), self._viewer(), self._ply(), self._roll()


def move_class_of(game: Storage | type[Storage]) -> type[Move]:
    """Returns the class of the moves of a game in plain Python."""
    return game._MOVE or (PlainMoveWithDice if game._FACTS.dice else PlainMove)


@cache
def _default_rulebook(game: type[Storage]) -> Rulebook:
    return Rulebook(game._FACTS, move_class_of(game), state_fields=("players", *game._FIELDS))
