"""Everything that a game in plain Python imports. docs/adding-a-game.md shows how.

A game imports from here and not from `hanakado` itself, which is still being imported at the time.
"""

from hanakado._answers import Feeling, rank_moves
from hanakado._errors import ImpossibleState, InvalidRequest
from hanakado._facts import COMMON_REASONS, Facts, Limit, Option
from hanakado._input.faults import Faults
from hanakado._input.move import ParsedMove
from hanakado._input.read import (
    check_hidden,
    read_bool,
    read_choice,
    read_int,
    read_list,
    read_object,
    required,
)
from hanakado._offers import Offers, Search, Touch
from hanakado._presentation.game import Presentation
from hanakado._presentation.wording import Wording
from hanakado._rules.plain_moves import PlainMove, PlainMoveWithDice
from hanakado._rules.play import shuffled
from hanakado._state import State as BaseState

__all__ = [
    "COMMON_REASONS",
    "BaseState",
    "Facts",
    "Faults",
    "Feeling",
    "ImpossibleState",
    "InvalidRequest",
    "Limit",
    "Offers",
    "Option",
    "ParsedMove",
    "PlainMove",
    "PlainMoveWithDice",
    "Presentation",
    "Search",
    "Touch",
    "Wording",
    "check_hidden",
    "rank_moves",
    "read_bool",
    "read_choice",
    "read_int",
    "read_list",
    "read_object",
    "required",
    "shuffled",
]
