from dataclasses import dataclass
from typing import Any, final

@final
@dataclass(frozen=True)
class Move:
    id: int
    player: int
    round: int
    guess: str
    def to_dict(self) -> dict[str, Any]: ...
