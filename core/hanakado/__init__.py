"""Rules engines for two Japanese tabletop games, Nekonoko and Four Corner Detective."""

from hanakado import detective, nekonoko
from hanakado._answers import (
    Alternative,
    Answer,
    Explanation,
    Log,
    PlayerScore,
    RankedMove,
    Replay,
    Score,
    SheetWarning,
    Step,
    Suggestion,
    Verdict,
)
from hanakado._errors import (
    Error,
    HiddenInformation,
    IllegalMove,
    ImpossibleState,
    InvalidRequest,
    UnsupportedVersion,
    quote,
)
from hanakado._extras import INCLUDABLE
from hanakado._facts import FORMAT_VERSION, MAX_SEED, Facts, Option
from hanakado._game import Game
from hanakado._move import Move
from hanakado._state import State

_REGISTERED: list[Game] = [nekonoko, detective]
GAMES = {game.FACTS.id: game for game in _REGISTERED}

__all__ = [
    "FORMAT_VERSION",
    "GAMES",
    "INCLUDABLE",
    "MAX_SEED",
    "Alternative",
    "Answer",
    "Error",
    "Explanation",
    "Facts",
    "Game",
    "HiddenInformation",
    "IllegalMove",
    "ImpossibleState",
    "InvalidRequest",
    "Log",
    "Move",
    "Option",
    "PlayerScore",
    "RankedMove",
    "Replay",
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
]
