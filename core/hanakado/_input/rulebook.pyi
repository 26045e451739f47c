from collections.abc import Iterable
from typing import Any, final

from hanakado._facts import Facts
from hanakado._input.options import OptionTable
from hanakado._move import Move

@final
class Rulebook:
    @property
    def facts(self) -> Facts: ...
    @property
    def options(self) -> OptionTable: ...
    @property
    def rolls(self) -> tuple[Any, ...]: ...
    @property
    def derived_fields(self) -> dict[str, tuple[int, int] | None]: ...
    @property
    def out_of_turn_reason(self) -> str: ...
    @property
    def sheet_fields(self) -> frozenset[str]: ...
    def __new__(
        cls,
        facts: Facts,
        move_class: type[Move],
        *,
        state_fields: Iterable[str],
        derived_fields: dict[str, tuple[int, int] | None] | None = None,
        sheet_fields: Iterable[str] | None = None,
        more_move_fields: Iterable[str] = ...,
        example_move: str = ...,
        id_may_be_null: bool = False,
        out_of_turn_reason: str = ...,
    ) -> Rulebook: ...
    def write_dice(self, roll: int) -> dict[str, int] | None: ...
