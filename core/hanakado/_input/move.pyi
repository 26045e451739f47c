from typing import Any, final

@final
class ParsedMove:
    id: int
    player: int
    is_stale: bool
    stated: Any
    @property
    def roll(self) -> int: ...
    @property
    def fields(self) -> dict[str, Any]: ...
    @property
    def pointer(self) -> str: ...
    @property
    def strict(self) -> bool: ...
    @property
    def in_log(self) -> bool: ...

def move_by_id(move_id: int, seat: int) -> ParsedMove: ...
