"""Four Corner Detective: a race to read the rounded corners of a card by touch."""

from hanakado.detective._facts import FACTS as _FACTS
from hanakado.detective._facts import DetectivePlayerScore, DetectiveScore, Feeling
from hanakado.detective._move import Move
from hanakado.detective._score import score_sheet
from hanakado.detective._state import State, new

describe = _FACTS.describe

__all__ = [
    "DetectivePlayerScore",
    "DetectiveScore",
    "Feeling",
    "Move",
    "State",
    "describe",
    "new",
    "score_sheet",
]
