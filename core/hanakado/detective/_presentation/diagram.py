"""Draws a view of Four Corner Detective as text: the round, and a table for each player."""

from hanakado._answers import Json
from hanakado._presentation.diagram import describe_readings, player_heading
from hanakado._presentation.wording import Wording
from hanakado.detective._facts import DetectiveScore

_COLUMN_WIDTH = 6
_HIDDEN, _PASS = "????", "-"


def draw_diagram(
    view: Json, score: DetectiveScore, readings: list[float] | None, wording: Wording
) -> list[str]:
    """Returns the lines of a view. A table has a column for each round that has an answer."""
    # The score has only the complete rounds. Any later answers belong to the round being played.
    open_answers = [each for answers in view["answers"][len(score.rounds) :] for each in answers]
    lines = [] if view["finished"] else [*_open_round(view, open_answers, readings, wording), ""]
    if view["answers"]:
        lines.append(_row("rounds", list(range(1, len(view["answers"]) + 1)), wording))
    answers = [each for answers in score.rounds for each in answers] + open_answers
    for seat in range(len(view["players"])):
        lines.append(player_heading(seat, score, wording))
        lines += _table([each for each in answers if each["player"] == seat], wording)
    return [*lines, ""]


def _open_round(
    view: Json, answers: list[Json], readings: list[float] | None, wording: Wording
) -> list[str]:
    """The biggest piles have gone to those who have answered, in the order of their answers."""
    piles = list(view["rules"]["piles"])
    for place, answer in enumerate(answers):
        player = wording.name(answer["player"])
        piles[place] = wording.say("diagram.taken_pile", pile=piles[place], player=player)
    return [
        wording.say("diagram.look" if view["may_look"] else "diagram.touch", round=view["round"]),
        wording.say("diagram.piles", piles=wording.join(piles, "numbers")),
        *([describe_readings(readings, wording)] if readings else []),
    ]


def _table(answers: list[Json], wording: Wording) -> list[str]:
    """Returns one player's rows. An answer of the open round has no card and no points yet."""
    rows = {
        "cards": [answer.get("card", _HIDDEN) for answer in answers],
        "guesses": [_written(answer) for answer in answers],
        "tokens": [answer["points"] for answer in answers if "points" in answer],
    }
    return [_row(name, cells, wording) for name, cells in rows.items() if cells]


def _written(answer: Json) -> str:
    is_secret = "card" not in answer and "pass" not in answer
    return answer["guess"] or (_HIDDEN if is_secret else _PASS)


def _row(name: str, cells: list[object], wording: Wording) -> str:
    columns = "".join([str(cell).rjust(_COLUMN_WIDTH) for cell in cells])
    return wording.say(f"diagram.{name}", columns=columns)
