"""Defines the drawings of Nekonoko's pieces: the flowers, the kittens, the cat and a few icons.

Each drawing is centred on the origin, and fits in a square whose side is 64. A picture includes
`PIECE_DEFINITIONS` once, and then refers to a drawing by its id, such as `nekonoko-cat`.
"""

from hanakado._presentation.svg import (
    BLACK,
    RED,
    WHITE,
    Markup,
    circle,
    element,
    group,
    path,
    translate,
)

# These are the path commands of two markings on a kitten's face.
MUZZLE = "M0-3C3 8 14 9 15 20Q0 28-15 20C-14 9-3 8 0-3Z"
STRIPES = "M0-15V-6M-7-14L-6-8M7-14L6-8M-24 2L-18 3M24 2L18 3"


def _petals(count: int, petal: str, fill: str, outline: str) -> Markup:
    """Repeats the path `petal` at equal angles around the origin."""
    angles = [360 * index / count for index in range(count)]
    petals = [path(petal, fill, transform=f"rotate({angle:g})") for angle in angles]
    return group(*petals, stroke=outline)


def _mirrored(*right_half: str) -> Markup:
    """Draws the right half of a shape, and its mirror image as the left half."""
    return group(*right_half, group(*right_half, transform="scale(-1 1)"))


def _kitten(fur: str, *markings: str, eye_color: str = BLACK, ear_color: str = "") -> Markup:
    """Draws a kitten's head. The ears have the colour `fur` unless they are given their own."""
    head = "M0-16C15-16 25-7 25 6C25 18 14 24 0 24C-14 24-25 18-25 6C-25-7-15-16 0-16Z"
    ears = _mirrored(
        path("M6-15Q13-24 21-25Q25-16 23-3Z", ear_color or fur, stroke=BLACK),
        path("M13-14L19-20L20-10Z", "#f2a7a7"),
    )
    eyes_mouth_and_whiskers = _mirrored(
        circle(10, 4, 3.3, eye_color),
        circle(10, 4, 2, BLACK),
        path("M0 11Q2 17 6 13.5M20 10L30 8M20 14L29 16", stroke=BLACK, stroke_width=1.3),
    )
    nose = path("M-2.5 8.5H2.5L0 11.5Z", "#e07f86")
    # The outline comes after the markings, so that they do not cover it.
    outline = path(head, stroke=BLACK)
    return group(ears, path(head, fur), *markings, outline, eyes_mouth_and_whiskers, nose)


def _cat() -> Markup:
    """Draws the sitting cat that walks around the field."""
    fur = "#a9adb5"
    tail_curve = "M12 27C30 29 31 14 26 7"
    tail_outline = path(tail_curve, stroke=BLACK, stroke_width=9)
    tail = path(tail_curve, stroke=fur, stroke_width=5.4)
    body = path("M-11-4C-21 8-22 31-12 31H12C22 31 21 8 11-4Z", fur, stroke=BLACK)
    chest = path("M-8 4C-11 14-10 24-8 30H8C10 24 11 14 8 4Z", WHITE)
    legs = path("M0 20V31M-9 22V31H9V22", stroke=BLACK, stroke_width=1.4)
    collar = path("M-12 3Q0 12 12 3", stroke=RED, stroke_width=5)
    head = translate(0, -13, _kitten(fur, path(MUZZLE, WHITE)), scale=0.8, stroke_width=2.2)
    bell = circle(0, 11, 3.8, "#f6c431", stroke=BLACK, stroke_width=1.2)
    return group(tail_outline, tail, body, chest, legs, collar, head, bell)


# Flowers and kittens differ in shape as well as in colour, for players who are colour-blind.
DRAWINGS = {
    "flower-red": group(  # a tulip
        path("M0 8V27M0 26Q-12 26-16 14Q-4 14 0 26Q4 14 16 14Q12 26 0 26", "#6fb05c"),
        path("M0 8V26", stroke="#3f7d3a", stroke_width=3),
        path("M-17-22L-8-13L0-26L8-13L17-22C22 0 13 11 0 11S-22 0-17-22Z", "#e2483d"),
        path("M-8-13Q-10 2 0 10Q10 2 8-13", stroke="#a52a22"),
    ),
    "flower-blue": group(  # a forget-me-not
        _petals(5, "M0 0C-20-14-9-25 0-25S20-14 0 0Z", "#5b9be6", "#2a62ad"),
        circle(0, 0, 7.5, WHITE),
        circle(0, 0, 3.5, "#f6c431"),
    ),
    "flower-yellow": group(  # a sunflower
        _petals(12, "M0-7Q-9-17 0-27Q9-17 0-7Z", "#f9cb32", "#c48f0a"),
        circle(0, 0, 10, "#7a4b22"),
    ),
    "flower-green": group(  # a clover
        _petals(4, "M0 0L-11-13C-16-24-3-28 0-20C3-28 16-24 11-13Z", "#4aa85a", "#246b35"),
        _petals(4, "M0-4V-14", "none", "#c9ecc0"),
        transform="rotate(45)",
    ),
    "flower-purple": group(  # a bellflower
        _petals(5, "M0 0L-9-12Q-7-21 0-27Q7-21 9-12Z", "#9a68cf", "#603a94"),
        _petals(5, "M0 0V-10", "none", WHITE),
    ),
    "kitten-0": _kitten("#f2a346", path(STRIPES, stroke="#b8621b", stroke_width=3)),
    "kitten-1": _kitten("#4a4550", path(MUZZLE, WHITE), eye_color="#f6d743"),
    "kitten-2": _kitten(
        WHITE,
        path("M-2-16C-15-16-25-7-25 6Q-20 13-9 10Q-1 3-2-16Z", "#e58f3c"),
        path("M6-15.5C17-14 24-6 25 3Q8 0 6-15.5Z", "#4a4550"),
    ),
    "kitten-3": _kitten(
        "#f3e5cd",
        path("M0-8C8-3 17-2 16 8Q12 21 0 21T-16 8C-17-2-8-3 0-8Z", "#a07f68"),
        eye_color="#a5e3ff",
        ear_color="#6b5040",
    ),
    "cat": _cat(),
    "paw": group(
        path("M0-2C9-2 20 12 15 19Q11 24 0 20Q-11 24-15 19C-20 12-9-2 0-2Z", BLACK),
        _mirrored(circle(8, -15, 6.5, BLACK), circle(20, -3, 6, BLACK)),
    ),
    "basket": group(  # the icon for captured kittens
        translate(0, -9, _kitten("#d9d4cc"), scale=0.72),
        path("M-25 3H25L19 26H-19Z", "#cf9a55", stroke="#85591f"),
        path("M-22 14H22M-9 3L-7 26M9 3L7 26", stroke="#85591f"),
    ),
    "grass": path("M-7 6L-10-2M0 6V-6M7 6L10-2", stroke="#a0c281", stroke_width=3),
}

PIECE_DEFINITIONS = element(
    "defs",
    *(
        group(drawing, id=f"nekonoko-{name}", stroke_width=1.7)
        for name, drawing in DRAWINGS.items()
    ),
)
