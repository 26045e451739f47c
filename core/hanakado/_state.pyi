from collections.abc import Sequence
from typing import (
    Any,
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
    Suggestion,
    Verdict,
)
from hanakado._contract import Contract

_AnyMove: TypeAlias = SupportsIndex | MoveT | dict[str, Any]
_Strings: TypeAlias = Sequence[str]
_AnyDice: TypeAlias = tuple[int, int] | dict[str, int] | None

# Keywords that the overloads of a call have in common.
@type_check_only
class _Wording(TypedDict, total=False):
    names: _Strings | None
    language: str | None

@type_check_only
class _Applying(_Wording, total=False):
    player: int | None
    seed: int | None
    roll: bool
    strict: bool

@type_check_only
class _Replaying(_Wording, total=False):
    strict: bool
    meta: dict[str, Any] | None

class State(Contract, Generic[MoveT]):
    def __init__(self, *args: Never, **kwargs: Never) -> None: ...
    @classmethod
    def from_dict(cls, document: object) -> Self: ...
    def to_dict(self) -> dict[str, Any]: ...
    @classmethod
    def from_notation(cls, notation: str) -> Log[Self, MoveT]: ...
    def to_notation(
        self, moves: Sequence[_AnyMove[MoveT]] = ..., *, meta: dict[str, Any] | None = None
    ) -> str: ...
    @property
    def ply(self) -> int: ...
    @property
    def to_move(self) -> list[int]: ...
    @property
    def finished(self) -> bool: ...
    def legal_ids(self, player: int | None = None) -> list[int]: ...
    def legal_moves(
        self,
        player: int | None = None,
        *,
        include: _Strings | None = None,
        **wording: Unpack[_Wording],
    ) -> list[MoveT]: ...
    def legal_moves_json(self, player: int | None = None) -> bytes: ...
    def validate(
        self,
        move: _AnyMove[MoveT],
        *,
        strict: bool = False,
        include: _Strings | None = None,
        **wording: Unpack[_Wording],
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
    ) -> Answer[Self, MoveT]: ...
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
        self, *, include: _Strings | None = None, **wording: Unpack[_Wording]
    ) -> Score[Any]: ...
    @overload
    def view(
        self, player: int | None, *, include: None = None, **wording: Unpack[_Wording]
    ) -> Self: ...
    @overload
    def view(
        self, player: int | None, *, include: _Strings, **wording: Unpack[_Wording]
    ) -> Answer[Self, MoveT]: ...
    def render(self, player: int | None = None, *, move: _AnyMove[MoveT] | None = None) -> str: ...
    def suggest(
        self, player: int | None = None, *, seed: int | None = None
    ) -> Suggestion[MoveT]: ...
    def __copy__(self) -> Self: ...
    def __deepcopy__(self, memo: object) -> Self: ...
    @classmethod
    def _new(
        cls,
        players: int,
        *,
        seed: int | None = None,
        rules: dict[str, Any] | None = None,
        include: _Strings | None = None,
        **wording: Unpack[_Wording],
    ) -> Any: ...
    @classmethod
    def _new_with(
        cls,
        players: object,
        seed: object,
        rules: object,
        set_up: object,
        roll: object,
        include: object,
        names: object,
        language: object,
    ) -> Any: ...
    @classmethod
    def _score_sheet(
        cls, sheet: object, *, include: _Strings | None = None, **wording: Unpack[_Wording]
    ) -> Score[Any]: ...
    @classmethod
    def _explain(
        cls,
        players: int | None = None,
        *,
        rules: dict[str, Any] | None = None,
        language: str | None = None,
    ) -> Explanation: ...

class StateWithDice(State[MoveT]):
    @overload
    def roll(
        self,
        dice: _AnyDice = None,
        *,
        seed: int | None = None,
        include: None = None,
        **wording: Unpack[_Wording],
    ) -> Self: ...
    @overload
    def roll(
        self,
        dice: _AnyDice = None,
        *,
        seed: int | None = None,
        include: _Strings,
        **wording: Unpack[_Wording],
    ) -> Answer[Self, MoveT]: ...
