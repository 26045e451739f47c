"""Draws a review as an SVG line chart of each seat's win share.

A line has one point for the start of the game, and then two for each turn: the win share after the
roll, and the win share after the move.
"""

from collections.abc import Sequence

from hanakado._input.names import clean_name, tell_apart
from hanakado._presentation import svg
from hanakado._presentation.svg import Markup, circle, group, label, path, rect, translate

Point = tuple[float, float]

WIDTH = 720
HEIGHT = 400
PLOT_LEFT = 58
PLOT_RIGHT = 700
PLOT_TOP = 56
PLOT_BOTTOM = 330

SEAT_COLORS = ("#b85c14", "#4a45a0", "#b8456b", "#237a90")
SEAT_DASHES = ("none", "7 5", "2 5", "12 5 2 5")
LONGEST_LEGEND_NAME = 14
CAPTION = "Turn: the roll, then the move. A dot is a costly move."


def as_chart(review: svg.Json, names: Sequence[str]) -> str:
    """Returns the chart of a review, with a dot on each turn that is a mistake.

    A seat that has no entry in `names` is called "player N".
    """
    turns = review["turns"]
    seats = range(len(review["start"]))
    history = [review["start"]]
    for turn in turns:
        history += [turn["after_roll"], turn["after_move"]]
    spacing = (PLOT_RIGHT - PLOT_LEFT) / max(len(history) - 1, 1)
    points = [_points([shares[seat] for shares in history], spacing) for seat in seats]

    parts = [_grid_line(share) for share in (0, 0.25, 0.5, 0.75, 1)]
    for index, turn in enumerate(turns):
        x_after_roll = PLOT_LEFT + spacing * (2 * index + 1)
        parts.append(label(x_after_roll, PLOT_BOTTOM + 18, turn["move"]["ply"] + 1, 12, svg.GRAY))
    parts.append(label(WIDTH / 2, HEIGHT - 24, CAPTION, 13))
    for seat in seats:
        parts.append(_in_seat_style(seat, path(svg.line_through(points[seat]), data_seat=seat)))
    for index in (index for index, turn in enumerate(turns) if turn["is_mistake"]):
        seat = turns[index]["move"]["player"]
        x, y = points[seat][2 * index + 2]  # This is the point after the move.
        parts.append(circle(x, y, 6, SEAT_COLORS[seat], stroke=svg.WHITE, data_costly=index))
    for seat, name in enumerate(_legend_names(names, seats)):
        parts.append(translate(PLOT_LEFT + 162 * seat, 26, _legend_entry(seat, name)))
    return svg.document("Win shares through the game", WIDTH, HEIGHT, *parts)


def _points(shares: list[float], spacing: float) -> list[Point]:
    """Returns the points of one seat's line."""
    return [
        (round(PLOT_LEFT + spacing * index, 1), _y_of(share)) for index, share in enumerate(shares)
    ]


def _y_of(share: float) -> float:
    return round(PLOT_BOTTOM - share * (PLOT_BOTTOM - PLOT_TOP), 1)


def _grid_line(share: float) -> Markup:
    y = _y_of(share)
    line = rect(PLOT_LEFT, y, PLOT_RIGHT - PLOT_LEFT, 1, fill=svg.BEIGE)
    return group(line, label(PLOT_LEFT - 26, y, f"{share:.0%}", 12, svg.GRAY))


def _in_seat_style(seat: int, line: Markup) -> Markup:
    return group(
        line, stroke=SEAT_COLORS[seat], stroke_width=2.5, stroke_dasharray=SEAT_DASHES[seat]
    )


def _legend_names(names: Sequence[str], seats: range) -> list[str]:
    def shortened(name: str, length: int = LONGEST_LEGEND_NAME) -> str:
        return name if len(name) <= length else name[: length - 1] + "…"

    def with_seat(name: str, seat: int) -> str:
        return f"{shortened(name, LONGEST_LEGEND_NAME - len(' (0)'))} ({seat})"

    given = dict(enumerate(clean_name(str(name)) for name in names))
    return tell_apart([shortened(given.get(seat) or f"player {seat}") for seat in seats], with_seat)


def _legend_entry(seat: int, name: str) -> Markup:
    sample_line = _in_seat_style(seat, path("M0 0H28"))
    return group(sample_line, group(label(36, 0, name, 13), text_anchor="start"))
