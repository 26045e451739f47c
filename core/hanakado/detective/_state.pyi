from collections.abc import Sequence
from typing import Any, final

import hanakado
from hanakado._answers import Suggestion
from hanakado.detective._facts import DetectiveScore, Feeling
from hanakado.detective._move import Move

@final
class State(hanakado.State[Move]):
    @property
    def round(self) -> int: ...
    @property
    def may_look(self) -> bool: ...
    def score(self) -> DetectiveScore: ...
    def feel(self, player: int, *, seed: int, touches: int = 1) -> Feeling: ...
    def suggest(
        self,
        player: int | None = None,
        *,
        seed: int | None = None,
        readings: Sequence[float] | None = None,
        sigma: float | None = None,
    ) -> Suggestion[Move]: ...

def new(
    players: int,
    *,
    seed: int | None = None,
    rules: dict[str, Any] | None = None,
    deck: Sequence[str | int] | None = None,
    cards: Sequence[Sequence[str | int]] | None = None,
) -> State: ...
