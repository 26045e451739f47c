from typing_extensions import disjoint_base

from hanakado._rules.scorecard import Scorecard as BaseScorecard

@disjoint_base
class Scorecard(BaseScorecard):
    @property
    def missing_counts(self) -> list[tuple[int, int]]: ...
