from dataclasses import dataclass
from typing import final

import hanakado

@final
@dataclass(frozen=True)
class Move(hanakado.Move):
    id: int  # None in a pass and where it is hidden, as `guess` is; never in a listed move
    player: int
    round: int
    guess: str
    @property
    def passes(self) -> bool: ...
