"""Draws a view as SVG: the field in its ring, and under it a row for each seat.

A page can point at things without knowing the layout. Each cell is a `rect` with
`data-cell="row,column"`, each of the cat's spaces a `rect` with `data-space`, and each piece
is defined once, with an id such as `nekonoko-kitten-0` or `nekonoko-flower-red`.
"""

from typing import Any

from hanakado import _svg as svg
from hanakado._svg import WHITE, Markup, at, circle, group, label, path, rect
from hanakado.nekonoko._facts import FACTS
from hanakado.nekonoko._forms.pieces import PIECES

COLOR_NAMES = FACTS.words["color"]
PITCH = (svg.WIDTH - 2 * svg.MARGIN) / 7  # five cells, and the ring on either side
SEAT_TINTS = ("#ffd9a3", "#c9c6e4", "#fbc9d0", "#b5e0ea")
FLOWER_COLORS = {color[0].upper(): color for color in COLOR_NAMES}

# The row and column of each space, by its number: the ring, then the corner spots.
RING = [
    *((-1, column) for column in range(5)),
    *((row, 5) for row in range(5)),
    *((5, column) for column in reversed(range(5))),
    *((row, -1) for row in reversed(range(5))),
]
SPACES = [*RING, (-1, -1), (-1, 5), (5, 5), (5, -1)]

PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}


def as_svg(view: svg.Json, score: svg.Json | None, move: svg.Json | None) -> str:
    """`score` is that of a finished game, and `move` has the `target` and `via` of the last."""
    cat = at(*_centre(*SPACES[view["cat"]]), _piece("cat"), data_cat=view["cat"])
    table: list[str] = [PIECES, _ring(), _field(view["board"]), _marks(**move) if move else "", cat]
    rows = [_seat_row(view, seat) for seat in range(len(view["players"]))]
    return svg.picture(FACTS, view, score, table, svg.WIDTH, rows)


def _marks(target: tuple[int, int] | None, via: list[int]) -> Markup:
    """The cat's steps, numbered, and a frame round its space and round the kitten's cell."""
    *steps, arrival = (SPACES[space] for space in via)
    return group(
        *(
            at(*_centre(*place), circle(0, 0, 13, svg.MARK), label(0, 0, number, 16, WHITE))
            for number, place in enumerate(steps, 1)
        ),
        group(
            _square(*arrival, PITCH - 6, rx=35),
            _square(*target, PITCH - 6, rx=13, data_target="") if target else "",
            fill="none",
            stroke=svg.MARK,
            stroke_width=5,
        ),
        data_last_move="",
    )


def _centre(row: int, column: int) -> tuple[float, float]:
    return svg.WIDTH / 2 + (column - 2) * PITCH, svg.WIDTH / 2 + (row - 2) * PITCH


def _square(row: int, column: int, side: float, **attributes: str | float) -> Markup:
    x, y = _centre(row, column)
    return rect(x - side / 2, y - side / 2, side, side, **attributes)


def _piece(name: str, **attributes: str | float) -> Markup:
    return svg.element("use", href=f"#nekonoko-{name}", **attributes)


def _ring() -> Markup:
    # The trail cuts inside the corner spots, because a walk never counts them.
    trail = "M" + "L".join("{:g} {:g}".format(*_centre(*place)) for place in RING) + "Z"
    parts = [path(trail, stroke="#dccca8", stroke_width=4, stroke_dasharray="0 9")]
    for space, place in enumerate(SPACES):
        if place in RING:
            parts.append(_square(*place, 52, rx=26, fill=svg.SAND, data_space=space))
        else:
            parts.append(_square(*place, 56, rx=16, fill="#e9cfa0", data_space=space))
            parts.append(at(*_centre(*place), _pips(6, "#cfae74")))
    return group(*parts)


def _field(board: list[str]) -> Markup:
    lawn = _square(2, 2, 5 * PITCH + 6, rx=18, fill="#a9c98b")
    cells = (_cell(row, column, board[row][column]) for row in range(5) for column in range(5))
    return group(lawn, *cells)


def _cell(row: int, column: int, holds: str) -> Markup:
    if holds.isdigit():
        fill, piece = SEAT_TINTS[int(holds)], f"kitten-{holds}"
    elif holds in FLOWER_COLORS:
        fill, piece = "#eef5dc", f"flower-{FLOWER_COLORS[holds]}"
    else:
        fill, piece = "#c5dca9", "grass"
    return group(
        _square(row, column, PITCH - 6, rx=13, fill=fill, data_cell=f"{row},{column}"),
        at(*_centre(row, column), _piece(piece)),
    )


def _seat_row(view: dict[str, Any], seat: int) -> list[str]:
    player, moving = view["players"][seat], seat in view["to_move"]
    flowers = player["flowers"] or dict.fromkeys(COLOR_NAMES)
    holdings = [(f"flower-{color}", flowers[color]) for color in COLOR_NAMES]
    holdings.append(("basket", player["captured"]))
    return [
        rect(5, -20, 114, 40, rx=10, fill=SEAT_TINTS[seat]),
        at(28, 0, _piece(f"kitten-{seat}"), scale=0.62),
        *(
            at(60 + 15.5 * (kitten % 4), -8 + 16 * (kitten // 4), _piece("paw"), scale=0.25)
            for kitten in range(player["kittens"])
        ),
        *(at(143 + 50 * place, 0, _holding(*held)) for place, held in enumerate(holdings)),
        at(456, 0, _dice(view["dice"])) if moving else "",
    ]


def _holding(piece: str, count: int | None) -> Markup:
    return group(
        _piece(piece, transform="scale(0.5)"),
        label(21, 1, "?", 17, svg.FADED) if count is None else label(21, 1, count, 17),
        opacity=0.25 if count == 0 else 1,
    )


def _dice(dice: dict[str, int] | None) -> Markup:
    """Blank until they are rolled."""
    return group(
        path("M0-16L18 16H-18Z", "#2f6f73", stroke="#2f6f73", stroke_width=5),
        rect(30, -18, 36, 36, rx=8, fill=svg.ACCENT),
        *(
            [label(0, 5, dice["d4"], 19, WHITE), at(48, 0, _pips(dice["d6"], WHITE))]
            if dice
            else []
        ),
    )


def _pips(count: int, fill: str) -> Markup:
    return group(*(circle(8 * x, 9 * y, 3.4, fill) for x, y in PIPS[count]))
