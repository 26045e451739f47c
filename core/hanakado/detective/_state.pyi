from collections.abc import Sequence
from typing import Any, SupportsIndex, Unpack, final

import hanakado
from hanakado._answers import Suggestion
from hanakado._state import _Wording
from hanakado.detective._facts import DetectiveScore, Feeling
from hanakado.detective._move import Move

@final
class State(hanakado.State[Move]):
    @property
    def round(self) -> int: ...
    @property
    def may_look(self) -> bool: ...
    def score(
        self, *, include: Sequence[str] | None = None, **wording: Unpack[_Wording]
    ) -> DetectiveScore: ...
    def render(
        self,
        player: int | None = None,
        *,
        move: SupportsIndex | Move | dict[str, Any] | None = None,
        readings: Sequence[float] | None = None,
    ) -> str: ...
    def feel(self, player: int, *, seed: int, touches: int = 1) -> Feeling: ...
    def suggest(
        self,
        player: int | None = None,
        *,
        seed: int | None = None,
        readings: Sequence[float] | None = None,
        sigma: float | None = None,
    ) -> Suggestion[Move]: ...
    def _deal(self, seed: int, deck: object, cards: object) -> None: ...
