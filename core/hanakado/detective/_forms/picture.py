"""Draws a view as SVG: the viewer's card and the piles on a desk, and the answer sheets below.

A card that is seen or felt is a `path` with `data-outline`. One out of sight is a `rect` with
`data-covered`, whose value is the length of a millimetre.
"""

from typing import Any

from hanakado import _svg as svg
from hanakado._svg import GOLD, INK, WHITE, Markup, at, circle, group, label, path, rect
from hanakado.detective._facts import FACTS, RADII, SEAT_LETTERS

MM = 6
CARD_WIDTH, CARD_HEIGHT, NOTCH = 48 * MM, 38 * MM, 2 * MM  # only the corners are to scale
DESK_HEIGHT = 346
SHEETS_TOP = svg.MARGIN + DESK_HEIGHT + 34
ROUNDS, ROUND_PITCH = 4, 108

DESK, CHALK, CORRECT = "#27494d", "#a9c7c4", "#22744a"
SEAT_COLORS = ("#b85c14", "#5d58a6", "#b8456b", "#237a90", "#5b7a28")
STAR = "M0-8L2.4-3L7.6-2.5L3.8 1.3L4.7 6.5L0 4L-4.7 6.5L-3.8 1.3L-7.6-2.5L-2.4-3Z"


def as_svg(
    view: svg.Json,
    score: svg.Json,
    move: tuple[int, int] | None,
    radii: list[float] | None,
    felt: bool,
) -> str:
    """`move` is the player and round of the last. `radii` are the viewer's card's, seen or felt."""
    card = _card(radii, felt) if radii else _podium(score["winners"]) or _covered_card()
    seats = range(len(view["players"]))
    # The round under way has answers but no reckoning yet.
    pending = [answer for answers in view["answers"][len(score["rounds"]) :] for answer in answers]
    desk: list[str] = [
        rect(svg.MARGIN, svg.MARGIN, svg.WIDTH - 2 * svg.MARGIN, DESK_HEIGHT, rx=16, fill=DESK),
        at(190, 156, card),
        *(at(46 + 76 * place, 294, _gauge(radius)) for place, radius in enumerate(RADII)),
        _piles(view["rules"]["piles"], [answer["player"] for answer in pending]),
        *(_round_heading(view, number) for number in range(1, ROUNDS + 1)),
    ]
    sheets = [_sheet(score, pending, seat) for seat in seats]
    if move:
        frame = rect(-47, -22, 97, 44, rx=10, fill="none", stroke=svg.MARK, stroke_width=3)
        sheets[move[0]].append(at(_round_x(move[1]), 0, frame, data_last_move=""))
    return svg.picture(FACTS, view, score, desk, SHEETS_TOP, sheets)


def _podium(winners: list[int]) -> str:
    if not winners:
        return ""
    left = -29 * (len(winners) - 1)
    badges = (at(left + 58 * n, 44, _badge(seat), scale=1.5) for n, seat in enumerate(winners))
    return group(at(0, -34, svg.crown(), scale=4), *badges)


def _card(radii: list[float], felt: bool) -> Markup:
    """The notch is at the top, so the first corner is the top right one."""
    x, y = CARD_WIDTH // 2, CARD_HEIGHT // 2
    a, b, c, d = (round(min(max(mm * MM, 0), y), 2) for mm in radii)
    outline = (
        f"M{-NOTCH} {-y}L0 {NOTCH - y}L{NOTCH} {-y}"
        f"H{x - a:g}A{a:g} {a:g} 0 0 1 {x} {a - y:g}"
        f"V{y - b:g}A{b:g} {b:g} 0 0 1 {x - b:g} {y}"
        f"H{c - x:g}A{c:g} {c:g} 0 0 1 {-x} {y - c:g}"
        f"V{d - y:g}A{d:g} {d:g} 0 0 1 {d - x:g} {-y}Z"
    )
    clockwise = path("M0-76A76 76 0 0 1 74-17M64-24L74-17L80-28", stroke="#cdbb94", stroke_width=4)
    face = path(outline, WHITE, data_outline="")
    if felt:
        face = path(
            outline,
            CHALK,
            stroke=WHITE,
            stroke_width=3,
            stroke_dasharray="1 7",
            data_outline="felt",
        )
    return group(face, clockwise, _magnifier(svg.SAND))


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
    return group(circle(0, 0, 17, SEAT_COLORS[seat]), label(0, 0, SEAT_LETTERS[seat], 18, WHITE))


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
    boxes += [_unchecked(answer) for answer in pending if answer["player"] == seat]
    boxes += [_blank()] * (ROUNDS - len(boxes))
    return [
        at(26, 0, _badge(seat)),
        *(at(_round_x(number), 0, box) for number, box in enumerate(boxes, 1)),
    ]


def _digit_x(corner: int) -> float:
    return -33 + 14.5 * corner


def _blank() -> Markup:
    lines = "".join(f"M{_digit_x(corner) - 5:g} 10h10" for corner in range(4))
    return path(lines, stroke=svg.SAND, stroke_width=2)


def _pass() -> Markup:
    return path("M-38-5H16", stroke=svg.FADED, stroke_width=3, data_pass="")


def _unchecked(answer: dict[str, Any]) -> Markup:
    """A rival's guess is hidden, and shows only as written."""
    if "pass" in answer:
        return group(_blank(), _pass())
    digits = enumerate(answer["guess"] or "••••")
    return group(_blank(), *(label(_digit_x(corner), -2, digit, 18) for corner, digit in digits))


def _checked(answer: dict[str, Any]) -> Markup:
    """The guess, with the true digit under each wrong one, and its points."""
    marks = [] if answer["guess"] else [_pass()]
    for corner, true in enumerate(answer["card"]):
        x, guessed = _digit_x(corner), (answer["guess"] or "")[corner : corner + 1]
        if guessed:
            marks.append(label(x, -5, guessed, 18, CORRECT if guessed == true else svg.FADED))
        if guessed and guessed != true:
            marks.append(path(f"M{x - 6:g} 1l12-12", stroke=svg.ACCENT, stroke_width=1.6))
        if guessed != true:
            marks.append(label(x, 13, true, 13, svg.ACCENT))
    if answer["guess"] == answer["card"]:
        marks.append(at(-11, 13, path(STAR, "#d9a21b"), scale=0.9))
    return group(*marks, _token(33, 0, 12), label(33, 0, answer["points"], 13))
