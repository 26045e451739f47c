"""The classes with which a game declares its names, traits, rule options and limits."""

from copy import deepcopy
from dataclasses import dataclass, field
from itertools import product
from typing import Any, Literal, NamedTuple

FORMAT_VERSION = 1
MAX_SEED = 2**53 - 1  # JavaScript holds no larger integer exactly.
LANGUAGES = ("en", "ja")  # The first is the default.
MAX_NAME_LENGTH = 40
LEVELS = range(1, 6)  # A bot plays at one of these levels. The last is the strongest.
_MOST_POINTS = 1_000_000
_MOST_IN_A_BYTE = 255

Source = Literal["publisher", "secondary", "assumed"]

_DICE_REASONS = {
    "dice_not_rolled": "the dice are not rolled yet",
    "dice_mismatch": "the move is for other dice than those that were rolled",
}
# Why a move can be illegal in any game. A game with more reasons adds its own to these.
COMMON_REASONS = {
    "game_over": "the game is over",
    "not_your_turn": "it is the turn of player {mover}",
    **_DICE_REASONS,
    "illegal_move": "the rules do not allow that move here",
    "move_mismatch": "{field} is {stated}, but the move's is {actual}",
}


class Idle(NamedTuple):
    """Describes when an option has no effect: while `setting` has one of the `values`.

    `setting` is the name of another option, or "players". If `entries` is not empty, only those
    entries of a table of points have no effect. They are counted from 1.
    """

    setting: str
    values: tuple[Any, ...]
    entries: tuple[int, ...] = ()


@dataclass(frozen=True)
class Option:
    """A rule that a state or a sheet may set.

    `kind` says what its value is: a number of points, a table (a list) of points, one of
    `choices`, or a flag. A table is as long as its default. A default that depends on the number
    of players is a dict, such as `{"2": [4, 2]}`. `source` says who states the default.
    """

    kind: Literal["points", "table", "choice", "flag"]
    default: Any
    source: Source
    description: str
    choices: tuple[str, ...] = ()
    most: int = 100  # This is the largest allowed number, alone or as an entry of a table.
    largest_first: bool = False  # A caller's table is sorted, with the largest entry first.
    part: str | None = None  # The part of a score that it affects, if it affects one.
    idle: tuple[Idle, ...] = ()  # These are the cases in which the option has no effect.

    # These are a few other values that a guessed number may well have. Scores try them, to tell
    # whether the guess matters. Like the default, they are a dict if they depend on the players.
    plausible: Any = ()

    def __post_init__(self) -> None:
        if not 0 <= self.most <= _MOST_POINTS:
            raise ValueError(f"an option's most must be from 0 to {_MOST_POINTS}, not {self.most}")
        is_number = self.kind in ("points", "table")
        if is_number and self.source == "assumed" and self.part and not self.plausible:
            raise ValueError("a guessed number that affects the score needs `plausible` values")

    def default_for(self, players: int) -> Any:
        """Returns the default in a game for that many players."""
        return _for_players(self.default, players)

    def alternatives_for(self, players: int) -> list[Any]:
        """Returns the values that a score tries in place of the default."""
        every_value = (False, True) if self.kind == "flag" else self.choices
        values = every_value or _for_players(self.plausible, players)
        return [value for value in values if value != self.default_for(players)]

    def why_idle(self, rules: dict[str, Any], players: int) -> list[str]:
        """Returns the settings because of which the whole option has no effect under `rules`."""
        settings = {**rules, "players": players}
        cases = [idle for idle in self.idle if not idle.entries]
        return [idle.setting for idle in cases if settings[idle.setting] in idle.values]

    @property
    def lengths(self) -> list[int]:
        """The lengths that a table can have, shortest first."""
        tables = self.default.values() if isinstance(self.default, dict) else [self.default]
        return sorted(map(len, tables))

    @property
    def _item_size(self) -> int:
        """The bytes that one number takes in the C struct `Options`."""
        return 1 if max(self.most, len(self.choices)) <= _MOST_IN_A_BYTE else 4

    @property
    def _item_count(self) -> int:
        """The count of numbers that this option has in the C struct `Options`.

        A table has an extra 0 in front, so that its entries can be indexed from 1.
        """
        return 1 + self.lengths[-1] if self.kind == "table" else 1


def _for_players(value: Any, players: int) -> Any:
    return value[str(players)] if isinstance(value, dict) else value


class Limit(NamedTuple):
    """The range of an argument, with both ends included, and its default."""

    low: Any
    high: Any
    default: Any = None


LEVEL_LIMIT = Limit(LEVELS[0], LEVELS[-1], LEVELS[-1])


@dataclass(frozen=True, kw_only=True)
class Facts:
    """What a game declares about itself. The API, the arena and the tests are driven by it."""

    id: str  # The game's name in URLs and in states.
    short_name: str  # The name of its package, also used on the command line and in notation.
    name: str
    name_ja: str
    how_to_play: str  # A summary in a few English sentences.
    min_players: int
    max_players: int
    longest_log: int  # No game has more moves than this.
    move_ids: int  # Move ids run from 0 to one less than this.

    # The dice that are rolled before each move: a named tuple with the number of faces of each.
    dice: Any = ()
    secrets: bool = False  # A player's view may hide something.
    # The engine refuses a view for a rival's legal moves and for the score before the end,
    # unless the game declares here that they never depend on a secret.
    public_moves: bool = False
    public_score: bool = False
    simultaneous: bool = False  # Several seats may be to move at once.

    options: dict[str, Option] = field(default_factory=dict)
    # Why a move can be illegal, in the order of checking. Each message may name a field of the
    # state in braces.
    reasons: dict[str, str] = field(default_factory=COMMON_REASONS.copy)
    # Lists of codes that the API uses, such as the colours. Each becomes an enum in C.
    words: dict[str, tuple[str, ...]] = field(default_factory=dict)
    # The ranges of the game's own numeric arguments, such as `simulations`.
    limits: dict[str, Limit] = field(default_factory=dict)
    # The fields that its score has besides those of every game.
    more_score_fields: tuple[str, ...] = ()
    # A sheet for the API's description. It is empty if the game's sheet is simply its state.
    example_sheet: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        if not self.dice:
            reasons = {
                name: text for name, text in self.reasons.items() if name not in _DICE_REASONS
            }
            object.__setattr__(self, "reasons", reasons)

    @property
    def chance(self) -> bool:
        """Whether dice are rolled between moves. A random set-up alone does not count."""
        return bool(self.dice)

    def rolls(self) -> tuple[Any, ...]:
        """Returns all that the dice can show, in rising order. Each roll is equally likely."""
        faces = [range(1, count + 1) for count in self.dice]
        return tuple(map(self.dice._make, product(*faces))) if self.dice else ()

    def unused_options(
        self, given: dict[str, Any], rules: dict[str, Any], players: int
    ) -> dict[str, str]:
        """Finds each changed option that does nothing, because another option was left out.

        `given` has the options that a caller sent, and `rules` has all of them, checked. The result
        maps each such option to the one that was left out.
        """
        return {
            name: setting
            for name in given
            if rules[name] != self.options[name].default_for(players)
            for setting in self.options[name].why_idle(rules, players)
            if setting in self.options and setting not in given
        }

    def describe(self) -> dict[str, Any]:
        """Returns the game's names, player counts and rule options, with each default's source."""
        rules = {
            name: {
                "default": deepcopy(option.default),
                "source": option.source,
                "description": option.description,
            }
            for name, option in self.options.items()
        }
        names = ("id", "name", "name_ja", "min_players", "max_players")
        return {**{name: getattr(self, name) for name in names}, "rules": rules}
