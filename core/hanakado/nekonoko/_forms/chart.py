"""Draws a review as SVG. Within a turn, the roll moves the lines first, and then the move does."""

from collections.abc import Sequence

from hanakado import _svg as svg
from hanakado._svg import Markup, at, circle, group, label, path, rect

WIDTH, HEIGHT, LEFT, RIGHT, TOP, BOTTOM = 720, 400, 58, 700, 56, 330
SEAT_COLORS = ("#b85c14", "#4a45a0", "#b8456b", "#237a90")
SEAT_DASHES = ("none", "7 5", "2 5", "12 5 2 5")
COSTLY = 0.05


def as_chart(review: svg.Json, names: Sequence[str]) -> str:
    turns, seats = review["turns"], range(len(review["start"]))
    shares = [
        review["start"],
        *(turn[key] for turn in turns for key in ("after_roll", "after_move")),
    ]
    pitch = (RIGHT - LEFT) / max(len(shares) - 1, 1)

    def place(moment: int, seat: int) -> tuple[float, float]:
        return round(LEFT + pitch * moment, 1), _y(shares[moment][seat])

    def line(seat: int) -> str:
        return "M" + "L".join("{:g} {:g}".format(*place(n, seat)) for n in range(len(shares)))

    named = [str(names[seat]) if seat < len(names) else f"player {seat}" for seat in seats]
    return svg.document(
        "Win shares through the game",
        WIDTH,
        HEIGHT,
        *map(_grid_line, (0, 0.25, 0.5, 0.75, 1)),
        *(
            label(LEFT + pitch * (2 * n + 1), BOTTOM + 18, turn["move"]["ply"] + 1, 12, svg.FADED)
            for n, turn in enumerate(turns)
        ),
        label(WIDTH / 2, HEIGHT - 24, "Turn: the roll, then the move. A dot is a costly move.", 13),
        *(_in_style(seat, path(line(seat), data_seat=seat)) for seat in seats),
        *(
            circle(*place(2 * n + 2, seat), 6, SEAT_COLORS[seat], stroke=svg.WHITE, data_costly=n)
            for n, turn in enumerate(turns)
            for seat in [turn["move"]["player"]]
            if turn["loss"] >= COSTLY
        ),
        *(at(LEFT + 162 * seat, 26, _key(seat, named[seat])) for seat in seats),
    )


def _y(share: float) -> float:
    return round(BOTTOM - share * (BOTTOM - TOP), 1)


def _grid_line(share: float) -> Markup:
    line = rect(LEFT, _y(share), RIGHT - LEFT, 1, fill=svg.SAND)
    return group(line, label(LEFT - 26, _y(share), f"{share:.0%}", 12, svg.FADED))


def _in_style(seat: int, line: Markup) -> Markup:
    return group(
        line, stroke=SEAT_COLORS[seat], stroke_width=2.5, stroke_dasharray=SEAT_DASHES[seat]
    )


def _key(seat: int, name: str) -> Markup:
    name = "".join(filter(str.isprintable, name))  # XML has no way to write a control character
    text = label(36, 0, name if len(name) <= 14 else name[:13] + "…", 13)
    return group(_in_style(seat, path("M0 0H28")), group(text, text_anchor="start"))
