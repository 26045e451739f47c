"""Draws a view of Four Corner Detective as SVG.

The upper part is a desk, with the viewer's card, four sample corners and the piles of tokens.
Below it, each seat has a row with its answers.

A web page can find the card without knowing the layout. A card that has been felt is a `path`
with `data-outline`. Otherwise it is a `rect` with `data-covered`, whose value is the length of one
millimetre in the picture. The desk is the `rect` with `data-desk`.
"""

from hanakado._presentation import svg
from hanakado._presentation.svg import (
    BLACK,
    GOLD,
    WHITE,
    Markup,
    circle,
    group,
    label,
    path,
    rect,
    translate,
)
from hanakado.detective._facts import FACTS, RADII, SEAT_LETTERS

UNITS_PER_MM = 6
# Only the radii of the corners are to scale. These three sizes are not those of a real card.
CARD_WIDTH = 48 * UNITS_PER_MM
CARD_HEIGHT = 38 * UNITS_PER_MM
NOTCH_DEPTH = 2 * UNITS_PER_MM

DESK_HEIGHT = 346
ROWS_TOP = svg.MARGIN + DESK_HEIGHT + 34
ROUND_NUMERALS = ("I", "II", "III", "IV")
ROUND_COUNT = len(ROUND_NUMERALS)
ROUND_SPACING = 108
MOST_TOKENS_DRAWN = 8

DESK_COLOR = "#27494d"
COVER_COLOR = "#31585c"
DIM_ON_DESK = "#4d777a"
LIGHT_ON_DESK = "#a9c7c4"
CORRECT_COLOR = "#22744a"
SEAT_COLORS = ("#b85c14", "#5d58a6", "#b8456b", "#237a90", "#5b7a28")
STAR = "M0-8L2.4-3L7.6-2.5L3.8 1.3L4.7 6.5L0 4L-4.7 6.5L-3.8 1.3L-7.6-2.5L-2.4-3Z"


def as_svg(
    view: svg.Json,
    score: svg.Json,
    move: tuple[int, int] | None,
    readings: list[float] | None = None,
) -> str:
    """Returns the picture of a view.

    If `move` is given, it is the seat and the round of the last answer, which is then framed.
    `readings` are the corners of the card as they were felt, or None if the card is covered.
    """
    # The score has only the complete rounds. Any later answers belong to the round being played.
    unscored_rounds = view["answers"][len(score["rounds"]) :]
    unscored_answers = [answer for answers in unscored_rounds for answer in answers]

    if readings:
        centerpiece = _felt_card(readings)
    elif score["winners"]:
        centerpiece = _winners(*score["winners"])
    else:
        centerpiece = _covered_card()

    answered_seats = tuple(answer["player"] for answer in unscored_answers)
    play_area: list[str] = [
        _desk(),
        centerpiece,
        *(_sample_corner(index) for index in range(len(RADII))),
        _piles(tuple(view["rules"]["piles"]), answered_seats),
    ]
    current_round = None if view["finished"] else view["round"]
    for round_number in range(1, ROUND_COUNT + 1):
        play_area.append(_round_heading(round_number, round_number == current_round))

    rows = [_answer_row(score, unscored_answers, seat) for seat in range(len(view["players"]))]
    if move:
        seat, round_number = move
        rows[seat].append(_last_move_frame(round_number))
    provisional_part = None if view["finished"] else "perfect_bonus"
    return svg.picture(FACTS, view, score, play_area, ROWS_TOP, rows, provisional_part)


@svg.cached_part
def _desk() -> Markup:
    width = svg.WIDTH - 2 * svg.MARGIN
    return rect(svg.MARGIN, svg.MARGIN, width, DESK_HEIGHT, rx=16, fill=DESK_COLOR, data_desk="")


def _centerpiece(*parts: str) -> Markup:
    """Moves the parts' origin to the middle of the place where the card lies."""
    return translate(190, 156, *parts)


def _felt_card(readings: list[float]) -> Markup:
    """Draws the card, with an arrow that shows the order in which its corners are read."""
    face = path(
        _card_outline(readings),
        LIGHT_ON_DESK,
        stroke=WHITE,
        stroke_width=3,
        stroke_dasharray="1 7",
        data_outline="felt",
    )
    return _centerpiece(face, *_marks_on_card())


@svg.cached_part
def _marks_on_card() -> tuple[Markup, Markup]:
    arrow = path("M0-76A76 76 0 0 1 74-17M64-24L74-17L80-28", stroke="#cdbb94", stroke_width=4)
    return arrow, _magnifier(svg.BEIGE)


