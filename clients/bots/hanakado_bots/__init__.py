"""The built-in bots and the arena, which measures bots against each other.

The learning environments are in the modules `vector`, `pettingzoo` and `openspiel`. They are not
imported here, because each of them needs an optional dependency.
"""

from hanakado_bots._arena import Match
from hanakado_bots._builtin import BadBot, builtin_names
from hanakado_bots._match_log import logged_games, logged_seed
from hanakado_bots._standings import Standings
from hanakado_bots._table import Forfeit, Table, Turn

__all__ = [
    "BadBot",
    "Forfeit",
    "Match",
    "Standings",
    "Table",
    "Turn",
    "builtin_names",
    "logged_games",
    "logged_seed",
]
