"""Draws a view as plain text for a fixed-width font. A game draws all but the last line.

A name never stands before anything that must line up, because its width depends on the font.
"""

from hanakado._answers import PlayerScore, Score
from hanakado._presentation.result import describe_win
from hanakado._presentation.wording import Wording


def player_heading(seat: int, score: Score[PlayerScore] | None, wording: Wording) -> str:
    """Returns a player's name, with their total if there is a score."""
    if score is None:
        return wording.name(seat)
    total = score.players[seat].total
    return wording.say("diagram.total", player=wording.name(seat), points=total)


def describe_readings(readings: list[float], wording: Wording) -> str:
    """Returns the line with what the viewer has felt."""
    numbers = "  ".join([f"{reading:.1f}" for reading in readings])
    return wording.say("diagram.readings", readings=numbers)


def describe_status(to_move: list[int], winners: list[int], wording: Wording) -> str:
    """Returns the last line, which says who is to move, or else that the game is over."""
    if to_move:
        key = "diagram.waiting" if wording.facts.simultaneous else "diagram.turn"
        return wording.say(key, players=[wording.name(seat) for seat in to_move])
    if not winners:
        return wording.say("diagram.over")
    return wording.say("diagram.won", outcome=describe_win(winners, wording))
