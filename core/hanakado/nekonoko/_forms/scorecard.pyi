from typing_extensions import disjoint_base

from hanakado._rules.scorecard import Scorecard as BaseScorecard

@disjoint_base
class Scorecard(BaseScorecard):
    @property
    def has_board(self) -> bool: ...
    @property
    def seats_without_board_points(self) -> list[int]: ...
    def awards(self) -> list[tuple[str, int, int, int, int]]: ...
