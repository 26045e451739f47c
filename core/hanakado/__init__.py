"""Rules engines for two Japanese tabletop games, Nekonoko and Four Corner Detective."""

from hanakado import detective, nekonoko
from hanakado._answers import PlayerScore, RankedMove, Replay, Score, Suggestion, Verdict
from hanakado._errors import (
    Error,
    HiddenInformation,
    IllegalMove,
    ImpossibleState,
    InvalidRequest,
    UnsupportedVersion,
)

__all__ = [
    "Error",
    "HiddenInformation",
    "IllegalMove",
    "ImpossibleState",
    "InvalidRequest",
    "PlayerScore",
    "RankedMove",
    "Replay",
    "Score",
    "Suggestion",
    "UnsupportedVersion",
    "Verdict",
    "detective",
    "nekonoko",
]
