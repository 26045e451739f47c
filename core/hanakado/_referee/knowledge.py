"""What a seat, or an onlooker, may know of a refereed game.

A message is written from a `Knowledge`, so it has changed exactly when that has. This module alone
decides what is kept from a seat while a round is open.
"""

from typing import Any, NamedTuple

from hanakado._referee.progress import Progress
from hanakado._referee.race import Race
from hanakado._referee.record import Decision, Notice


class Happening(NamedTuple):
    """An event as data. It is a notice, a decision, or with neither the end of a round.

    `round_index` says in which round a decision was made, or which round has ended.
    """

    round_index: int
    notice: Notice | None = None
    decision: Decision | None = None


class Knowledge(NamedTuple):
    """All that one message tells. `touches` is 0 unless the seat has a card in its hand."""

    seat: int | None
    view: Any
    ticket: str | None
    touches: int
    happenings: list[Happening]
    resigned: list[int]
    is_over: bool


def news_for(seat: int | None, before: Progress | None, after: Progress) -> Knowledge | None:
    """Returns what a seat may know after a call, or None if the call has not changed that."""
    known = knowledge_of(after, seat)
    # The views are compared first, because that often saves working out the earlier knowledge.
    if before and before.state.view(seat) == known.view and knowledge_of(before, seat) == known:
        return None
    return known


def knowledge_of(progress: Progress, seat: int | None) -> Knowledge:
    """Returns what a seat may know. None stands for an onlooker."""
    own = progress.decision_of(seat)
    ticket = progress.ticket(own.seat, own.touches) if own and own.maker == "nobody" else None
    feels = own and seat not in progress.resigned and Race.max_touches(progress.game)
    return Knowledge(
        seat,
        progress.state.view(seat),
        ticket,
        own.touches if own and feels else 0,
        _happenings(progress, seat, own),
        progress.resigned,
        progress.is_over,
    )


def _happenings(progress: Progress, seat: int | None, own: Decision | None) -> list[Happening]:
    """Returns what has happened since the seat last moved, with that move first."""
    present = len(progress.record.rounds)
    simultaneous = progress.game.FACTS.simultaneous
    if own and own.maker != "nobody":
        first = present
    elif seat is None:
        first = max(0, present - (1 if simultaneous else len(progress.record.seats)))
    else:
        first = progress.last_round_of(seat) or 0

    happenings = []
    for index in range(first, present + 1):
        for notice in progress.record.notices:
            if notice.rounds_before == index:
                happenings.append(Happening(index, notice))
        decisions = _told_in_open_round(progress, own) if index == present else None
        for decision in progress.record.rounds[index].decisions if decisions is None else decisions:
            happenings.append(Happening(index, decision=decision))
        if simultaneous and index < present:
            happenings.append(Happening(index))

    for place, happening in enumerate(happenings):
        if happening.decision and happening.decision.seat == seat:
            # In a game of turns, whatever stands before the seat's move also happened before it.
            earlier = happenings[:place] if simultaneous else []
            return [happening, *earlier, *happenings[place + 1 :]]
    return happenings


def _told_in_open_round(progress: Progress, own: Decision | None) -> list[Decision]:
    """Returns the seat's own decision, and those of the bots that took fewer touches."""
    if own is None:
        return []
    bots = [
        decision
        for decision in progress.round_at(len(progress.record.rounds)).decisions
        if progress.record.seats[decision.seat].level and decision.touches < own.touches
    ]
    bots.sort(key=lambda decision: decision.touches)
    return bots if own.maker == "nobody" else [own, *bots]
