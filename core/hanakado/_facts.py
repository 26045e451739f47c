"""What a game declares about itself, as data."""

from copy import deepcopy
from dataclasses import dataclass
from typing import Any, Literal

FORMAT_VERSION = 1
MAX_SEED = 2**53 - 1  # the most that JavaScript holds exactly
MAX_POINTS = 100
MAX_REPLAY_MOVES = 24

Source = Literal["publisher", "secondary", "assumed"]


@dataclass(frozen=True)
class Option:
    default: Any
    source: Source
    description: str
    choices: tuple[str, ...] = ()


@dataclass(frozen=True)
class Facts:
    id: str
    name: str
    name_ja: str
    min_players: int
    max_players: int
    rules: dict[str, Option]

    def describe(self) -> dict[str, Any]:
        """The game's names, player counts and rule options, with each default's source."""
        rules = {
            name: {"default": deepcopy(o.default), "source": o.source, "description": o.description}
            for name, o in self.rules.items()
        }
        return {**vars(self), "rules": rules}
