"""What a game is."""

from collections.abc import Sequence
from typing import Any, Protocol, overload

from hanakado import _state
from hanakado._answers import Answer, Log, Score
from hanakado._facts import Facts


class Game(Protocol):
    """A game's package, such as `hanakado.nekonoko`."""

    @property
    def FACTS(self) -> Facts: ...  # noqa: N802
    @property
    def State(self) -> type[_state.State[Any]]: ...  # noqa: N802
    @property
    def Move(self) -> type[_state.Move]: ...  # noqa: N802
    @overload
    def new(
        self, players: int, *, seed: int | None = None, rules: dict[str, Any] | None = None
    ) -> _state.State[Any]: ...
    @overload
    def new(
        self,
        players: int,
        *,
        seed: int | None = None,
        rules: dict[str, Any] | None = None,
        include: Sequence[str],
    ) -> Answer[Any, Any]: ...
    def from_notation(self, notation: str) -> Log[Any, Any]: ...
    def score_sheet(self, sheet: object, *, include: Sequence[str] | None = None) -> Score[Any]: ...
    def describe(self) -> dict[str, Any]: ...
