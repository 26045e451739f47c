from collections.abc import Sequence

from hanakado._answers import PlayerScore, Score

def score_sheet(sheet: object, *, include: Sequence[str] | None = None) -> Score[PlayerScore]: ...
