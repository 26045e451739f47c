"""What a game is."""

from typing import Any, Protocol

from hanakado import _state
from hanakado._answers import Score
from hanakado._facts import Facts


class Game(Protocol):
    """A game's package, such as `hanakado.nekonoko`."""

    @property
    def FACTS(self) -> Facts: ...  # noqa: N802
    @property
    def State(self) -> type[_state.State[Any]]: ...  # noqa: N802
    @property
    def Move(self) -> type[_state.Move]: ...  # noqa: N802
    def new(
        self, players: int, *, seed: int | None = None, rules: dict[str, Any] | None = None
    ) -> _state.State[Any]: ...
    def score_sheet(self, sheet: object) -> Score[Any]: ...
    def describe(self) -> dict[str, Any]: ...
