"""Opponents, an arena, and adapters for PettingZoo and OpenSpiel."""

from hanakado_bots._arena import Match
from hanakado_bots._builtin import BadBot, builtin_names
from hanakado_bots._standings import Standings
from hanakado_bots._table import Forfeit, Table, Turn

__all__ = ["BadBot", "Forfeit", "Match", "Standings", "Table", "Turn", "builtin_names"]
