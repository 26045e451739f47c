from collections.abc import Sequence

from hanakado.detective._facts import DetectiveScore

def score_sheet(sheet: object, *, include: Sequence[str] | None = None) -> DetectiveScore: ...
