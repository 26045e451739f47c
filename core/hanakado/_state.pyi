from collections.abc import Sequence
from typing import (
    Any,
    ClassVar,
    Generic,
    Literal,
    Never,
    Self,
    SupportsIndex,
    TypeAlias,
    TypedDict,
    Unpack,
    overload,
    type_check_only,
)

from typing_extensions import TypeVar

from hanakado._answers import (
    Answer,
    Explanation,
    Log,
    PlayerScore,
    Replay,
    Resignation,
    Score,
    Step,
    StepAnswer,
    Suggestion,
    Verdict,
)
from hanakado._move import Move
from hanakado._offers import Offers
from hanakado._presentation.game import Presentation
from hanakado._rules.contract import Contract
from hanakado._rules.scorecard import Scorecard

_MoveT = TypeVar("_MoveT", bound=Move, covariant=True, default=Move)
_GivenMoveT = TypeVar("_GivenMoveT", bound=Move)
_AnyMove: TypeAlias = SupportsIndex | _MoveT | dict[str, Any]
_Strings: TypeAlias = Sequence[str]
_Resignations: TypeAlias = Sequence[Resignation | dict[str, Any]]
_AnyDice: TypeAlias = tuple[int, ...] | dict[str, int] | None

# Keywords that the overloads of a call have in common.
@type_check_only
class _Extras(TypedDict, total=False):
    names: _Strings | None
    language: str | None
    confirmed: _Strings | None

@type_check_only
class _Starting(_Extras, total=False):
    seed: int | None
    rules: dict[str, Any] | None
    roll: bool

@type_check_only
class _Applying(_Extras, total=False):
    player: int | None
    seed: int | None
    roll: bool
    strict: bool

@type_check_only
class _Replaying(_Extras, total=False):
    strict: bool
    meta: dict[str, Any] | None

class State(Contract, Generic[_MoveT]):
    OFFERS: ClassVar[Offers[Self]]  # type: ignore[misc]  # Every game's own class is not generic.
    _PRESENTATION: ClassVar[Presentation]
    def __init__(self, *args: Never, **kwargs: Never) -> None: ...
    @classmethod
    def from_dict(cls, document: object) -> Self: ...
    def to_dict(self) -> dict[str, Any]: ...
    @classmethod
    def from_notation(cls, notation: str) -> Log[Self, _MoveT]: ...
    def to_notation(
        self,
        moves: Sequence[_AnyMove[_MoveT]] = ...,
        *,
        resigned: _Resignations | None = None,
        strict: bool = True,
        meta: dict[str, Any] | None = None,
    ) -> str: ...
    def legal_ids(self, player: int | None = None) -> list[int]: ...
    def legal_moves(
        self,
        player: int | None = None,
        *,
        include: _Strings | None = None,
        **extras: Unpack[_Extras],
    ) -> list[_MoveT]: ...
    def legal_moves_json(self, player: int | None = None) -> bytes: ...
    def validate(
        self,
        move: _AnyMove[_MoveT],
        *,
        strict: bool = True,
        include: _Strings | None = None,
        **extras: Unpack[_Extras],
    ) -> Verdict[_MoveT]: ...
    @overload
    def apply(
        self, move: _AnyMove[_MoveT], *, include: None = None, **how: Unpack[_Applying]
    ) -> Self: ...
    @overload
    def apply(
        self, move: _AnyMove[_MoveT], *, include: _Strings, **how: Unpack[_Applying]
    ) -> Answer[Self, _MoveT]: ...
    @overload
    def step(
        self, move: _AnyMove[_MoveT], *, include: None = None, **how: Unpack[_Applying]
    ) -> Step[Self, _MoveT]: ...
    @overload
    def step(
        self, move: _AnyMove[_MoveT], *, include: _Strings, **how: Unpack[_Applying]
    ) -> StepAnswer[Self, _MoveT]: ...
    @overload
    def replay(
        self,
        moves: Sequence[_AnyMove[_MoveT]],
        *,
        resigned: None = None,
        partial: Literal[False] = False,
        include: None = None,
        **how: Unpack[_Replaying],
    ) -> Replay[Self, _MoveT]: ...
    @overload
    def replay(
        self,
        moves: Sequence[_AnyMove[_MoveT]],
        *,
        resigned: None = None,
        partial: Literal[True],
        include: None = None,
        **how: Unpack[_Replaying],
    ) -> Answer[Self, _MoveT]: ...
    @overload
    def replay(
        self,
        moves: Sequence[_AnyMove[_MoveT]],
        *,
        resigned: _Resignations,
        partial: bool = False,
        include: None = None,
        **how: Unpack[_Replaying],
    ) -> Answer[Self, _MoveT]: ...
    @overload
    def replay(
        self,
        moves: Sequence[_AnyMove[_MoveT]],
        *,
        resigned: _Resignations | None = None,
        partial: bool = False,
        include: _Strings,
        **how: Unpack[_Replaying],
    ) -> Answer[Self, _MoveT]: ...
    def score(
        self, *, include: _Strings | None = None, **extras: Unpack[_Extras]
    ) -> Score[PlayerScore]: ...
    @overload
    def view(
        self, player: int | None, *, include: None = None, **extras: Unpack[_Extras]
    ) -> Self: ...
    @overload
    def view(
        self, player: int | None, *, include: _Strings, **extras: Unpack[_Extras]
    ) -> Answer[Self, _MoveT]: ...
    def scorecard(self) -> Scorecard: ...
    @property
    def shows_score(self) -> bool: ...
    def visible_move(self, move: _GivenMoveT) -> _GivenMoveT: ...
    def chance_outcomes(self) -> list[tuple[Any, float]]: ...
    def render(self, player: int | None = None, *, move: _AnyMove[_MoveT] | None = None) -> str: ...
    def suggest(
        self, player: int | None = None, *, seed: int | None = None
    ) -> Suggestion[_MoveT]: ...
    def draw(
        self,
        player: int | None,
        move: _AnyMove[_MoveT] | None,
        *,
        readings: list[float] | None = None,
        shows_winners: bool = True,
    ) -> str: ...
    def _legal_move(self, move: object, player: int) -> _MoveT: ...
    def __copy__(self) -> Self: ...
    def __deepcopy__(self, memo: object) -> Self: ...
    @overload
    @classmethod
    def _new(cls, players: int, *, include: None = None, **how: Unpack[_Starting]) -> Self: ...
    @overload
    @classmethod
    def _new(
        cls, players: int, *, include: _Strings, **how: Unpack[_Starting]
    ) -> Answer[Self, _MoveT]: ...
    @classmethod
    def _score_sheet(
        cls, sheet: object, *, include: _Strings | None = None, **extras: Unpack[_Extras]
    ) -> Score[PlayerScore]: ...
    @classmethod
    def _explain(
        cls,
        players: int | None = None,
        *,
        rules: dict[str, Any] | None = None,
        language: str | None = None,
        confirmed: _Strings | None = None,
    ) -> Explanation: ...
    @overload
    def roll(
        self,
        dice: _AnyDice = None,
        *,
        seed: int | None = None,
        include: None = None,
        **extras: Unpack[_Extras],
    ) -> Self: ...
    @overload
    def roll(
        self,
        dice: _AnyDice = None,
        *,
        seed: int | None = None,
        include: _Strings,
        **extras: Unpack[_Extras],
    ) -> Answer[Self, _MoveT]: ...
