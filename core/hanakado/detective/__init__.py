"""Four Corner Detective: a race to read the rounded corners of a card by touch."""

from hanakado.detective._facts import FACTS, DetectivePlayerScore, DetectiveScore, Feeling
from hanakado.detective._functions import new, score_sheet
from hanakado.detective._move import Move
from hanakado.detective._state import State

describe = FACTS.describe
explain = State._explain
from_notation = State.from_notation

__all__ = [
    "FACTS",
    "DetectivePlayerScore",
    "DetectiveScore",
    "Feeling",
    "Move",
    "State",
    "describe",
    "explain",
    "from_notation",
    "new",
    "score_sheet",
]
