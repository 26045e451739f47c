"""Draws a view of Nekonoko as text: the field inside the cat's ring, the players and the dice.

Only rows and columns have numbers. Kittens have letters, so that a seat is not taken for either.
"""

from hanakado._answers import Json, PlayerScore, Score
from hanakado._presentation.diagram import player_heading
from hanakado._presentation.wording import Wording
from hanakado.nekonoko._presentation.picture import FLOWER_COLOR_BY_LETTER


def draw_diagram(
    view: Json, score: Score[PlayerScore] | None, readings: object, wording: Wording
) -> list[str]:
    """Returns the lines of a view. As in a picture, the points appear only at the end."""
    lines = [*_grid(view["board"], view["cat"], wording), wording.say("diagram.legend"), ""]
    for seat, player in enumerate(view["players"]):
        heading = player_heading(seat, score if view["finished"] else None, wording)
        lines.append(f"{_cell(f'kitten.{seat}', wording)} {heading}")
        lines += _pieces(player, wording)
    lines.append("")
    if view["dice"]:
        lines.append(wording.say("diagram.dice", **view["dice"]))
    return lines


def _cell(name: str, wording: Wording) -> str:
    """Returns a cell of the grid. All cells of one language are equally wide."""
    return wording.say(f"diagram.cell.{name}")


def _grid(board: list[str], cat: int, wording: Wording) -> list[str]:
    # Spaces 0 to 19 run clockwise from the top left, and spaces 20 to 23 are the corners.
    spaces = 2 * (5 * ["across"] + 5 * ["down"]) + 4 * ["corner"]
    spaces[cat] = "cat"
    numbers = [f"number.{number}" for number in range(1, 6)]
    rows = [
        ["blank", "blank", *numbers],
        ["blank", spaces[20], *spaces[0:5], spaces[21]],
        *(
            [numbers[row], spaces[19 - row], *map(_content, symbols), spaces[5 + row]]
            for row, symbols in enumerate(board)
        ),
        ["blank", spaces[23], *reversed(spaces[10:15]), spaces[22]],
    ]
    return ["".join([_cell(name, wording) for name in names]).rstrip() for names in rows]


def _content(symbol: str) -> str:
    """Names what a symbol of the board stands for."""
    return f"kitten.{symbol}" if symbol.isdigit() else FLOWER_COLOR_BY_LETTER.get(symbol, "empty")


def _pieces(player: Json, wording: Wording) -> list[str]:
    if player["flowers"] is None:
        return [wording.say("diagram.hand", **player), wording.say("diagram.hidden")]
    flowers = [
        wording.say("diagram.flower", count=count, color=wording.word(f"color.{color}"))
        for color, count in player["flowers"].items()
        if count
    ]
    key = "diagram.flowers" if flowers else "diagram.no_flowers"
    return [
        wording.say("diagram.hand_and_captures", **player),
        wording.say(key, flowers=wording.join(flowers, "numbers")),
    ]
