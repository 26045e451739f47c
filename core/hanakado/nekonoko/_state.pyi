from array import array
from collections.abc import Sequence
from typing import Any, SupportsIndex, TypeAlias, Unpack, final

from hanakado._answers import PlayerScore, Score, Suggestion
from hanakado._state import StateWithDice, _Wording
from hanakado.nekonoko._analysis.review import Review
from hanakado.nekonoko._facts import Dice, Evaluation, Playouts
from hanakado.nekonoko._move import Move

_AnyMove: TypeAlias = SupportsIndex | Move | dict[str, Any]

@final
class State(StateWithDice[Move]):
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
        self, *, include: Sequence[str] | None = None, **wording: Unpack[_Wording]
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
    def review(
        self,
        moves: Sequence[_AnyMove],
        *,
        seed: int | None = None,
        simulations: int = 20_000,
        meta: dict[str, Any] | None = None,
        include: Sequence[str] | None = None,
        names: Sequence[str] | None = None,
        language: str | None = None,
    ) -> Review: ...
    def features(self, player: int | None = None) -> array[float]: ...
    def move_features(self, player: int | None = None) -> list[list[float]]: ...
    def _lay_field(self, seed: int, board: object, cat: object) -> None: ...

def playouts(
    state: State, games: int, *, seed: int | None = None, threads: int = 1
) -> Playouts: ...
