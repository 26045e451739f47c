"""What a game declares about itself, as data. The build reads it too, and tells it to C."""

from copy import deepcopy
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

FORMAT_VERSION = 1
MAX_SEED = 2**53 - 1  # the most that JavaScript holds exactly

Source = Literal["publisher", "secondary", "assumed"]


class Idle(NamedTuple):
    """An option changes nothing while `setting`, another option or "players", is in `values`."""

    setting: str
    values: tuple[Any, ...]
    entries: tuple[int, ...] = ()  # where only these entries of a table are idle, counted from 1


@dataclass(frozen=True)
class Option:
    """A rule that a state may set. A table is as long as its default, which may go by the number
    of players: a dict such as `{"2": [4, 2]}`."""

    kind: Literal["points", "table", "choice", "flag"]
    default: Any
    source: Source
    description: str
    choices: tuple[str, ...] = ()
    most: int = 100  # of points, alone or in a table; a byte holds them
    largest_first: bool = False  # a table that is read in any order
    added_later: bool = False  # written only when it is set, so that old requests gain no field
    part: str | None = None  # of a score, that it bears on; None if it bears on play alone
    idle: tuple[Idle, ...] = ()

    def default_for(self, players: int) -> Any:
        return self.default[str(players)] if isinstance(self.default, dict) else self.default

    @property
    def lengths(self) -> list[int]:
        """That a table can have."""
        tables = self.default.values() if isinstance(self.default, dict) else [self.default]
        return sorted(map(len, tables))

    @property
    def _bytes(self) -> int:
        """In C. A table starts with a 0, so that a count is its index."""
        return 1 + self.lengths[-1] if self.kind == "table" else 1


class Limit(NamedTuple):
    """The range of an argument, ends included."""

    low: Any
    high: Any
    default: Any = None


@dataclass(frozen=True, kw_only=True)
class Facts:
    id: str
    short_name: str  # of its package, and on the command line
    name: str
    name_ja: str
    how_to_play: str
    example_sheet: dict[str, Any]
    min_players: int
    max_players: int

    chance: bool  # it has dice, besides the deal
    secrets: bool  # a view may hide something
    simultaneous: bool  # several seats may be to move at once
    longest_log: int  # no game has more moves
    move_ids: int  # they run from 0 to one less than this

    options: dict[str, Option]
    # Why a move is illegal, first reason first. Braces take a state's fields, among others.
    reasons: dict[str, str]
    words: dict[str, tuple[str, ...]] = field(default_factory=dict)
    limits: dict[str, Limit] = field(default_factory=dict)

    @property
    def longest_replay(self) -> int:
        """The most moves that one `replay` reads."""
        return max(self.longest_log, 24)

    def describe(self) -> dict[str, Any]:
        """The game's names, player counts and rule options, with each default's source."""
        rules = {
            name: {"default": deepcopy(o.default), "source": o.source, "description": o.description}
            for name, o in self.options.items()
        }
        names = ("id", "name", "name_ja", "min_players", "max_players")
        return {**{name: getattr(self, name) for name in names}, "rules": rules}

    def _as_pxd(self) -> str:
        """The game's `_facts.pxd`, so that no order or size is written twice."""
        enums = {
            "": [f"MAX_PLAYERS = {self.max_players}", f"MOVE_IDS = {self.move_ids}"],
            "Reason": [*self.reasons, "legal"],
            **{name.title(): list(words) for name, words in self.words.items()},
        }
        struct = "cdef struct Options:\n"
        for name, option in self.options.items():
            struct += f"    unsigned char {name}{f'[{option._bytes}]' * (option.kind == 'table')}\n"
            if option.choices:
                enums[name.title()] = [f"{name}_{word}" for word in (*option.choices, "choices")]
        return struct + "".join(
            f"cdef enum {name}:\n    {', '.join(members).upper()}\n"
            for name, members in enums.items()
        )
