"""What Nekonoko declares about itself, and its own kinds of answer.

After a change to the options, the reasons or the words, run `make facts`.
"""

from dataclasses import dataclass
from typing import Any, NamedTuple

from hanakado._facts import LEVEL_LIMIT, Facts, Idle, Limit, Option


class Dice(NamedTuple):
    """What the four-sided die and the six-sided die show."""

    d4: int
    d6: int


@dataclass(frozen=True, slots=True)
class Playouts:
    """Each seat's mean total and win share over random games. A shared win is split equally."""

    mean_totals: list[float]
    win_shares: list[float]


@dataclass(frozen=True, slots=True)
class Evaluation:
    """Each seat's share of the win. If `exact` is true, these are the shares of perfect play."""

    win_shares: list[float]
    exact: bool

    def to_dict(self) -> dict[str, Any]:
        """Returns the answer of the operation `evaluate`."""
        return {"win_shares": self.win_shares, "exact": self.exact}


class Bulk(NamedTuple):
    """The answer of `bulk`. Each list but `errors` has one entry for each position that was sent.

    A bad position has None in each of them, and an entry with its `index` and `error` in `errors`.
    """

    positions: list[str | None]
    to_move: list[int | None]
    legal_ids: list[list[int] | None]
    totals: list[list[int] | None]
    errors: list[dict[str, Any]]


FACTS = Facts(
    id="nekonoko",
    short_name="nekonoko",
    name="Nekonoko",
    name_ja="サイコロねこのこ花あつめ",
    how_to_play="One die walks the cat (@) round the field, and the other counts inward to a cell. "
    "Your kitten goes there, and picks its flower (R B Y G P) or captures a rival's kitten (a "
    "digit). Sets of one colour, many colours, joined kittens and the most captures score.",
    example_sheet={
        "board": ["000.1", "0..11", "0.1..", ".0.1.", "0...1"],
        "players": [
            {"flowers": {"red": 2, "blue": 2, "yellow": 1}, "captured": 1},
            {"flowers": {"red": 2, "blue": 2, "yellow": 1, "green": 1}, "captured": 1},
        ],
    },
    min_players=2,
    max_players=4,
    dice=Dice(d4=4, d6=6),
    secrets=True,
    public_moves=True,
    simultaneous=False,
    longest_log=24,
    move_ids=8,
    options={
        "same_color_points": Option(
            "table",
            [0, 1, 2, 4, 4],
            "secondary",
            "Points for 1 to 5 flowers of one colour. The default for five is assumed.",
            part="same_color",
            idle=(Idle("players", (2, 3), (5,)),),
            plausible=([0, 1, 2, 4, 5], [0, 1, 2, 4, 6], [0, 1, 2, 4, 8]),
        ),
        "variety_points": Option(
            "table",
            [0, 0, 1, 2, 3],
            "secondary",
            "Points for holding 1 to 5 different colours.",
            part="variety",
            idle=(Idle("players", (2,), (5,)),),
        ),
        "board_scoring": Option(
            "choice",
            "group_majority",
            "assumed",
            "How kittens on the field score: the biggest group of all, the most in each row and "
            "column, every group, each player's best group, or every straight run.",
            ("group_majority", "line_majority", "each_group", "best_group", "each_run"),
            part="board",
        ),
        "majority_points": Option(
            "points",
            2,
            "assumed",
            "Points for the biggest group, or for the most kittens in a line.",
            part="board",
            idle=(Idle("board_scoring", ("each_group", "best_group", "each_run")),),
            plausible=(1, 3, 5),
        ),
        "group_points": Option(
            "table",
            [0, 1, 2, 4, 5, 6, 7, 8],
            "assumed",
            "Points for 1 to 8 joined kittens, where groups or runs score by their size.",
            part="board",
            idle=(
                Idle("board_scoring", ("group_majority", "line_majority")),
                Idle("board_scoring", ("each_run",), (1, 6, 7, 8)),
                Idle("players", (3,), (8,)),
                Idle("players", (4,), (7, 8)),
            ),
            plausible=(
                [0, 1, 2, 3, 4, 5, 6, 7],  # A point for each kitten after the first.
                [1, 2, 3, 4, 5, 6, 7, 8],  # A point for each kitten.
                [0, 0, 1, 2, 3, 4, 5, 6],  # As for variety, it takes three to score.
                [0, 1, 3, 6, 10, 15, 21, 28],  # Each kitten is worth more than the one before.
            ),
        ),
        "lost_kitten_points": Option(
            "points",
            2,
            "publisher",
            "Points for each player who has captured the most kittens. That nobody scores for "
            "none is assumed.",
            part="lost_kittens",
        ),
        "bare_cell": Option(
            "choice",
            "place",
            "secondary",
            "Whether a kitten that is sent to a bare cell stays there or leaves the game.",
            ("place", "set_aside"),
            idle=(Idle("players", (4,)),),
        ),
        "corner_jump": Option(
            "choice",
            "other",
            "assumed",
            "Where a 6 lets the cat jump: any corner but its own, any at all, or the nearest two. "
            "The online adaptation allows any at all.",
            ("other", "any", "adjacent"),
        ),
        "hidden_holdings": Option(
            "flag",
            False,
            "publisher",
            "Hide rivals' flowers and captured kittens until the game ends.",
        ),
    },
    reasons={
        "game_over": "the game is over",
        "stale_move": "the move is for another ply: the game is at ply {ply}",
        "not_your_turn": "it is the turn of player {mover}",
        "dice_not_rolled": "the dice are not rolled yet",
        "dice_mismatch": "the move is for other dice: "
        "the d4 shows {dice[d4]} and the d6 {dice[d6]}",
        "jump_needs_six": "the cat jumps to a corner only with the d6, and only when it shows 6",
        "corner_not_allowed": "corner_jump does not let the cat reach that corner from {cat}",
        "unreachable_target": "no legal move fits: {roll}, and the cat stands on {cat}",
        "ambiguous_move": 'several moves fit: add "cat", which they leave on {cats}',
        "move_mismatch": "{field} is {stated}, but with these dice the move's is {actual}",
    },
    # A "path" is a walk, clockwise or counterclockwise, or a jump to the corner at a compass point.
    # A "cause" says why a kitten is set aside.
    words={
        "color": ("red", "blue", "yellow", "green", "purple"),
        "die": ("d4", "d6"),
        "path": ("cw", "ccw", "nw", "ne", "se", "sw"),
        "effect": ("pick", "capture", "place", "set_aside"),
        "cause": ("own_kitten", "off_field", "bare_cell"),
        "part": ("same_color", "variety", "board", "lost_kittens"),
    },
    limits={
        "board_points": Limit(0, 1000),  # Ten rows and columns, at 100 points each.
        "positions": Limit(0, 10_000),
        "simulations": Limit(1, 500_000, 20_000),
        "simulations_a_turn": Limit(1, 50_000, 20_000),  # For each turn of a review.
        "level": LEVEL_LIMIT,
        "exact_turns": Limit(0, 7, 5),  # One more would overflow the solver's 32-bit values.
    },
)
