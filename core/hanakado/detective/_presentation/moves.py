"""The sentence that says what a move does."""

from hanakado._presentation.wording import Wording
from hanakado.detective._move import Move


def describe_move(move: Move, wording: Wording) -> str:
    """Returns the sentence for a move. It does not name a guess that is hidden."""
    key = "pass" if move.passes else "hidden" if move.guess is None else "answer"
    return wording.say(
        f"move.{key}", player=wording.name(move.player), guess=move.guess, round=move.round
    )
