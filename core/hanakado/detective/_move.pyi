from dataclasses import dataclass
from typing import final

import hanakado

@final
@dataclass(frozen=True)
class Move(hanakado.Move):
    # `id` and `guess` are None in a pass and where a view hides them, but never in a listed move.
    id: int
    player: int
    round: int
    guess: str
    @property
    def passes(self) -> bool: ...