def _card_outline(radii: list[float]) -> str:
    """Returns the path commands of a card, which go clockwise from the notch in its top edge."""
    right, bottom = CARD_WIDTH // 2, CARD_HEIGHT // 2
    left, top = -right, -bottom
    top_right, bottom_right, bottom_left, top_left = map(_drawn_radius, radii)
    return "".join(
        [
            f"M{-NOTCH_DEPTH} {top}L0 {top + NOTCH_DEPTH}L{NOTCH_DEPTH} {top}",
            f"H{right - top_right:g}",
            _arc(top_right, right, top + top_right),
            f"V{bottom - bottom_right:g}",
            _arc(bottom_right, right - bottom_right, bottom),
            f"H{left + bottom_left:g}",
            _arc(bottom_left, left, bottom - bottom_left),
            f"V{top + top_left:g}",
            _arc(top_left, left + top_left, top),
            "Z",
        ]
    )


def _drawn_radius(millimeters: float) -> float:
    """Converts a radius to the picture's units. A noisy reading is clamped to fit the card."""
    units = millimeters * UNITS_PER_MM
    return round(min(max(units, 0), CARD_HEIGHT // 2), 2)


def _arc(radius: float, end_x: float, end_y: float) -> str:
    """Returns the path command for a clockwise arc."""
    return f"A{radius:g} {radius:g} 0 0 1 {end_x:g} {end_y:g}"


@svg.cached_part
def _covered_card() -> Markup:
    left, top = -CARD_WIDTH / 2, -CARD_HEIGHT / 2
    return _centerpiece(
        rect(left, top, CARD_WIDTH, CARD_HEIGHT, fill=COVER_COLOR, data_covered=UNITS_PER_MM),
        _magnifier(DIM_ON_DESK),
        label(-6, -6, "?", 38, LIGHT_ON_DESK),
    )


def _magnifier(color: str) -> Markup:
    lens = circle(-6, -6, 32, "none", stroke_width=8)
    handle = path("M19 19L42 42", stroke_width=13)
    return group(lens, handle, stroke=color)


@svg.cached_part
def _winners(*winners: int) -> Markup:
    """Draws a large crown, and the winners' badges below it."""
    first_x = -29 * (len(winners) - 1)
    badges = [
        translate(first_x + 58 * index, 44, _seat_badge(seat), scale=1.5)
        for index, seat in enumerate(winners)
    ]
    return _centerpiece(translate(0, -34, svg.crown(), scale=4), *badges)


@svg.cached_part
def _sample_corner(index: int) -> Markup:
    """Draws a corner with one of the `RADII`, with which the card's corners can be compared."""
    side = 54
    millimeters = RADII[index]
    radius = millimeters * UNITS_PER_MM
    edge = f"M0 0H{side - radius}{_arc(radius, side, radius)}V{side}"
    corner = group(
        path(f"{edge}H0Z", COVER_COLOR),
        path(edge, stroke=LIGHT_ON_DESK, stroke_width=2),
        label(22, 33, millimeters, 18, LIGHT_ON_DESK),
    )
    return translate(46 + 76 * index, 294, corner)


@svg.cached_for_one_state
def _piles(piles: tuple[int, ...], answered_seats: tuple[int, ...]) -> Markup:
    """Draws the piles of tokens, biggest first. Seats take them in the order of their answers."""
    first_y = svg.MARGIN + DESK_HEIGHT / 2 - 31 * (len(piles) - 1)
    drawn = []
    for index, tokens in enumerate(piles):
        taken_by = answered_seats[index] if index < len(answered_seats) else None
        drawn.append(_pile(index, first_y + 62 * index, tokens, taken_by))
    return group(*drawn)


@svg.cached_part
def _pile(place: int, y: float, tokens: int, taken_by: int | None) -> Markup:
    parts = [rect(-14, -26, 168, 52, rx=26, fill="#1e3a3e")]
    # The tokens overlap. The leftmost is drawn last, so that it lies on top, under the number.
    for index in reversed(range(min(tokens, MOST_TOKENS_DRAWN))):
        parts.append(_token(14 + 9 * index, 0, 15))
    font_size = 17 if tokens < 100 else 12
    parts.append(label(14, 0, tokens, font_size, BLACK if tokens else LIGHT_ON_DESK))
    badge = _empty_badge() if taken_by is None else _seat_badge(taken_by)
    parts.append(translate(128, 0, badge))
    return translate(378, y, *parts, data_pile=place)


def _token(x: float, y: float, radius: float) -> Markup:
    return circle(x, y, radius, GOLD, stroke="#b98a1c", stroke_width=1.5)


def _seat_badge(seat: int) -> Markup:
    return group(circle(0, 0, 17, SEAT_COLORS[seat]), label(0, 0, SEAT_LETTERS[seat], 18, WHITE))


def _empty_badge() -> Markup:
    return circle(0, 0, 16, "none", stroke=DIM_ON_DESK, stroke_width=2, stroke_dasharray="3 7")


def _round_x(round_number: int) -> float:
    """Returns the x of a round's box within a seat's row. Rounds are numbered from 1."""
    return 104 + ROUND_SPACING * (round_number - 1)


@svg.cached_part
def _round_heading(round_number: int, is_current: bool) -> Markup:
    return translate(
        svg.MARGIN + _round_x(round_number),
        ROWS_TOP - 16,
        rect(-22, -10, 44, 20, rx=10, fill=svg.RED if is_current else svg.BEIGE),
        label(0, 0, ROUND_NUMERALS[round_number - 1], 13, WHITE if is_current else BLACK),
    )


def _answer_row(score: svg.Json, unscored_answers: list[svg.Json], seat: int) -> list[str]:
    """Draws a seat's badge, and a box for its answer in each round."""
    boxes = [
        _scored_answer(answer["guess"], answer["card"], answer["points"])
        for answers in score["rounds"]
        for answer in answers
        if answer["player"] == seat
    ]
    boxes += [
        _unscored_answer(answer.get("guess"), "pass" in answer)
        for answer in unscored_answers
        if answer["player"] == seat
    ]
    boxes += [_writing_lines()] * (ROUND_COUNT - len(boxes))
    return [_row_badge(seat), *_in_their_rounds(*boxes)]


@svg.cached_part
def _row_badge(seat: int) -> Markup:
    return translate(26, 0, _seat_badge(seat))


@svg.cached_for_one_state
def _in_their_rounds(*boxes: Markup) -> tuple[Markup, ...]:
    return tuple(translate(_round_x(number), 0, box) for number, box in enumerate(boxes, 1))


@svg.cached_part
def _last_move_frame(round_number: int) -> Markup:
    frame = rect(-47, -22, 97, 44, rx=10, fill="none", stroke=svg.LAST_MOVE_COLOR, stroke_width=3)
    return translate(_round_x(round_number), 0, frame, data_last_move="")


def _digit_x(corner: int) -> float:
    """Returns the x of a corner's digit within a box."""
    return -33 + 14.5 * corner


@svg.cached_part
def _writing_lines() -> Markup:
    """Draws the four short lines on which the digits of a guess are written."""
    lines = "".join(f"M{_digit_x(corner) - 5:g} 10h10" for corner in range(4))
    return path(lines, stroke=svg.BEIGE, stroke_width=2)


def _pass_mark() -> Markup:
    return path("M-38-5H16", stroke=svg.GRAY, stroke_width=3, data_pass="")


@svg.cached_part
def _unscored_answer(guess: str | None, is_pass: bool) -> Markup:
    """Draws an answer of the round being played. A guess that is hidden appears as dots."""
    if is_pass:
        return group(_writing_lines(), _pass_mark())
    symbols = guess or "••••"
    digits = [label(_digit_x(corner), -2, digit, 18) for corner, digit in enumerate(symbols)]
    return group(_writing_lines(), *digits)


@svg.cached_part
def _scored_answer(guess: str | None, card: str, points: int) -> Markup:
    """Draws a guess and its points. A guess of None is a pass."""
    parts = [] if guess else [_pass_mark()]
    for corner, true_digit in enumerate(card):
        parts += _scored_digit(corner, guess and guess[corner], true_digit)
    if guess == card:
        parts.append(translate(-11, 13, path(STAR, "#d9a21b"), scale=0.9))
    return group(*parts, *_points_token(points))


@svg.cached_part
def _scored_digit(corner: int, digit: str | None, true_digit: str) -> tuple[Markup, ...]:
    """Draws one digit of a guess. A wrong digit is crossed out, with the true one below it."""
    x = _digit_x(corner)
    if digit == true_digit:
        return (label(x, -5, true_digit, 18, CORRECT_COLOR),)
    correction = label(x, 13, true_digit, 13, svg.RED)
    if digit is None:
        return (correction,)
    stroke = path(f"M{x - 6:g} 1l12-12", stroke=svg.RED, stroke_width=1.6)
    return label(x, -5, digit, 18, svg.GRAY), stroke, correction


@svg.cached_part
def _points_token(points: int) -> tuple[Markup, ...]:
    return _token(33, 0, 12), label(33, 0, points, 13)
