"""The registry of games."""

from hanakado_service._games import detective, nekonoko

GAMES = [nekonoko.GAME, detective.GAME]
