"""Builds the SVG of the games' pictures."""

from html import escape
from typing import Any

from hanakado._facts import Facts

Json = dict[str, Any]

WIDTH = 560
MARGIN = 14
_ROW_HEIGHT, _ROW_PITCH = 50, 56
PAPER, WHITE, SAND, FADED, INK = "#fbf6ea", "#fffdf8", "#eadfc6", "#7d7065", "#3b3230"
ACCENT, GOLD, MARK = "#c8452f", "#f3c552", "#1f66d1"


class Markup(str):
    """Text that is XML already, and so is not escaped again."""


def _attribute(name: str, value: str | float) -> str:
    text = escape(value) if isinstance(value, str) else f"{value:g}"
    return f'{name.replace("_", "-")}="{text}"'


def element(tag: str, /, *children: str, **attributes: str | float) -> Markup:
    """An element with its text and attributes escaped. `stroke_width` is `stroke-width`."""
    opening = " ".join([tag, *(_attribute(name, value) for name, value in attributes.items())])
    content = "".join(child if isinstance(child, Markup) else escape(child) for child in children)
    return Markup(f"<{opening}>{content}</{tag}>" if content else f"<{opening}/>")


def group(*children: str, **attributes: str | float) -> Markup:
    return element("g", *children, **attributes)


def at(x: float, y: float, *children: str, scale: float = 1, **attributes: str | float) -> Markup:
    """Places what was drawn round the origin."""
    transform = f"translate({x:g} {y:g})" + (f" scale({scale:g})" if scale != 1 else "")
    return group(*children, transform=transform, **attributes)


def path(d: str, fill: str = "none", **attributes: str | float) -> Markup:
    return element("path", d=d, fill=fill, **attributes)


def circle(x: float, y: float, radius: float, fill: str, **attributes: str | float) -> Markup:
    return element("circle", cx=x, cy=y, r=radius, fill=fill, **attributes)


def rect(x: float, y: float, width: float, height: float, **attributes: str | float) -> Markup:
    return element("rect", x=x, y=y, width=width, height=height, **attributes)


def label(x: float, y: float, text: str | int, size: float, fill: str = INK) -> Markup:
    """Text centred on a point. The baseline is set by hand, as renderers disagree on it."""
    return element("text", str(text), x=x, y=y + 0.36 * size, font_size=size, fill=fill)


def crown() -> Markup:
    return path("M-12 8L-14-6L-6 0L0-10L6 0L14-6L12 8Z", GOLD, stroke="#a87a12", stroke_width=1.5)


def _total(score: Json, seat: int) -> Markup:
    won = seat in score["winners"]
    return group(
        rect(485, -20, 42, 40, rx=10, fill=GOLD if won else SAND),
        label(506, 0, score["players"][seat]["total"], 18),
        at(487, -18, group(crown(), transform="rotate(-30)"), data_winner=seat) if won else "",
    )


def _seat_row(view: Json, score: Json | None, seat: int, y: float, contents: list[str]) -> Markup:
    width, top = WIDTH - 2 * MARGIN, -_ROW_HEIGHT / 2
    fill, edge = WHITE, ACCENT if seat in view["to_move"] else SAND
    if score and seat in score["winners"]:
        fill, edge = "#fff4cf", GOLD
    frame = rect(0, top, width, _ROW_HEIGHT, rx=14, fill=fill, stroke=edge, stroke_width=2)
    total = _total(score, seat) if score else ""
    return at(MARGIN, y + _ROW_PITCH * seat - top, frame, *contents, total, data_seat=seat)


def picture(
    facts: Facts,
    view: Json,
    score: Json | None,
    table: list[str],
    rows_top: float,
    rows: list[list[str]],
) -> str:
    """The table, and under it a row for each seat, drawn from the middle of its left edge.

    With a `score`, each row ends in its total, and a winner's has a crown.
    """
    height = rows_top + _ROW_PITCH * (len(rows) - 1) + _ROW_HEIGHT + MARGIN
    seats = (_seat_row(view, score, seat, rows_top, row) for seat, row in enumerate(rows))
    return document(f"{facts.name} ({facts.name_ja})", WIDTH, height, *table, *seats)


def document(title: str, width: float, height: float, *contents: str) -> str:
    return str(
        element(
            "svg",
            element("title", title),
            rect(0, 0, width, height, rx=22, fill=PAPER),
            *contents,
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {width} {height:g}",
            role="img",
            font_family="system-ui, sans-serif",
            font_weight=700,
            text_anchor="middle",
            stroke_linecap="round",
            stroke_linejoin="round",
        )
    )
