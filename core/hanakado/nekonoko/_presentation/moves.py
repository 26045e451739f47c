"""The sentence that says what a move does."""

from hanakado._presentation.wording import Wording
from hanakado.nekonoko._move import Move


def describe_move(move: Move, wording: Wording) -> str:
    """Returns the sentence for a move. Rows and columns are counted from 1, as people do."""
    flower, captured_from, cause = move._outcome
    values = {
        "player": wording.name(move.player),
        "path": wording.word(f"path.{move.path}"),
        "steps": getattr(move.dice, move.die),
        "color": flower and wording.word(f"color.{flower}"),
        "rival": wording.name(captured_from or 0),
    }
    if move.target is not None:
        row, column = move.target
        values["cell"] = wording.say("move.cell", row=row + 1, column=column + 1)
    cat = wording.say("move.walk" if move.path in ("cw", "ccw") else "move.jump", **values)
    return wording.say(f"move.{cause or move.effect}", cat=cat, **values)
