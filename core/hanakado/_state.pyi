from abc import ABCMeta, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, Self, SupportsIndex, TypeAlias, TypedDict, Unpack, overload

from hanakado._answers import Answer, Log, MoveT, Replay, Score, Step, Suggestion, Verdict

_AnyForm: TypeAlias = SupportsIndex | MoveT | dict[str, Any]
_Names: TypeAlias = Sequence[str]

class _Applying(TypedDict, total=False):
    player: int | None
    seed: int | None
    roll: bool
    strict: bool

class _Replaying(TypedDict, total=False):
    strict: bool
    meta: dict[str, Any] | None

class Move(metaclass=ABCMeta):
    @property
    def id(self) -> int: ...
    @property
    def player(self) -> int: ...
    @property
    def details(self) -> dict[str, Any] | None: ...
    def to_dict(self) -> dict[str, Any]: ...

class State(Generic[MoveT], metaclass=ABCMeta):
    @classmethod
    def from_dict(cls, document: object) -> Self: ...
    def to_dict(self) -> dict[str, Any]: ...
    @classmethod
    def from_notation(cls, notation: str) -> Log[Self, MoveT]: ...
    def to_notation(
        self, moves: Sequence[_AnyForm[MoveT]] = (), *, meta: dict[str, Any] | None = None
    ) -> str: ...
    @property
    def ply(self) -> int: ...
    @property
    def to_move(self) -> list[int]: ...
    @property
    def finished(self) -> bool: ...
    def legal_ids(self, player: int | None = None) -> list[int]: ...
    def legal_moves(
        self, player: int | None = None, *, include: _Names | None = None
    ) -> list[MoveT]: ...
    def validate(
        self, move: _AnyForm[MoveT], *, strict: bool = False, include: _Names | None = None
    ) -> Verdict[MoveT]: ...
    @overload
    def apply(
        self, move: _AnyForm[MoveT], *, include: None = None, **how: Unpack[_Applying]
    ) -> Self: ...
    @overload
    def apply(
        self, move: _AnyForm[MoveT], *, include: _Names, **how: Unpack[_Applying]
    ) -> Answer[Self, MoveT]: ...
    @overload
    def step(
        self, move: _AnyForm[MoveT], *, include: None = None, **how: Unpack[_Applying]
    ) -> Step[Self, MoveT]: ...
    @overload
    def step(
        self, move: _AnyForm[MoveT], *, include: _Names, **how: Unpack[_Applying]
    ) -> Answer[Self, MoveT]: ...
    @overload
    def replay(
        self, moves: Sequence[_AnyForm[MoveT]], *, include: None = None, **how: Unpack[_Replaying]
    ) -> Replay[Self, MoveT]: ...
    @overload
    def replay(
        self, moves: Sequence[_AnyForm[MoveT]], *, include: _Names, **how: Unpack[_Replaying]
    ) -> Answer[Self, MoveT]: ...
    @overload
    def view(self, player: int | None, *, include: None = None) -> Self: ...
    @overload
    def view(self, player: int | None, *, include: _Names) -> Answer[Self, MoveT]: ...
    def render(self, player: int | None = None, *, move: _AnyForm[MoveT] | None = None) -> str: ...
    def score(self, *, include: _Names | None = None) -> Score[Any]: ...
    @abstractmethod
    def suggest(
        self, player: int | None = None, *, seed: int | None = None
    ) -> Suggestion[MoveT]: ...
