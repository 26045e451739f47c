"""The type of a game's package, and the games that there are."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, Protocol, TypeVar, overload

from hanakado import _move, _state
from hanakado._answers import Answer, Explanation, Json, Log, PlayerScore, Score
from hanakado._facts import Facts

if TYPE_CHECKING:  # Python 3.11 has no defaults for type variables.
    import typing_extensions

    StateT = typing_extensions.TypeVar(
        "StateT", bound=_state.State, covariant=True, default=_state.State
    )
else:
    StateT = TypeVar("StateT", covariant=True)


class Game(Protocol[StateT]):
    """What every game's package has, such as `hanakado.nekonoko`. `GAMES` holds one of each.

    What a game offers to a host besides is in `State.OFFERS`.
    """

    @property
    def FACTS(self) -> Facts: ...  # noqa: N802
    @property
    def State(self) -> type[StateT]: ...  # noqa: N802
    @property
    def Move(self) -> type[_move.Move]: ...  # noqa: N802
    @overload
    def new(
        self, players: int, *, seed: int | None = None, rules: Json | None = None, roll: bool = True
    ) -> StateT: ...
    @overload
    def new(
        self,
        players: int,
        *,
        seed: int | None = None,
        rules: Json | None = None,
        roll: bool = True,
        include: Sequence[str],
        names: Sequence[str] | None = None,
        language: str | None = None,
        confirmed: Sequence[str] | None = None,
    ) -> Answer[StateT, _move.Move]: ...
    def from_notation(self, notation: str) -> Log[StateT, _move.Move]: ...
    def score_sheet(
        self,
        sheet: object,
        *,
        include: Sequence[str] | None = None,
        names: Sequence[str] | None = None,
        language: str | None = None,
        confirmed: Sequence[str] | None = None,
    ) -> Score[PlayerScore]: ...
    def explain(
        self,
        players: int | None = None,
        *,
        rules: Json | None = None,
        language: str | None = None,
        confirmed: Sequence[str] | None = None,
    ) -> Explanation: ...
    def describe(self) -> Json: ...


# Each game, under its id. `hanakado` fills this in when it is imported.
GAMES: dict[str, Game] = {}
