from typing import Any

from hanakado._facts import Facts

class Rulebook:
    facts: Facts
    def __init__(
        self,
        facts: Facts,
        *,
        state_fields: str,
        derived: str = "",
        move_fields: str,
        example_move: str = ...,
        id_may_be_null: bool = False,
    ) -> None: ...
    def complete(self, document: dict[str, Any], players: int) -> dict[str, Any]: ...
    def assumed(self, names: list[str], rules: dict[str, Any], players: int) -> list[str]: ...
