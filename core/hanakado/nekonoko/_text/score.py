"""The sentences that give the reason for each part of a score.

No points are worked out here. They all come from the scoring code, as a list of scored items.
"""

from collections import defaultdict
from dataclasses import dataclass
from typing import Any, NamedTuple

from hanakado._text import Seat, Word, Wording
from hanakado.nekonoko._facts import FACTS

_SIDE = 5


class ScoredItem(NamedTuple):
    """Something that a seat has, and its points, which may be 0. It is an `Award` in C."""

    part: str
    seat: int
    points: int
    amount: int  # This is the number of flowers, colours, captures or kittens.
    color_or_line: int  # This is a colour's index, or a row (0 to 4) or a column (5 to 9).


def describe_score(
    seat: int, items: list[ScoredItem], rules: dict[str, Any], has_board: bool, wording: Wording
) -> dict[str, str]:
    """Returns the text for each part of a seat's score. `items` are those of all seats."""

    def part(name: str) -> _Part:
        return _Part(seat, [item for item in items if item.part == name], wording)

    return {
        "same_color": _same_color(part("same_color"), rules["same_color_points"]),
        "variety": _variety(part("variety"), rules["variety_points"]),
        "board": _board(part("board"), rules) if has_board else part("board").say("copied"),
        "lost_kittens": _captures(part("lost_kittens")),
    }


@dataclass
class _Part:
    """Holds all seats' items for one part of the score, to describe that part for one seat."""

    seat: int
    items: list[ScoredItem]
    wording: Wording

    @property
    def own(self) -> list[ScoredItem]:
        """The seat's own items, largest first."""
        items = [item for item in self.items if item.seat == self.seat]
        return sorted(items, key=lambda item: -item.amount)

    @property
    def points(self) -> int:
        return sum(item.points for item in self.own)

    def say(self, key: str, **values: Any) -> str:
        values = {"player": Seat(self.seat), "points": self.points, **values}
        return self.wording.say(f"score.{key}", **values)

    def say_minimum(self, key: str, table: list[int]) -> str:
        """Returns a sentence on how many it takes to score, or "" if the seat has enough."""
        counts_that_score = [count for count, points in enumerate(table, start=1) if points]
        if counts_that_score and all(item.amount < counts_that_score[0] for item in self.own):
            return self.say(key, count=counts_that_score[0])
        return ""


def _same_color(part: _Part, table: list[int]) -> str:
    if not part.own:
        return part.say("no_flowers")
    sets = [
        part.say("set", count=item.amount, color=_color(item), points=item.points)
        for item in part.own
        if item.points
    ]
    if sets:
        return part.say("sets", sets=part.wording.join(sets, "items"))
    sentence = part.say("sets_for_nothing", count=part.own[0].amount)
    return part.wording.paragraph([sentence, part.say_minimum("set_minimum", table)])


def _color(item: ScoredItem) -> Word:
    return Word(f"color.{FACTS.words['color'][item.color_or_line]}")


def _variety(part: _Part, table: list[int]) -> str:
    if not part.own:
        return part.say("no_colors")
    sentence = part.say("variety", count=part.own[0].amount)
    return part.wording.paragraph([sentence, part.say_minimum("variety_minimum", table)])


def _captures(part: _Part) -> str:
    if not part.items:
        return part.say("captures.nobody")
    return _majority(part, "captures")


def _majority(part: _Part, section: str) -> str:
    """Compares the seat's one item with its rivals'. `section` names the sentences to use."""
    most = max(item.amount for item in part.items)
    own = part.own[0].amount if part.own else 0
    leaders = [Seat(item.seat) for item in part.items if item.amount == most]
    rivals = [leader for leader in leaders if leader.number != part.seat]
    if own == most:
        key = "tied" if rivals else "alone"
    else:
        key = "behind" if len(rivals) == 1 else "behind_several"
    return part.say(f"{section}.{key}", count=own, most=most, rivals=rivals)


def _board(part: _Part, rules: dict[str, Any]) -> str:
    scoring, wording = rules["board_scoring"], part.wording
    if scoring == "each_run":
        return _by_size(part, "run", rules["group_points"]) if part.own else part.say("no_runs")
    if not part.own:
        return part.say("no_kittens")
    if scoring == "line_majority":
        return _lines(part, rules["majority_points"])
    if scoring == "each_group":
        sentence = _by_size(part, "group", rules["group_points"])
    elif scoring == "best_group":
        sentence = part.say("best_group", count=part.own[0].amount)
        minimum = part.say_minimum("group_minimum", rules["group_points"])
        sentence = wording.paragraph([sentence, minimum])
    else:
        sentence = _majority(part, "biggest_group")
    return wording.paragraph([sentence, part.say("corners")])


def _by_size(part: _Part, noun: str, table: list[int]) -> str:
    """Lists the seat's groups or runs that score. Those of one size are named together."""
    if not part.points:
        sentence = part.say(f"{noun}.nothing", count=part.own[0].amount)
        return part.wording.paragraph([sentence, part.say_minimum(f"{noun}_minimum", table)])
    by_size = defaultdict(list)
    for item in part.own:
        if item.points:
            by_size[item.amount].append(item)
    phrases = [
        part.say(
            f"{noun}.{'one' if len(items) == 1 else 'several'}",
            times=len(items),
            count=size,
            points=items[0].points,
        )
        for size, items in by_size.items()
    ]
    return part.say(f"{noun}.all", items=part.wording.join(phrases, "items"))


def _lines(part: _Part, prize: int) -> str:
    """Names the rows and columns in which the seat has the most kittens."""

    def is_led(own: ScoredItem) -> bool:
        in_line = [item for item in part.items if item.color_or_line == own.color_or_line]
        return own.amount == max(item.amount for item in in_line)

    def name(line: int) -> str:
        return part.say("lines.row" if line < _SIDE else "lines.column", number=line % _SIDE + 1)

    led = sorted(item.color_or_line for item in part.own if is_led(item))
    if not led:
        return part.say("lines.none", prize=prize)
    lines = part.wording.join([name(line) for line in led], "items")
    return part.say("lines.led", lines=lines, prize=prize)
