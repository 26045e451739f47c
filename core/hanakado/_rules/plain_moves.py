"""The moves of a game that has no class of moves of its own."""

from dataclasses import dataclass
from typing import Any

from hanakado._move import Move


@dataclass(frozen=True)
class PlainMove(Move):
    """A move that is known by its `id` alone, and the `player` who makes it."""

    id: int
    player: int

    def __str__(self) -> str:
        return f"move {self.id}"


@dataclass(frozen=True)
class PlainMoveWithDice(PlainMove):
    """A plain move, with the `dice` that were rolled before it."""

    dice: Any
