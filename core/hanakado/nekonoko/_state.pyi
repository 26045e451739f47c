from array import array
from collections.abc import Sequence
from typing import Any, SupportsIndex, TypeAlias, Unpack, final, overload, type_check_only

from hanakado._answers import Answer, PlayerScore, Score, Suggestion
from hanakado._state import _Extras, _Resignations, _Starting
from hanakado._struct_state import StructState
from hanakado.nekonoko._analysis.review import Review
from hanakado.nekonoko._facts import Dice, Evaluation, Playouts
from hanakado.nekonoko._move import Move

_AnyMove: TypeAlias = SupportsIndex | Move | dict[str, Any]

@type_check_only
class _SetUp(_Starting, total=False):
    board: Sequence[str] | None
    cat: int

@final
class State(StructState[Move]):
    @property
    def dice(self) -> Dice | None: ...
    @property
    def board(self) -> list[str]: ...
    @property
    def cat(self) -> int: ...
    @property
    def players(self) -> list[dict[str, Any]]: ...
    def chance_outcomes(self) -> list[tuple[Dice, float]]: ...
    def score(
        self, *, include: Sequence[str] | None = None, **extras: Unpack[_Extras]
    ) -> Score[PlayerScore]: ...
    def lead_after(self, move: _AnyMove) -> int: ...
    def suggest(
        self,
        player: int | None = None,
        *,
        seed: int | None = None,
        simulations: int = 20_000,
        exact_turns: int = 5,
        level: int = 5,
    ) -> Suggestion[Move]: ...
    def evaluate(self, *, seed: int | None = None, simulations: int = 20_000) -> Evaluation: ...
    def sample(self, *, seed: int | None = None) -> State: ...
    def review(
        self,
        moves: Sequence[_AnyMove],
        *,
        resigned: _Resignations | None = None,
        seed: int | None = None,
        simulations: int = 20_000,
        strict: bool = True,
        meta: dict[str, Any] | None = None,
        include: Sequence[str] | None = None,
        **extras: Unpack[_Extras],
    ) -> Review: ...
    def features(self, player: int | None = None) -> array[float]: ...
    def move_features(self, player: int | None = None) -> list[list[float]]: ...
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
    ) -> Score[PlayerScore]: ...

def playouts(
    state: State, games: int, *, seed: int | None = None, threads: int = 1
) -> Playouts: ...
