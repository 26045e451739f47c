"""Rules engines for two Japanese tabletop games, Nekonoko and Four Corner Detective."""

from hanakado import detective, nekonoko
from hanakado._answers import (
    Alternative,
    Answer,
    Explanation,
    Feeling,
    Log,
    PlayerScore,
    RankedMove,
    Replay,
    Resignation,
    Result,
    Score,
    SheetWarning,
    Step,
    Suggestion,
    Verdict,
)
from hanakado._assembly.errors import describe_for_caller
from hanakado._assembly.includable import INCLUDABLE
from hanakado._errors import (
    MAX_ERRORS,
    Error,
    HiddenInformation,
    IllegalMove,
    ImpossibleState,
    InvalidRequest,
    UnsupportedVersion,
    quote,
)
from hanakado._facts import (
    FORMAT_VERSION,
    LANGUAGES,
    LEVELS,
    MAX_NAME_LENGTH,
    MAX_SEED,
    Facts,
    Option,
)
from hanakado._game import GAMES, Game
from hanakado._input.extras import LANGUAGE_PATTERN, MAX_LIST_LENGTH
from hanakado._input.names import tell_apart
from hanakado._move import Move
from hanakado._offers import Offers
from hanakado._referee.answers import Event, FeelingSoFar, Message, Ruling
from hanakado._referee.race import Race
from hanakado._referee.referee import Referee
from hanakado._state import State

_REGISTERED: list[Game] = [nekonoko, detective]
GAMES.update({game.FACTS.id: game for game in _REGISTERED})
Error._describe = describe_for_caller

__all__ = [
    "FORMAT_VERSION",
    "GAMES",
    "INCLUDABLE",
    "LANGUAGES",
    "LANGUAGE_PATTERN",
    "LEVELS",
    "MAX_ERRORS",
    "MAX_LIST_LENGTH",
    "MAX_NAME_LENGTH",
    "MAX_SEED",
    "Alternative",
    "Answer",
    "Error",
    "Event",
    "Explanation",
    "Facts",
    "Feeling",
    "FeelingSoFar",
    "Game",
    "HiddenInformation",
    "IllegalMove",
    "ImpossibleState",
    "InvalidRequest",
    "Log",
    "Message",
    "Move",
    "Offers",
    "Option",
    "PlayerScore",
    "Race",
    "RankedMove",
    "Referee",
    "Replay",
    "Resignation",
    "Result",
    "Ruling",
    "Score",
    "SheetWarning",
    "State",
    "Step",
    "Suggestion",
    "UnsupportedVersion",
    "Verdict",
    "detective",
    "nekonoko",
    "quote",
    "tell_apart",
]
