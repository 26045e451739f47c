"""Nekonoko: walk a cat round a field by dice, and send kittens in to gather flowers."""

from hanakado.nekonoko._facts import FACTS as _FACTS
from hanakado.nekonoko._facts import Dice, Playouts
from hanakado.nekonoko._move import Move
from hanakado.nekonoko._score import score_sheet
from hanakado.nekonoko._state import State, new, playouts

describe = _FACTS.describe

__all__ = ["Dice", "Move", "Playouts", "State", "describe", "new", "playouts", "score_sheet"]
