"""Nekonoko's names and rule options. Each tuple is in the order of its C enum."""

from dataclasses import dataclass
from typing import NamedTuple

from hanakado._facts import Facts, Option

COLOR_NAMES = ("red", "blue", "yellow", "green", "purple")
DIE_NAMES = ("d4", "d6")
PATH_NAMES = ("cw", "ccw", "nw", "ne", "se", "sw")
EFFECT_NAMES = ("pick", "capture", "place", "set_aside")
REASONS = (
    "game_over",
    "stale_move",
    "not_your_turn",
    "dice_not_rolled",
    "dice_mismatch",
    "jump_needs_six",
    "corner_not_allowed",
)

MAX_BOARD_POINTS = 1000  # ten lines at the most points each
DEFAULT_SIMULATIONS = 20_000
MAX_SIMULATIONS = 500_000
MAX_EXACT_TURNS = 7  # one more would overflow the solver's 32-bit values


class Dice(NamedTuple):
    d4: int
    d6: int


@dataclass(frozen=True, slots=True)
class Playouts:
    """What random games came to, by seat. A shared win is split equally."""

    mean_totals: list[float]
    win_shares: list[float]


FACTS = Facts(
    id="nekonoko",
    name="Nekonoko",
    name_ja="サイコロねこのこ花あつめ",
    min_players=2,
    max_players=4,
    rules={
        "same_color_points": Option(
            [0, 1, 2, 4, 4],
            "secondary",
            "Points for 1 to 5 flowers of one colour. The default for five is assumed.",
        ),
        "variety_points": Option(
            [0, 0, 1, 2, 3], "secondary", "Points for holding 1 to 5 different colours."
        ),
        "board_scoring": Option(
            "group_majority",
            "assumed",
            "How kittens on the field score: the biggest group of all, the most in each row and "
            "column, every group, each player's best group, or every straight run.",
            ("group_majority", "line_majority", "each_group", "best_group", "each_run"),
        ),
        "majority_points": Option(
            2, "assumed", "Points for the biggest group, or for the most kittens in a line."
        ),
        "group_points": Option(
            [0, 1, 2, 4, 5, 6, 7, 8],
            "assumed",
            "Points for 1 to 8 joined kittens, where groups or runs score by their size.",
        ),
        "lost_kitten_points": Option(
            2, "publisher", "Points for each player who has captured the most kittens."
        ),
        "bare_cell": Option(
            "place",
            "secondary",
            "Whether a kitten that is sent to a bare cell stays there or leaves the game.",
            ("place", "set_aside"),
        ),
        "corner_jump": Option(
            "other",
            "assumed",
            "Where a 6 lets the cat jump: any corner but its own, any at all, or the nearest two.",
            ("other", "any", "adjacent"),
        ),
        "hidden_holdings": Option(
            False, "publisher", "Hide rivals' flowers and captured kittens until the game ends."
        ),
    },
)
