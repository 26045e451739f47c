from collections.abc import Sequence
from typing import Any, SupportsIndex, Unpack, final, overload, type_check_only

from hanakado._answers import Answer, Suggestion
from hanakado._state import _Extras, _Starting
from hanakado._struct_state import StructState
from hanakado.detective._facts import DetectiveScore, Feeling
from hanakado.detective._move import Move

@type_check_only
class _SetUp(_Starting, total=False):
    deck: Sequence[str | int] | None
    cards: Sequence[Sequence[str | int]] | None

@final
class State(StructState[Move]):
    @property
    def round(self) -> int: ...
    @property
    def may_look(self) -> bool: ...
    def score(
        self, *, include: Sequence[str] | None = None, **extras: Unpack[_Extras]
    ) -> DetectiveScore: ...
    def render(
        self,
        player: int | None = None,
        *,
        move: SupportsIndex | Move | dict[str, Any] | None = None,
        readings: Sequence[float] | None = None,
    ) -> str: ...
    def feel(self, player: int, *, seed: int, touches: int = 1) -> Feeling: ...
    def sample(self, *, seed: int | None = None) -> State: ...
    def suggest(
        self,
        player: int | None = None,
        *,
        seed: int | None = None,
        readings: Sequence[float] | None = None,
        sigma: float | None = None,
    ) -> Suggestion[Move]: ...
    @overload
    @classmethod
    def _new(cls, players: int, *, include: None = None, **how: Unpack[_SetUp]) -> State: ...
    @overload
    @classmethod
    def _new(
        cls, players: int, *, include: Sequence[str], **how: Unpack[_SetUp]
    ) -> Answer[State, Move]: ...
    @classmethod
    def _score_sheet(
        cls, sheet: object, *, include: Sequence[str] | None = None, **extras: Unpack[_Extras]
    ) -> DetectiveScore: ...
