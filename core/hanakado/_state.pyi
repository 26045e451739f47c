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

from hanakado._answers import (
    Answer,
    Explanation,
    Log,
    MoveT,
    Replay,
    Score,
    Step,
    StepAnswer,
    Suggestion,
    Verdict,
)
from hanakado._presentation.game import Presentation
from hanakado._rules.contract import Contract
from hanakado._rules.scorecard import Scorecard

_AnyMove: TypeAlias = SupportsIndex | MoveT | dict[str, Any]
_Strings: TypeAlias = Sequence[str]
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

class State(Contract, Generic[MoveT]):
    _PRESENTATION: ClassVar[Presentation]
    def __init__(self, *args: Never, **kwargs: Never) -> None: ...
    @classmethod
    def from_dict(cls, document: object) -> Self: ...
    def to_dict(self) -> dict[str, Any]: ...
    @classmethod
    def from_notation(cls, notation: str) -> Log[Self, MoveT]: ...
    def to_notation(
        self,
        moves: Sequence[_AnyMove[MoveT]] = ...,
        *,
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
    ) -> list[MoveT]: ...
    def legal_moves_json(self, player: int | None = None) -> bytes: ...
    def validate(
        self,
        move: _AnyMove[MoveT],
        *,
        strict: bool = True,
        include: _Strings | None = None,
        **extras: Unpack[_Extras],
    ) -> Verdict[MoveT]: ...
    @overload
    def apply(
        self, move: _AnyMove[MoveT], *, include: None = None, **how: Unpack[_Applying]
    ) -> Self: ...
    @overload
    def apply(
        self, move: _AnyMove[MoveT], *, include: _Strings, **how: Unpack[_Applying]
    ) -> Answer[Self, MoveT]: ...
    @overload
    def step(
        self, move: _AnyMove[MoveT], *, include: None = None, **how: Unpack[_Applying]
    ) -> Step[Self, MoveT]: ...
    @overload
    def step(
        self, move: _AnyMove[MoveT], *, include: _Strings, **how: Unpack[_Applying]
    ) -> StepAnswer[Self, MoveT]: ...
    @overload
    def replay(
        self,
        moves: Sequence[_AnyMove[MoveT]],
        *,
        partial: Literal[False] = False,
        include: None = None,
        **how: Unpack[_Replaying],
    ) -> Replay[Self, MoveT]: ...
    @overload
    def replay(
        self,
        moves: Sequence[_AnyMove[MoveT]],
        *,
        partial: Literal[True],
        include: None = None,
        **how: Unpack[_Replaying],
    ) -> Answer[Self, MoveT]: ...
    @overload
    def replay(
        self,
        moves: Sequence[_AnyMove[MoveT]],
        *,
        partial: bool = False,
        include: _Strings,
        **how: Unpack[_Replaying],
    ) -> Answer[Self, MoveT]: ...
    def score(
        self, *, include: _Strings | None = None, **extras: Unpack[_Extras]
    ) -> Score[Any]: ...
    @overload
    def view(
        self, player: int | None, *, include: None = None, **extras: Unpack[_Extras]
    ) -> Self: ...
    @overload
    def view(
        self, player: int | None, *, include: _Strings, **extras: Unpack[_Extras]
    ) -> Answer[Self, MoveT]: ...
    def scorecard(self) -> Scorecard: ...
    @property
    def shows_score(self) -> bool: ...
    def visible_move(self, move: MoveT) -> MoveT: ...
    def chance_outcomes(self) -> list[tuple[Any, float]]: ...
    def render(self, player: int | None = None, *, move: _AnyMove[MoveT] | None = None) -> str: ...
    def suggest(
        self, player: int | None = None, *, seed: int | None = None
    ) -> Suggestion[MoveT]: ...
    def __copy__(self) -> Self: ...
    def __deepcopy__(self, memo: object) -> Self: ...
    @overload
    @classmethod
    def _new(cls, players: int, *, include: None = None, **how: Unpack[_Starting]) -> Self: ...
    @overload
    @classmethod
    def _new(
        cls, players: int, *, include: _Strings, **how: Unpack[_Starting]
    ) -> Answer[Self, MoveT]: ...
    @classmethod
    def _score_sheet(
        cls, sheet: object, *, include: _Strings | None = None, **extras: Unpack[_Extras]
    ) -> Score[Any]: ...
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
    ) -> Answer[Self, MoveT]: ...
