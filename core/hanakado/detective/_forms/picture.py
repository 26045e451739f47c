"""Draws a view as SVG: the viewer's card and the piles on a desk, and the answer sheets below.

Seats 0 to 4 are lettered A to E, so that no seat reads as a radius. A card in sight is a `path`
with `data-outline`. One out of sight is a `rect` with `data-covered`, whose value is the length
of a millimetre, so that a page can draw over it to scale.
"""

from typing import Any

from hanakado import _svg as svg
from hanakado._svg import INK, WHITE, Markup, at, circle, group, label, path, rect
from hanakado.detective._facts import FACTS, RADII

MM = 6
CARD_WIDTH, CARD_HEIGHT, NOTCH = 48 * MM, 38 * MM, 2 * MM  # only the corners are to scale
DESK_HEIGHT = 346
SHEETS_TOP = svg.MARGIN + DESK_HEIGHT + 34
ROUNDS, ROUND_PITCH = 4, 108

DESK, CHALK, GOLD, CORRECT = "#27494d", "#a9c7c4", "#f3c552", "#22744a"
SEAT_COLORS = ("#b85c14", "#5d58a6", "#b8456b", "#237a90", "#5b7a28")
STAR = "M0-8L2.4-3L7.6-2.5L3.8 1.3L4.7 6.5L0 4L-4.7 6.5L-3.8 1.3L-7.6-2.5L-2.4-3Z"


def as_svg(view: dict[str, Any], score: dict[str, Any], in_sight: str | None) -> str:
    """`in_sight` is the code of the viewer's card, if they may look at it."""
    seats = range(len(view["players"]))
    # The round under way has answers but no reckoning yet.
    pending = [answer for answers in view["answers"][len(score["rounds"]) :] for answer in answers]
    desk: list[str] = [
        rect(svg.MARGIN, svg.MARGIN, svg.WIDTH - 2 * svg.MARGIN, DESK_HEIGHT, rx=16, fill=DESK),
        at(190, 156, _covered_card() if in_sight is None else _card(in_sight)),
        *(at(46 + 76 * place, 294, _gauge(radius)) for place, radius in enumerate(RADII)),
        _piles(view["rules"]["piles"], [answer["player"] for answer in pending]),
        *(_round_heading(view, number) for number in range(1, ROUNDS + 1)),
    ]
    return svg.picture(
        FACTS, view, desk, SHEETS_TOP, [_sheet(score, pending, seat) for seat in seats]
    )


def _card(code: str) -> Markup:
    """The notch is at the top, so the first corner is the top right one."""
    first, second, third, fourth = (int(digit) * MM for digit in code)
    x, y = CARD_WIDTH // 2, CARD_HEIGHT // 2
    outline = (
        f"M{-NOTCH} {-y}L0 {NOTCH - y}L{NOTCH} {-y}"
        f"H{x - first}A{first} {first} 0 0 1 {x} {first - y}"
        f"V{y - second}A{second} {second} 0 0 1 {x - second} {y}"
        f"H{third - x}A{third} {third} 0 0 1 {-x} {y - third}"
        f"V{fourth - y}A{fourth} {fourth} 0 0 1 {fourth - x} {-y}Z"
    )
    clockwise = path("M0-76A76 76 0 0 1 74-17M64-24L74-17L80-28", stroke="#cdbb94", stroke_width=4)
    return group(path(outline, WHITE, data_outline=""), clockwise, _magnifier(svg.SAND))


def _covered_card() -> Markup:
    x, y = -CARD_WIDTH / 2, -CARD_HEIGHT / 2
    return group(
        rect(x, y, CARD_WIDTH, CARD_HEIGHT, fill="#31585c", data_covered=MM),
        _magnifier("#4d777a"),
        label(-6, -6, "?", 38, CHALK),
    )


def _magnifier(color: str) -> Markup:
    lens = circle(-6, -6, 32, "none", stroke_width=8)
    return group(lens, path("M19 19L42 42", stroke_width=13), stroke=color)


