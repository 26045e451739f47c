from dataclasses import dataclass
from typing import Literal, final

import hanakado
from hanakado.nekonoko._facts import Dice

@final
@dataclass(frozen=True)
class Move(hanakado.Move):
    id: int
    player: int
    ply: int
    dice: Dice
    die: Literal["d4", "d6"]
    path: Literal["cw", "ccw", "nw", "ne", "se", "sw"]
    cat: int
    target: tuple[int, int] | None
    effect: Literal["pick", "capture", "place", "set_aside"]
