"""Four Corner Detective: a race to read the rounded corners of a card by touch.

A card's "code" is its four radii as digits, such as "3458". In each round, each player gives one
"answer", which is a guess at the code of their own card, or a pass.

`new` takes two keywords of this game's own. `deck` has the cards to shuffle and deal, which by
default are all 256 codes. Or else `cards` gives each player's stack of five.
"""

from hanakado.detective._analysis.levels import decide
from hanakado.detective._facts import FACTS, DetectivePlayerScore, DetectiveScore, Feeling
from hanakado.detective._move import Move
from hanakado.detective._state import State

new = State._new
score_sheet = State._score_sheet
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
    "decide",
    "describe",
    "explain",
    "from_notation",
    "new",
    "score_sheet",
]