def _gauge(radius: int) -> Markup:
    """A sample corner to compare the card's with."""
    r = radius * MM
    corner = f"M0 0H{54 - r}A{r} {r} 0 0 1 54 {r}V54"
    return group(
        path(f"{corner}H0Z", "#31585c"),
        path(corner, stroke=CHALK, stroke_width=2),
        label(22, 33, radius, 18, CHALK),
    )


def _piles(piles: list[int], takers: list[int]) -> Markup:
    """Biggest first. Each that is taken has its taker beside it."""
    top = svg.MARGIN + DESK_HEIGHT / 2 - 31 * (len(piles) - 1)
    return group(
        *(
            at(
                378,
                top + 62 * place,
                rect(-14, -26, 168, 52, rx=26, fill="#1e3a3e"),
                *(_token(14 + 9 * token, 0, 15) for token in reversed(range(1, min(tokens, 8)))),
                _token(14, 0, 15) if tokens else "",
                label(14, 0, tokens, 17 if tokens < 100 else 12, INK if tokens else CHALK),
                at(128, 0, _badge(takers[place]) if place < len(takers) else _vacancy()),
                data_pile=place,
            )
            for place, tokens in enumerate(piles)
        )
    )


def _token(x: float, y: float, radius: float) -> Markup:
    return circle(x, y, radius, GOLD, stroke="#b98a1c", stroke_width=1.5)


def _badge(seat: int) -> Markup:
    return group(circle(0, 0, 17, SEAT_COLORS[seat]), label(0, 0, "ABCDE"[seat], 18, WHITE))


def _vacancy() -> Markup:
    return circle(0, 0, 16, "none", stroke="#4d777a", stroke_width=2, stroke_dasharray="3 7")


def _round_x(number: int) -> float:
    return 104 + ROUND_PITCH * (number - 1)


def _round_heading(view: dict[str, Any], number: int) -> Markup:
    under_way = number == view["round"] and not view["finished"]
    return at(
        svg.MARGIN + _round_x(number),
        SHEETS_TOP - 16,
        rect(-22, -10, 44, 20, rx=10, fill=svg.ACCENT if under_way else svg.SAND),
        label(0, 0, ("I", "II", "III", "IV")[number - 1], 13, WHITE if under_way else INK),
    )


def _sheet(score: dict[str, Any], pending: list[dict[str, Any]], seat: int) -> list[str]:
    boxes = [
        _checked(answer)
        for answers in score["rounds"]
        for answer in answers
        if answer["player"] == seat
    ]
    boxes += [_unchecked(answer["guess"]) for answer in pending if answer["player"] == seat]
    boxes += [_blank()] * (ROUNDS - len(boxes))
    return [
        at(26, 0, _badge(seat)),
        *(at(_round_x(number), 0, box) for number, box in enumerate(boxes, 1)),
        rect(485, -20, 42, 40, rx=10, fill=GOLD if seat in score["winners"] else svg.SAND),
        label(506, 0, score["players"][seat]["total"], 18),
    ]


def _digit_x(corner: int) -> float:
    return -33 + 14.5 * corner


def _blank() -> Markup:
    lines = "".join(f"M{_digit_x(corner) - 5:g} 10h10" for corner in range(4))
    return path(lines, stroke=svg.SAND, stroke_width=2)


def _unchecked(guess: str | None) -> Markup:
    """A rival's guess is hidden, and shows only as written."""
    digits = enumerate(guess or "••••")
    return group(_blank(), *(label(_digit_x(corner), -2, digit, 18) for corner, digit in digits))


def _checked(answer: dict[str, Any]) -> Markup:
    """The guess, with the true digit under each wrong one, and its points."""
    marks = []
    for corner, (guessed, true) in enumerate(zip(answer["guess"], answer["card"], strict=True)):
        x = _digit_x(corner)
        marks.append(label(x, -5, guessed, 18, CORRECT if guessed == true else svg.FADED))
        if guessed != true:
            marks.append(path(f"M{x - 6:g} 1l12-12", stroke=svg.ACCENT, stroke_width=1.6))
            marks.append(label(x, 13, true, 13, svg.ACCENT))
    if answer["guess"] == answer["card"]:
        marks.append(at(-11, 13, path(STAR, "#d9a21b"), scale=0.9))
    return group(*marks, _token(33, 0, 12), label(33, 0, answer["points"], 13))
