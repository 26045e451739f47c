from dataclasses import dataclass
from typing import Any, Literal, final

from hanakado.nekonoko._facts import Dice

@final
@dataclass(frozen=True)
class Move:
    id: int
    player: int
    ply: int
    dice: Dice
    die: Literal["d4", "d6"]
    path: Literal["cw", "ccw", "nw", "ne", "se", "sw"]
    cat: int
    target: tuple[int, int] | None
    effect: Literal["pick", "capture", "place", "set_aside"]
    def to_dict(self) -> dict[str, Any]: ...
