"""Tells Python code how many pieces a game uses, so that those numbers are written only once."""

from hanakado.nekonoko._rules.play cimport colors_used, flowers_each, kittens_each
from hanakado.nekonoko._rules.position cimport CELLS


def set_up_for(int players):
    """Returns the kittens per player, the colours, the flowers per colour and the bare cells."""
    return {
        "kittens": kittens_each(players),
        "colors": colors_used(players),
        "flowers": flowers_each(players),
        "bare": CELLS - colors_used(players) * flowers_each(players),
    }
