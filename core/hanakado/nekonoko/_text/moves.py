"""The sentence that says what a move does."""

from hanakado._text import Seat, Word, Wording
from hanakado.nekonoko._move import Move


def describe_move(move: Move, wording: Wording) -> str:
    """Returns the sentence for a move, which must have its `details`.

    Rows and columns are counted from 1, as people count them.
    """
    details = move.details or {}
    values = {
        "player": Seat(move.player),
        "path": Word(f"path.{move.path}"),
        "steps": getattr(move.dice, move.die),
        "color": Word(f"color.{details['flower']}"),
        "rival": Seat(details["captured_from"] or 0),
    }
    if move.target is not None:
        row, column = move.target
        values["cell"] = wording.say("move.cell", row=row + 1, column=column + 1)
    cat = wording.say("move.walk" if move.path in ("cw", "ccw") else "move.jump", **values)
    return wording.say(f"move.{details['cause'] or move.effect}", cat=cat, **values)
