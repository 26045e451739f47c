from array import array
from collections.abc import Sequence
from typing import Any, SupportsIndex, TypeAlias, TypedDict, Unpack, final, overload

import hanakado
from hanakado._answers import Answer, PlayerScore, Score, Suggestion
from hanakado.nekonoko._analysis.review import Review
from hanakado.nekonoko._facts import Dice, Evaluation, Playouts
from hanakado.nekonoko._move import Move

_AnyDice: TypeAlias = tuple[int, int] | dict[str, int] | None

@final
class State(hanakado.State[Move]):
    @property
    def dice(self) -> Dice | None: ...
    @property
    def board(self) -> list[str]: ...
    @property
    def cat(self) -> int: ...
    @property
    def players(self) -> list[dict[str, Any]]: ...
    def features(self, player: int | None = None) -> array[float]: ...
    def evaluate(self, *, seed: int | None = None, simulations: int = 20_000) -> Evaluation: ...
    def review(
        self,
        moves: Sequence[SupportsIndex | Move | dict[str, Any]],
        *,
        seed: int | None = None,
        simulations: int = 20_000,
        meta: dict[str, Any] | None = None,
    ) -> Review: ...
    def chance_outcomes(self) -> list[tuple[Dice, float]]: ...
    @overload
    def roll(
        self, dice: _AnyDice = None, *, seed: int | None = None, include: None = None
    ) -> State: ...
    @overload
    def roll(
        self, dice: _AnyDice = None, *, seed: int | None = None, include: Sequence[str]
    ) -> Answer[State, Move]: ...
    def score(self, *, include: Sequence[str] | None = None) -> Score[PlayerScore]: ...
    def lead_after(self, move: SupportsIndex | Move | dict[str, Any]) -> int: ...
    def suggest(
        self,
        player: int | None = None,
        *,
        seed: int | None = None,
        simulations: int = 20_000,
        exact_turns: int = 5,
    ) -> Suggestion[Move]: ...

class _SetUp(TypedDict, total=False):
    seed: int | None
    rules: dict[str, Any] | None
    board: Sequence[str] | None
    cat: int
    roll: bool

@overload
def new(players: int, *, include: None = None, **set_up: Unpack[_SetUp]) -> State: ...
@overload
def new(
    players: int, *, include: Sequence[str], **set_up: Unpack[_SetUp]
) -> Answer[State, Move]: ...
def playouts(
    state: State, games: int, *, seed: int | None = None, threads: int = 1
) -> Playouts: ...
