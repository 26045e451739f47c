"""Builds SVG elements, and the frame that the pictures of all games share.

An element is a string of type `Markup`. Any other string is text, and is escaped when it is put
into an element. An empty string adds nothing, so it stands for a part that is left out.

Writing an element is slow, so the functions that draw the parts of a picture keep their results.
Such a function must depend on its arguments alone. Then a picture can only get a part that it would
have drawn itself, and never one with another seat's secret.
"""

from functools import lru_cache
from html import escape
from typing import Any

from hanakado._facts import Facts

Json = dict[str, Any]

WIDTH = 560
MARGIN = 14
_ROW_HEIGHT = 50
_ROW_SPACING = 56  # This is the distance from the top of one seat's row to the top of the next.

BACKGROUND = "#fbf6ea"
WHITE = "#fffdf8"
BEIGE = "#eadfc6"
GRAY = "#7d7065"
BLACK = "#3b3230"
RED = "#c8452f"
GOLD = "#f3c552"
LAST_MOVE_COLOR = "#1f66d1"

# This is for a small part that comes in a few hundred forms at most, such as a cell.
cached_part = lru_cache(maxsize=512, typed=True)
# This is for a large part, which only the pictures for the seats of one state have in common.
cached_for_one_state = lru_cache(maxsize=16, typed=True)


class Markup(str):
    """A Markup is a string that is already XML, so it is not escaped again."""


def element(tag: str, /, *children: str, **attributes: str | float) -> Markup:
    """Returns an element whose text and attributes are escaped.

    An underscore in an attribute's name becomes a hyphen, so `stroke_width` is `stroke-width`.
    """
    written_attributes = [_attribute(name, value) for name, value in attributes.items()]
    opening = " ".join([tag, *written_attributes])
    content = _content(children)
    if content:
        return Markup(f"<{opening}>{content}</{tag}>")
    return Markup(f"<{opening}/>")


def _content(children: tuple[str, ...]) -> str:
    return "".join([child if isinstance(child, Markup) else _text(child) for child in children])


def _text(text: str) -> str:
    # One character beyond ASCII would make Python store the whole picture in twice the bytes.
    return escape(text).encode("ascii", "xmlcharrefreplace").decode()


def _attribute(name: str, value: str | float) -> str:
    text = escape(value) if isinstance(value, str) else f"{value:g}"
    return f'{name.replace("_", "-")}="{text}"'


def group(*children: str, **attributes: str | float) -> Markup:
    """Returns a group, whose children inherit its attributes."""
    return element("g", *children, **attributes)


def translate(
    x: float, y: float, *children: str, scale: float = 1, **attributes: str | float
) -> Markup:
    """Returns a group that scales its children and moves their origin to (x, y)."""
    transform = f"translate({x:g} {y:g})"
    if scale != 1:
        transform += f" scale({scale:g})"
    return group(*children, transform=transform, **attributes)


def path(commands: str, fill: str = "none", **attributes: str | float) -> Markup:
    """Returns a path that is drawn by these SVG path commands."""
    return element("path", d=commands, fill=fill, **attributes)


def line_through(points: list[tuple[float, float]]) -> str:
    """Returns the path commands that join the points with straight lines."""
    return "M" + "L".join(f"{x:g} {y:g}" for x, y in points)


def circle(x: float, y: float, radius: float, fill: str, **attributes: str | float) -> Markup:
    """Returns a circle whose centre is at (x, y)."""
    return element("circle", cx=x, cy=y, r=radius, fill=fill, **attributes)


def rect(x: float, y: float, width: float, height: float, **attributes: str | float) -> Markup:
    """Returns a rectangle whose top left corner is at (x, y)."""
    return element("rect", x=x, y=y, width=width, height=height, **attributes)


def label(x: float, y: float, text: str | int, size: float, fill: str = BLACK) -> Markup:
    """Returns text that is centred on (x, y)."""
    # Renderers disagree about `dominant-baseline`, so the baseline is computed here.
    baseline = y + 0.36 * size
    return element("text", str(text), x=x, y=baseline, font_size=size, fill=fill)


def crown() -> Markup:
    """Returns the winner's crown, centred on the origin."""
    return path("M-12 8L-14-6L-6 0L0-10L6 0L14-6L12 8Z", GOLD, stroke="#a87a12", stroke_width=1.5)


@cached_for_one_state
def document(title: str, width: float, height: float, *contents: str) -> str:
    """Returns a whole SVG document, with the shared background and font."""
    return f"{_start_of_document(title, width, height)}{_content(contents)}</svg>"


@cached_part
def _start_of_document(title: str, width: float, height: float) -> str:
    root = element(
        "svg",
        element("title", title),
        rect(0, 0, width, height, rx=22, fill=BACKGROUND),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {width} {height:g}",
        role="img",
        font_family="system-ui, sans-serif",
        font_weight=700,
        text_anchor="middle",
        stroke_linecap="round",
        stroke_linejoin="round",
    )
    return root.removesuffix("</svg>")


def picture(
    facts: Facts,
    view: Json,
    score: Json | None,
    play_area: list[str],
    rows_top: float,
    rows: list[list[str]],
    provisional_part: str | None = None,
) -> str:
    """Returns a game's picture: the play area, and below it a framed row for each seat.

    `rows_top` is the y at which the first row starts. `rows` has the contents of each row, whose
    origin is the middle of the row's left edge. If there is a `score`, each row ends with the
    seat's total, and a winner's total has a crown. Points for `provisional_part` are not yet
    certain, so they are left out of the total and shown below it, with a question mark.
    """
    height = rows_top + _ROW_SPACING * (len(rows) - 1) + _ROW_HEIGHT + MARGIN
    seat_rows = []
    for seat, contents in enumerate(rows):
        has_won = score is not None and seat in score["winners"]
        frame = _row_frame(has_won, seat in view["to_move"])
        total = ""
        if score:
            player = score["players"][seat]
            provisional = player["parts"].get(provisional_part, 0)
            total = _total(seat, player["total"] - provisional, provisional, has_won)
        seat_rows.append(_seat_row(seat, rows_top + _ROW_SPACING * seat, frame, *contents, total))
    return document(f"{facts.name} ({facts.name_ja})", WIDTH, height, *play_area, *seat_rows)


@cached_for_one_state
def _seat_row(seat: int, top: float, *contents: str) -> Markup:
    return translate(MARGIN, top + _ROW_HEIGHT / 2, *contents, data_seat=seat)


@cached_part
def _row_frame(has_won: bool, is_to_move: bool) -> Markup:
    if has_won:
        fill, border = "#fff4cf", GOLD
    elif is_to_move:
        fill, border = WHITE, RED
    else:
        fill, border = WHITE, BEIGE
    width = WIDTH - 2 * MARGIN
    top = -_ROW_HEIGHT / 2
    return rect(0, top, width, _ROW_HEIGHT, rx=14, fill=fill, stroke=border, stroke_width=2)


@cached_part
def _total(seat: int, points: int, provisional: int, has_won: bool) -> Markup:
    parts = [
        rect(485, -20, 42, 40, rx=10, fill=GOLD if has_won else BEIGE),
        label(506, -8 if provisional else 0, points, 18),
    ]
    if provisional:
        parts.append(label(506, 10, f"+{provisional}?", 14))
    if has_won:
        tilted_crown = group(crown(), transform="rotate(-30)")
        parts.append(translate(487, -18, tilted_crown, data_winner=seat))
    return group(*parts)
