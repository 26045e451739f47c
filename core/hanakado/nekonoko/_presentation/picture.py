"""Draws a view of Nekonoko as SVG: the field with the cat's ring, and a row for each seat.

A web page can find things in the picture without knowing its layout. Each cell is a `rect` with
`data-cell="row,column"`, and each of the cat's spaces is a `rect` with `data-space`. Each piece is
defined once, with an id such as `nekonoko-kitten-0` or `nekonoko-flower-red`.

The picture is laid out on a grid of seven rows and columns, numbered from -1 to 5. The field has
those from 0 to 4, and the cat's spaces lie around it.
"""

from hanakado._presentation import svg
from hanakado._presentation.svg import WHITE, Markup, circle, group, label, path, rect, translate
from hanakado.nekonoko._facts import FACTS
from hanakado.nekonoko._presentation.pieces import PIECE_DEFINITIONS

GRID_SPACING = (svg.WIDTH - 2 * svg.MARGIN) / 7
CELL_SIDE = GRID_SPACING - 6
SEAT_COLORS = ("#ffd9a3", "#c9c6e4", "#fbc9d0", "#b5e0ea")
FLOWER_COLORS = FACTS.words["color"]
FLOWER_COLOR_BY_LETTER = {color[0].upper(): color for color in FLOWER_COLORS}
HOLDING_PIECES = [*(f"flower-{color}" for color in FLOWER_COLORS), "basket"]

# These lists have the row and column of each of the cat's spaces, in the order of their numbers.
RING = [
    *((-1, column) for column in range(5)),
    *((row, 5) for row in range(5)),
    *((5, column) for column in reversed(range(5))),
    *((row, -1) for row in reversed(range(5))),
]
CORNER_SPOTS = [(-1, -1), (-1, 5), (5, 5), (5, -1)]
SPACES = RING + CORNER_SPOTS

# This has the x and y of the pips on each face of the d6, from -1 to 1.
PIPS = {
    1: [(0, 0)],
    2: [(-1, 1), (1, -1)],
    3: [(-1, 1), (0, 0), (1, -1)],
    4: [(-1, -1), (-1, 1), (1, -1), (1, 1)],
    5: [(-1, -1), (-1, 1), (0, 0), (1, -1), (1, 1)],
    6: [(-1, -1), (-1, 0), (-1, 1), (1, -1), (1, 0), (1, 1)],
}


def as_svg(view: svg.Json, score: svg.Json | None, move: svg.Json | None, readings: object) -> str:
    """Returns the picture of a view.

    The `score` is drawn only in a finished game. If `move` is given, the picture marks it as the
    last move. It has the kitten's `target`, and as `via` the spaces that the cat stepped on.
    """
    play_area: list[str] = [PIECE_DEFINITIONS, _spaces(), _field(*view["board"])]
    if move:
        play_area.append(_last_move(move["target"], *move["via"]))
    play_area.append(_cat(view["cat"]))
    rows = [_seat_row(view, seat) for seat in range(len(view["players"]))]
    # The play area is square, so the rows start at a y that equals its width.
    return svg.picture(FACTS, view, score if view["finished"] else None, play_area, svg.WIDTH, rows)


def _center(row: int, column: int) -> tuple[float, float]:
    """Returns the x and y of a point of the grid. Row 2 and column 2 are in the middle."""
    middle = svg.WIDTH / 2
    return middle + (column - 2) * GRID_SPACING, middle + (row - 2) * GRID_SPACING


def _on_grid(row: int, column: int, *children: str, **attributes: str | float) -> Markup:
    """Moves the children's origin to a point of the grid."""
    x, y = _center(row, column)
    return translate(x, y, *children, scale=1, **attributes)


def _square(row: int, column: int, side: float, **attributes: str | float) -> Markup:
    """Draws a square that is centred on a point of the grid."""
    x, y = _center(row, column)
    return rect(x - side / 2, y - side / 2, side, side, **attributes)


def _piece(name: str, **attributes: str | float) -> Markup:
    """Refers to one of the drawings in `PIECE_DEFINITIONS`."""
    return svg.element("use", href=f"#nekonoko-{name}", **attributes)


@svg.cached_part
def _spaces() -> Markup:
    """Draws the cat's spaces, and a dotted line along the ring."""
    # The line passes inside the corner spots, because a walk never counts them.
    route = svg.line_through([_center(row, column) for row, column in RING]) + "Z"
    parts = [path(route, stroke="#dccca8", stroke_width=4, stroke_dasharray="0 9")]
    for space, (row, column) in enumerate(SPACES):
        if (row, column) in RING:
            parts.append(_square(row, column, 52, rx=26, fill=svg.BEIGE, data_space=space))
        else:
            # A corner spot shows six pips, because only a 6 takes the cat there.
            parts.append(_square(row, column, 56, rx=16, fill="#e9cfa0", data_space=space))
            parts.append(_on_grid(row, column, _pips(6, "#cfae74")))
    return group(*parts)


