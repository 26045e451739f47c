"""Nekonoko: walk a cat round a field by dice, and send kittens in to gather flowers.

The "field" has 5 by 5 "cells", and a "bare" cell has no flower and no kitten. The cat stands on one
of 24 "spaces": 20 form a ring around the field, and 4 are corner spots. A seat's "hand" is the
kittens that it has not yet played. Its "holdings" are the flowers that it has picked and the
kittens that it has captured. A kitten that is "set aside" leaves the game.

`new` takes two keywords of this game's own. `board` gives the five rows of a field, in place of a
dealt one, and `cat` is the space on which the cat starts.
"""

from hanakado.nekonoko._analysis.review import Review
from hanakado.nekonoko._bulk import bulk
from hanakado.nekonoko._facts import FACTS, Bulk, Dice, Evaluation, Playouts
from hanakado.nekonoko._lockstep import Lockstep
from hanakado.nekonoko._move import Move
from hanakado.nekonoko._state import State, playouts

new = State._new
score_sheet = State._score_sheet
describe = FACTS.describe
explain = State._explain
from_notation = State.from_notation

__all__ = [
    "FACTS",
    "Bulk",
    "Dice",
    "Evaluation",
    "Lockstep",
    "Move",
    "Playouts",
    "Review",
    "State",
    "bulk",
    "describe",
    "explain",
    "from_notation",
    "new",
    "playouts",
    "score_sheet",
]
