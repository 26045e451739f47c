"""Draws a player's view as text, which is shown with the sentences about moves."""

from typing import Any

from hanakado import State, nekonoko

_COLUMN_WIDTH = 4
_LEGEND = (
    "Rows are r1 to r5 and columns c1 to c5. @ is the cat, o a space of its ring, + a corner.\n"
    "R B Y G P are red, blue, yellow, green and purple flowers. A digit is that player's kitten."
)


def draw_view(view: State, names: list[str]) -> str:
    """Returns a view as text. Only Nekonoko has a drawing, and other games use `str`."""
    return _draw_nekonoko(view, names) if isinstance(view, nekonoko.State) else str(view)


def legend(view: State) -> list[str]:
    """Returns the lines, if any, that explain the drawing."""
    return [_LEGEND] if isinstance(view, nekonoko.State) else []


def _draw_nekonoko(view: nekonoko.State, names: list[str]) -> str:
    """Draws the board, the ring around it, each player's pieces and the dice.

    The ring's spaces are not numbered, because a reader would mistake them for rows and columns.
    """

    def space(number: int) -> str:
        return "@" if number == view.cat else "+" if number >= 20 else "o"

    # Spaces 0 to 19 run clockwise from the top left, and spaces 20 to 23 are the corners.
    grid = [
        ["", "", "c1", "c2", "c3", "c4", "c5"],
        ["", *map(space, (20, 0, 1, 2, 3, 4, 21))],
        *([f"r{i + 1}", space(19 - i), *row, space(5 + i)] for i, row in enumerate(view.board)),
        ["", *map(space, (23, 14, 13, 12, 11, 10, 22))],
    ]
    lines = ["".join(cell.ljust(_COLUMN_WIDTH) for cell in row).rstrip() for row in grid]
    for name, player in zip(names, view.players, strict=True):
        lines.append(f"{name}: kittens in hand {player['kittens']}; {_holdings_text(player)}")
    if view.dice:
        lines.append(f"The dice show {view.dice.d4} (four-sided) and {view.dice.d6} (six-sided).")
    return "\n".join(lines)


def _holdings_text(player: dict[str, Any]) -> str:
    if player["flowers"] is None:
        return "holdings hidden"
    flowers = ", ".join(f"{count} {color}" for color, count in player["flowers"].items() if count)
    return f"flowers {flowers or 'none'}; captured {player['captured']}"
