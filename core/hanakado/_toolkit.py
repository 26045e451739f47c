"""Everything that a game in plain Python imports. docs/architecture.md shows how to add one.

A game imports from here and not from `hanakado` itself, which is still being imported at the time.
"""

from hanakado._answers import rank_moves
from hanakado._errors import HiddenInformation, ImpossibleState, InvalidRequest
from hanakado._facts import COMMON_REASONS, Facts, Option
from hanakado._move import Move as BaseMove
from hanakado._move import ParsedMove
from hanakado._plain import PlainMove
from hanakado._read import (
    read_bool,
    read_choice,
    read_int,
    read_list,
    read_object,
    required,
)
from hanakado._state import State as BaseState
from hanakado._text import Seat, Word, Wording

__all__ = [
    "COMMON_REASONS",
    "BaseMove",
    "BaseState",
    "Facts",
    "HiddenInformation",
    "ImpossibleState",
    "InvalidRequest",
    "Option",
    "ParsedMove",
    "PlainMove",
    "Seat",
    "Word",
    "Wording",
    "rank_moves",
    "read_bool",
    "read_choice",
    "read_int",
    "read_list",
    "read_object",
    "required",
]