@svg.cached_for_one_state
def _field(*rows: str) -> Markup:
    background = _square(2, 2, 5 * GRID_SPACING + 6, rx=18, fill="#a9c98b")
    cells = [_cell(row, column, rows[row][column]) for row in range(5) for column in range(5)]
    return group(background, *cells)


@svg.cached_part
def _cell(row: int, column: int, symbol: str) -> Markup:
    """Draws one cell. `symbol` is a seat's digit, a flower's letter, or a dot for a bare cell."""
    if symbol.isdigit():
        fill, piece = SEAT_COLORS[int(symbol)], f"kitten-{symbol}"
    elif symbol in FLOWER_COLOR_BY_LETTER:
        fill, piece = "#eef5dc", f"flower-{FLOWER_COLOR_BY_LETTER[symbol]}"
    else:
        fill, piece = "#c5dca9", "grass"
    return group(
        _square(row, column, CELL_SIDE, rx=13, fill=fill, data_cell=f"{row},{column}"),
        _on_grid(row, column, _piece(piece)),
    )


@svg.cached_part
def _cat(space: int) -> Markup:
    return _on_grid(*SPACES[space], _piece("cat"), data_cat=space)


@svg.cached_for_one_state
def _last_move(target: tuple[int, int] | None, *via: int) -> Markup:
    """Numbers the cat's steps, and frames the space where it stopped and the kitten's cell."""
    *passed_spaces, last_space = via
    steps = [_numbered_step(space, number) for number, space in enumerate(passed_spaces, 1)]
    return group(*steps, _last_move_frames(last_space, target), data_last_move="")


@svg.cached_part
def _numbered_step(space: int, number: int) -> Markup:
    disc = circle(0, 0, 13, svg.LAST_MOVE_COLOR)
    return _on_grid(*SPACES[space], disc, label(0, 0, number, 16, WHITE))


@svg.cached_part
def _last_move_frames(space: int, target: tuple[int, int] | None) -> Markup:
    frames = [_square(*SPACES[space], CELL_SIDE, rx=35)]
    if target:
        frames.append(_square(*target, CELL_SIDE, rx=13, data_target=""))
    return group(*frames, fill="none", stroke=svg.LAST_MOVE_COLOR, stroke_width=5)


def _seat_row(view: svg.Json, seat: int) -> list[str]:
    """Draws a seat's kittens in hand, its holdings and, on its turn, the dice."""
    player = view["players"][seat]
    flowers = player["flowers"] or dict.fromkeys(FLOWER_COLORS, None)
    counts = [*(flowers[color] for color in FLOWER_COLORS), player["captured"]]
    parts: list[str] = [*_hand(seat, player["kittens"])]
    parts += [_holding(index, count) for index, count in enumerate(counts)]
    if seat in view["to_move"]:
        parts.append(_dice(**view["dice"] or {}))
    return parts


@svg.cached_part
def _hand(seat: int, kittens: int) -> tuple[Markup, ...]:
    parts = [
        rect(5, -20, 114, 40, rx=10, fill=SEAT_COLORS[seat]),
        translate(28, 0, _piece(f"kitten-{seat}"), scale=0.62),
    ]
    # Each kitten in hand is shown as a paw, with four paws to a line.
    for kitten in range(kittens):
        line, column = divmod(kitten, 4)
        parts.append(translate(60 + 15.5 * column, -8 + 16 * line, _piece("paw"), scale=0.25))
    return tuple(parts)


@svg.cached_part
def _holding(index: int, count: int | None) -> Markup:
    """Draws one of the `HOLDING_PIECES` and how many the seat has. A `count` of None is hidden."""
    piece = _piece(HOLDING_PIECES[index], transform="scale(0.5)")
    number = label(21, 1, "?", 17, svg.GRAY) if count is None else label(21, 1, count, 17)
    return translate(143 + 50 * index, 0, group(piece, number, opacity=0.25 if count == 0 else 1))


@svg.cached_part
def _dice(d4: int | None = None, d6: int | None = None) -> Markup:
    """Draws the d4 and the d6. Their faces are blank until they are rolled."""
    parts = [
        path("M0-16L18 16H-18Z", "#2f6f73", stroke="#2f6f73", stroke_width=5),
        rect(30, -18, 36, 36, rx=8, fill=svg.RED),
    ]
    if d4 and d6:
        parts += [label(0, 5, d4, 19, WHITE), translate(48, 0, _pips(d6, WHITE))]
    return translate(456, 0, group(*parts))


def _pips(count: int, fill: str) -> Markup:
    return group(*(circle(8 * x, 9 * y, 3.4, fill) for x, y in PIPS[count]))
