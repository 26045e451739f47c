"""What scoring has in common in all games: ranks, and the extras that a caller may include."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol

from hanakado._answers import Alternative, Json, PlayerScore, Score, SheetWarning
from hanakado._extras import Extras
from hanakado._facts import Facts
from hanakado._rulebook import Rulebook
from hanakado._text import Seat, Word, Wording
from hanakado._text.result import describe_result


class Scorecard(Protocol):
    """Gives the points of a state or a sheet, and the reasons for them."""

    def score(self) -> Score[Any]:
        """Returns the score, without anything that must be asked for."""

    def details(self, seat: int) -> list[Json]:
        """Returns an entry for each award of points to a seat."""

    def text(self, seat: int, wording: Wording) -> dict[str, str]:
        """Returns a sentence for each part of a seat's score."""

    def warnings(self, wording: Wording) -> list[SheetWarning]:
        """Returns the signs that a sheet cannot be the end of a game."""


@dataclass(frozen=True)
class PlainScorecard:
    """The scorecard of a game that gives only each seat's points, by the name of the part."""

    rulebook: Rulebook
    rules: Json
    points: list[dict[str, int]]
    finished: bool

    def score(self) -> Score[PlayerScore]:
        totals, ranks, winners = standings(self.points, self.finished)
        options = self.rulebook.facts.options
        guessed = [name for name in options if options[name].source == "assumed"]
        used = [name for name in guessed if options[name].part is not None]
        assumed = self.rulebook.at_default(used, self.rules, len(self.points))
        players = list(map(PlayerScore, totals, ranks, self.points))
        return Score(self.finished, winners, assumed, self.rules, players)

    def details(self, seat: int) -> list[Json]:
        parts = self.points[seat]
        return [{"part": part, "points": points} for part, points in parts.items() if points]

    def text(self, seat: int, wording: Wording) -> dict[str, str]:
        return {
            part: wording.say(
                "plain.part", player=Seat(seat), points=points, part=Word(f"part.{part}")
            )
            for part, points in self.points[seat].items()
        }

    def warnings(self, wording: Wording) -> list[SheetWarning]:
        return []


def standings(
    points: list[dict[str, int]], finished: bool
) -> tuple[list[int], list[int], list[int]]:
    """Returns the totals and the ranks by seat, and the winners, from each seat's parts."""
    totals = [sum(parts.values()) for parts in points]
    best_first = sorted(totals, reverse=True)
    ranks = [best_first.index(total) + 1 for total in totals]
    winners = [seat for seat, rank in enumerate(ranks) if rank == 1] if finished else []
    return totals, ranks, winners


def score_with_extras(
    facts: Facts, scorecard: Scorecard, extras: Extras, rescore: Callable[[Json], Scorecard]
) -> Score[Any]:
    """Returns the score with all that the caller has asked for.

    `rescore` gives the scorecard of the same table under other rules.
    """
    score, wording = scorecard.score(), extras.wording
    wants_details, wants_text = extras.has("details"), extras.has("text")
    for seat, player in enumerate(score.players):
        if wording.names:
            player._add(name=wording.names[seat])
        if wants_details:
            player._add(details=scorecard.details(seat))
        if wants_text:
            player._add(text=scorecard.text(seat, wording))
    if extras.has("warnings"):
        score._add(warnings=scorecard.warnings(wording))
    if extras.has("alternatives"):
        alternatives = _find_alternatives(facts, score, rescore)
        text = describe_result(score, alternatives, wording) if wants_text else None
        score._add(alternatives=alternatives, text=text)
    return score


def _find_alternatives(
    facts: Facts, score: Score[Any], rescore: Callable[[Json], Scorecard]
) -> list[Alternative]:
    """Scores the table again with each other value of each guessed choice or flag."""
    alternatives = []
    for name in score.assumed:
        option = facts.options[name]
        for value in option._values:
            if value != option.default:  # An option counts as assumed only at its default.
                other = rescore({**score.rules, name: value}).score()
                totals = [player.total for player in other.players]
                alternatives.append(Alternative(name, other.rules, totals, other.winners))
    return alternatives
