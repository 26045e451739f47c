"""The type of a game's package, and the games that there are."""

from collections.abc import Sequence
from typing import Any, Protocol, overload

from hanakado import _move, _state
from hanakado._answers import Answer, Explanation, Log, Score
from hanakado._facts import Facts


class Game(Protocol):
    """What every game's package has, such as `hanakado.nekonoko`. `GAMES` holds one of each."""

    @property
    def FACTS(self) -> Facts: ...  # noqa: N802
    @property
    def State(self) -> type[_state.State[Any]]: ...  # noqa: N802
    @property
    def Move(self) -> type[_move.Move]: ...  # noqa: N802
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
        names: Sequence[str] | None = None,
        language: str | None = None,
        confirmed: Sequence[str] | None = None,
    ) -> Answer[Any, Any]: ...
    def from_notation(self, notation: str) -> Log[Any, Any]: ...
    def score_sheet(
        self,
        sheet: object,
        *,
        include: Sequence[str] | None = None,
        names: Sequence[str] | None = None,
        language: str | None = None,
        confirmed: Sequence[str] | None = None,
    ) -> Score[Any]: ...
    def explain(
        self,
        players: int | None = None,
        *,
        rules: dict[str, Any] | None = None,
        language: str | None = None,
        confirmed: Sequence[str] | None = None,
    ) -> Explanation: ...
    def describe(self) -> dict[str, Any]: ...


# Each game, under its id. `hanakado` fills this in when it is imported.
GAMES: dict[str, Game] = {}
