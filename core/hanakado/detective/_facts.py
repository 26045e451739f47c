"""What Four Corner Detective declares about itself, and its own kinds of answer.

After a change to the options or the reasons, run `make facts`.
"""

from dataclasses import dataclass
from itertools import product

from hanakado._answers import Feeling as Feeling  # Pickles of releases 1 and 2.0 name it here.
from hanakado._answers import Json, PlayerScore, Score
from hanakado._facts import LEVEL_LIMIT, Facts, Idle, Limit, Option

RADII = (3, 4, 5, 8)  # These are in millimetres.
SEAT_LETTERS = "ABCDE"  # Pictures and notation use letters, so that no seat looks like a radius.
# A code is the four radii of a card, such as "3458". Its index here is its id.
CODES = tuple("".join(map(str, radii)) for radii in product(RADII, repeat=4))


@dataclass(frozen=True)
class DetectivePlayerScore(PlayerScore):
    """One player's score, with `perfects`: their answers in which all four digits were right."""

    perfects: int


@dataclass(frozen=True)
class DetectiveScore(Score[DetectivePlayerScore]):
    """The score, with `rounds`: how each answer of each completed round was scored."""

    rounds: list[list[Json]]

    def to_dict(self) -> Json:
        """Returns the answer of the operation `score` or `score-sheet`."""
        return {**Score.to_dict(self), "rounds": self.rounds}


FACTS = Facts(
    id="four-corner-detective",
    short_name="detective",
    name="Four Corner Detective",
    name_ja="四ツ角探偵",
    how_to_play="Each corner of your card is rounded to 3, 4, 5 or 8 mm, and you get noisy "
    "readings of them. Answer with the four digits. More touches read better, but the first to "
    "answer gets the biggest pile: each correct digit takes a token, and four take them all.",
    example_sheet={
        "players": 2,
        "rounds": [[{"player": 1, "card": "4853", "guess": "4863"}, {"player": 0, "correct": 4}]],
    },
    min_players=1,
    max_players=5,
    secrets=True,
    public_moves=True,
    public_score=True,
    simultaneous=True,
    longest_log=20,
    move_ids=len(CODES),
    more_score_fields=("rounds",),
    options={
        "piles": Option(
            "table",
            {"1": [4], "2": [4, 2], "3": [4, 3, 2], "4": [5, 4, 3, 2], "5": [5, 4, 3, 2, 1]},
            "assumed",
            "The tokens in each pile, one pile a player. The default goes by the player count.",
            largest_first=True,
            part="tokens",
            # The piles may be smaller or larger, and may differ from each other by less or more.
            plausible={
                "1": ([3], [5], [6]),
                "2": ([3, 1], [4, 3], [5, 3], [6, 4], [6, 2]),
                "3": ([3, 2, 1], [4, 4, 3], [5, 4, 3], [6, 5, 4], [6, 4, 2]),
                "4": ([4, 3, 2, 1], [4, 4, 3, 3], [6, 5, 4, 3], [7, 6, 5, 4], [8, 6, 4, 2]),
                "5": (
                    [4, 3, 2, 1, 0],
                    [4, 4, 3, 3, 2],
                    [6, 5, 4, 3, 2],
                    [8, 7, 6, 5, 4],
                    [10, 8, 6, 4, 2],
                ),
            },
        ),
        "perfect_bonus": Option(
            "points",
            4,
            "publisher",
            "Points for the most perfect answers. That nobody scores for none is assumed.",
            part="perfect_bonus",
        ),
        "bonus_ties": Option(
            "choice",
            "all",
            "assumed",
            "Who gains the bonus when players tie for it: all of them, or none.",
            ("all", "none"),
            part="perfect_bonus",
            idle=(Idle("players", (1,)), Idle("perfect_bonus", (0,))),
        ),
        "perfect_takes_leftovers": Option(
            "flag",
            True,
            "assumed",
            "Whether a perfect answer also scores the tokens that were passed to its player.",
            part="tokens",
            idle=(Idle("players", (1,)),),
        ),
    },
    reasons={
        "game_over": "the game is over",
        "stale_move": "the move is for another round: the game is in round {round}",
        "already_answered": "player {player} has already answered in round {round}",
        "unknown_radius": "a corner's radius is 3, 4, 5 or 8",
    },
    limits={
        "touches": Limit(1, 16, 1),
        "readings": Limit(-100.0, 100.0),  # In millimetres, as `sigma` is.
        "sigma": Limit(0.001, 100.0),
        "level": LEVEL_LIMIT,
    },
)
