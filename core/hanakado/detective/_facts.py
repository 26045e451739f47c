"""Four Corner Detective's names, rule options and answers of its own."""

from dataclasses import dataclass
from itertools import product
from typing import Any

from hanakado._answers import PlayerScore, Score
from hanakado._facts import Facts, Option

RADII = (3, 4, 5, 8)  # in mm
CODES = tuple("".join(map(str, radii)) for radii in product(RADII, repeat=4))  # by id
REASONS = ("game_over", "stale_move", "already_answered", "unknown_radius")  # as the C enum

MAX_TOUCHES = 16
MAX_READING = 100  # in mm, either way
MIN_SIGMA, MAX_SIGMA = 0.001, 100


@dataclass(frozen=True, slots=True)
class DetectivePlayerScore(PlayerScore):
    perfects: int

    def to_dict(self) -> dict[str, Any]:
        return {**PlayerScore.to_dict(self), "perfects": self.perfects}


@dataclass(frozen=True, slots=True)
class DetectiveScore(Score[DetectivePlayerScore]):
    rounds: list[list[dict[str, Any]]]

    def to_dict(self) -> dict[str, Any]:
        return {**Score.to_dict(self), "rounds": self.rounds}


@dataclass(frozen=True, slots=True)
class Feeling:
    """Four radii in mm as felt in `touches` touches, each with the standard error `sigma`."""

    readings: list[float]
    sigma: float
    touches: int

    def to_dict(self) -> dict[str, Any]:
        return {"readings": self.readings, "sigma": self.sigma}


FACTS = Facts(
    id="four-corner-detective",
    name="Four Corner Detective",
    name_ja="四ツ角探偵",
    min_players=1,
    max_players=5,
    rules={
        "piles": Option(
            {"1": [4], "2": [4, 2], "3": [4, 3, 2], "4": [5, 4, 3, 2], "5": [5, 4, 3, 2, 1]},
            "assumed",
            "The tokens in each pile, one pile a player. The default goes by the player count.",
        ),
        "perfect_bonus": Option(4, "publisher", "Points for the most perfect answers."),
        "bonus_ties": Option(
            "all",
            "assumed",
            "Who gains the bonus when players tie for it: all of them, or none.",
            ("all", "none"),
        ),
        "perfect_takes_leftovers": Option(
            True,
            "assumed",
            "Whether a perfect answer also scores the tokens that were passed to its player.",
        ),
    },
)
