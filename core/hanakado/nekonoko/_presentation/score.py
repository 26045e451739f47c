"""The sentences that give the reason for each part of a score.

No points are worked out here. They all come from the scoring code, as a list of scored items.
"""

from collections import defaultdict
from operator import attrgetter
from typing import Any, NamedTuple, Protocol

from hanakado._answers import PlayerScore, Score
from hanakado._presentation.wording import Wording
from hanakado.nekonoko._facts import FACTS

_SIDE = 5
_AMOUNT = attrgetter("amount")


class ScoredItem(NamedTuple):
    """Something that a seat has, and its points, which may be 0. It is an `Award` in C."""

    part: str
    seat: int
    points: int
    amount: int  # This is the number of flowers, colours, captures or kittens.
    color_or_line: int  # This is a colour's index, or a row (0 to 4) or a column (5 to 9).


class _Scorecard(Protocol):
    """What the sentences need from the scorecard in `_forms/scorecard.pyx`."""

    has_board: bool
    seats_without_board_points: list[int]

    def awards(self) -> list[tuple[str, int, int, int, int]]: ...


def describe_score(
    score: Score[PlayerScore], scorecard: _Scorecard, wording: Wording
) -> list[dict[str, str]]:
    """Returns for each seat the text for each part of its score."""
    items: dict[str, list[ScoredItem]] = {part: [] for part in FACTS.words["part"]}
    for item in map(ScoredItem._make, scorecard.awards()):
        items[item.part].append(item)
    rules, texts = score.rules, []
    for seat, player in enumerate(score.players):
        same_color, variety, board, captures = (
            _Part(seat, points, items[part], wording) for part, points in player.parts.items()
        )
        texts.append(
            {
                "same_color": _same_color(same_color, rules["same_color_points"]),
                "variety": _variety(variety, rules["variety_points"]),
                "board": _board(board, rules) if scorecard.has_board else _copied(board, scorecard),
                "lost_kittens": _captures(captures),
            }
        )
    return texts


class _Part:
    """Holds all seats' items for one part of the score, to describe that part for one seat.

    `own` has the seat's own items, largest first, and `points` is their sum.
    """

    def __init__(self, seat: int, points: int, items: list[ScoredItem], wording: Wording) -> None:
        self.seat, self.points, self.items, self.wording = seat, points, items, wording
        self.own = [item for item in items if item.seat == seat]
        self.own.sort(key=_AMOUNT, reverse=True)

    def say(self, key: str, **values: object) -> str:
        values.setdefault("points", self.points)
        return self.wording.say(f"score.{key}", player=self.wording.name(self.seat), **values)

    def say_minimum(self, key: str, table: list[int]) -> str:
        """Returns a sentence on how many it takes to score, or "" if the seat has enough."""
        for count, points in enumerate(table, start=1):
            if points:
                return self.say(key, count=count) if self.own[0].amount < count else ""
        return ""


def _same_color(part: _Part, table: list[int]) -> str:
    if not part.own:
        return part.say("no_flowers")
    sets = [
        part.say("set", count=item.amount, color=_color(item, part.wording), points=item.points)
        for item in part.own
        if item.points
    ]
    if sets:
        return part.say("sets", sets=part.wording.join(sets, "items"))
    sentence = part.say("sets_for_nothing", count=part.own[0].amount)
    return part.wording.paragraph([sentence, part.say_minimum("set_minimum", table)])


def _color(item: ScoredItem, wording: Wording) -> str:
    return wording.word(f"color.{FACTS.words['color'][item.color_or_line]}")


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
    most = max(map(_AMOUNT, part.items))
    own = part.own[0].amount if part.own else 0
    leaders = [item.seat for item in part.items if item.amount == most]
    rivals = [part.wording.name(seat) for seat in leaders if seat != part.seat]
    if own == most:
        key = "tied" if rivals else "alone"
    else:
        key = "behind" if len(rivals) == 1 else "behind_several"
    return part.say(f"{section}.{key}", count=own, most=most, rivals=rivals)


def _copied(part: _Part, scorecard: _Scorecard) -> str:
    if part.seat in scorecard.seats_without_board_points:
        player = part.wording.name(part.seat)
        return part.wording.say("situation.missing_board_points", player=player)
    return part.say("copied")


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
