from dataclasses import dataclass
from typing import final

import hanakado

@final
@dataclass(frozen=True)
class Move(hanakado.Move):
    id: int
    player: int
    round: int
    guess: str
