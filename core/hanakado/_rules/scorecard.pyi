from collections.abc import Callable, Collection
from typing import Any, NamedTuple, final

from typing_extensions import disjoint_base

from hanakado._answers import Alternative, PlayerScore, Score
from hanakado._errors import Situation
from hanakado._input.rulebook import Rulebook

class Finding(NamedTuple):
    cause: str
    pointer: str
    situation: Situation

@disjoint_base
class Scorecard:
    warnings: list[Finding] | None
    @property
    def players(self) -> int: ...
    def details(self) -> list[list[dict[str, Any]]]: ...
    def uses(self, option: str) -> bool: ...
    def score(self, confirmed: Collection[str] = ...) -> Score[PlayerScore]: ...
    def alternatives(self, score: Score[PlayerScore]) -> list[Alternative]: ...

@final
class PlainScorecard(Scorecard):
    def __init__(
        self,
        rulebook: Rulebook,
        options: bytes,
        is_over: bool,
        points_under: Callable[[bytes], list[dict[str, int]]],
    ) -> None: ...

def leaders(totals: list[int], among: list[int] | None = None) -> list[int]: ...
