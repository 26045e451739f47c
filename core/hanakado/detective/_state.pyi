from collections.abc import Sequence
from typing import Any, SupportsIndex, TypedDict, Unpack, final, overload

import hanakado
from hanakado._answers import Answer, Suggestion
from hanakado.detective._facts import DetectiveScore, Feeling
from hanakado.detective._move import Move

@final
class State(hanakado.State[Move]):
    @property
    def round(self) -> int: ...
    @property
    def may_look(self) -> bool: ...
    def score(self, *, include: Sequence[str] | None = None) -> DetectiveScore: ...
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

class _SetUp(TypedDict, total=False):
    seed: int | None
    rules: dict[str, Any] | None
    deck: Sequence[str | int] | None
    cards: Sequence[Sequence[str | int]] | None

@overload
def new(players: int, *, include: None = None, **set_up: Unpack[_SetUp]) -> State: ...
@overload
def new(
    players: int, *, include: Sequence[str], **set_up: Unpack[_SetUp]
) -> Answer[State, Move]: ...
