"""What a seat, or an onlooker, may know of a refereed game.

A message is written from a `Knowledge`, so it has changed exactly when that has. The game decides
what a view hides. What is kept from a seat while a round is open is decided here alone.
"""

from collections.abc import Sequence
from typing import NamedTuple

from hanakado._referee.progress import Progress
from hanakado._referee.record import Decision, Notice
from hanakado._state import State


class MoveMade(NamedTuple):
    """A seat has made its decision in a round."""

    round_index: int
    decision: Decision


class RoundEnded(NamedTuple):
    """A round of simultaneous moves has been played."""

    round_index: int


Happening = Notice | MoveMade | RoundEnded  # An event as data, without its sentence.


class Knowledge(NamedTuple):
    """All that one message tells. `touches` is 0 unless the seat has a card in its hand."""

    seat: int | None
    language: str
    names_and_levels: list[tuple[str | None, int | None]]
    view: State
    ticket: str | None
    touches: int
    happenings: list[Happening]
    resigned: list[int]
    is_over: bool


def knowledge_of_all(progress: Progress) -> list[Knowledge]:
    """Returns what each seat may know, and last what an onlooker may."""
    return [knowledge_of(progress, seat) for seat in (*range(len(progress.record.seats)), None)]


def news_at_start(progress: Progress) -> list[Knowledge]:
    """Returns what everyone may know of a new game, in which bots may already have moved."""
    return _with_all_of(_public_since(progress, 0), knowledge_of_all(progress))


def news_for_all(before: Progress, after: Progress) -> Sequence[Knowledge | None]:
    """Returns what everyone may know after a call, or None where the call has not changed that."""
    told_before = _notices_in(before, before.round_index)
    new = [each for each in _public_since(after, before.round_index) if each not in told_before]
    knowledge = knowledge_of_all(after)
    if new:
        return _with_all_of(new, knowledge)
    return [None if known == knowledge_of(before, known.seat) else known for known in knowledge]


def _with_all_of(new: list[Happening], knowledge: list[Knowledge]) -> list[Knowledge]:
    """One call can play more rounds than a message usually covers, and nobody may miss any."""
    complete = []
    for known in knowledge:
        earlier = [each for each in new if each not in known.happenings]
        complete.append(known._replace(happenings=earlier + known.happenings) if earlier else known)
    return complete


def knowledge_of(progress: Progress, seat: int | None) -> Knowledge:
    """Returns what a seat may know. None stands for an onlooker."""
    own = progress.decision_of(seat)
    ticket, touches = None, 0
    if own and own.is_open:
        ticket = progress.ticket(own.seat, own.touches)
    if own and progress.offers.touch and seat not in progress.resigned:
        touches = own.touches
    if progress.game.FACTS.simultaneous:
        happenings = _happenings_in_rounds(progress, seat, own)
    else:
        happenings = _happenings_in_turns(progress, seat)
    return Knowledge(
        seat,
        progress.record.language_of(seat),
        [(each.name, each.level) for each in progress.record.seats],
        progress.state.view(seat),
        ticket,
        touches,
        happenings,
        progress.resigned,
        progress.is_over,
    )


def history_of(progress: Progress, seat: int | None) -> list[Happening]:
    """Returns all that a seat may know to have happened since the start, in order."""
    happenings = _public_since(progress, 0)
    # A round that a resignation has cut short is never played, but its seats were told of it.
    unplayed = progress.record.open_round.decisions if progress.record.open_round else ()
    if own := next((each for each in unplayed if each.seat == seat), None):
        happenings += _faster_bots(progress, own)
        if not own.is_open:
            happenings.append(MoveMade(progress.round_index, own))
    return happenings


def _happenings_in_turns(progress: Progress, seat: int | None) -> list[Happening]:
    """Returns a seat's last move and all that followed. An onlooker gets one move of each seat."""
    if seat is None:
        return _public_since(progress, max(0, progress.round_index - len(progress.record.seats)))
    last = progress.last_round_of(seat)
    if last is None:
        return _public_since(progress, 0)
    return [*_moves_in(progress, last), *_public_since(progress, last + 1)]


def _happenings_in_rounds(
    progress: Progress, seat: int | None, own: Decision | None
) -> list[Happening]:
    """Returns a seat's last answer, and then the rest of its round and all that followed.

    An onlooker gets the last round that has ended. Of the open round, a seat learns only its `own`
    decision, and which bots were faster.
    """
    present = progress.round_index
    if seat is None:
        return _public_since(progress, max(0, present - 1))
    if own and not own.is_open:
        happenings = [MoveMade(present, own), *_public_since(progress, present)]
    else:
        happenings = _public_since(progress, progress.last_round_of(seat) or 0)
        happenings.sort(key=lambda happening: not _is_move_of(seat, happening))
    return [*happenings, *_faster_bots(progress, own)] if own else happenings


def _faster_bots(progress: Progress, own: Decision) -> list[MoveMade]:
    """Returns the answers in the open round of the bots that took fewer touches, fastest first.

    A bot that has taken over during the round is left out. If it were not, its silence would show
    that the person before it had already answered.
    """
    faster = [
        decision
        for decision in progress.open_round.decisions
        if decision.maker == "bot" and decision.touches < own.touches
    ]
    faster.sort(key=lambda decision: decision.touches)
    return [MoveMade(progress.round_index, decision) for decision in faster]


def _public_since(progress: Progress, first_round: int) -> list[Happening]:
    """Returns what everyone may hear of, from a round on. That is no decision of the open round."""
    happenings: list[Happening] = []
    for index in range(first_round, progress.round_index):
        happenings += _notices_in(progress, index)
        happenings += _moves_in(progress, index)
        if progress.game.FACTS.simultaneous:
            happenings.append(RoundEnded(index))
    happenings += _notices_in(progress, progress.round_index)
    return happenings


def _notices_in(progress: Progress, index: int) -> list[Notice]:
    """Returns the resignations and the last undo that came while this round was open."""
    return [notice for notice in progress.record.notices if notice.rounds_before == index]


def _moves_in(progress: Progress, index: int) -> list[MoveMade]:
    """Returns the moves of a round that has been played."""
    return [MoveMade(index, decision) for decision in progress.record.rounds[index].decisions]


def _is_move_of(seat: int, happening: Happening) -> bool:
    return isinstance(happening, MoveMade) and happening.decision.seat == seat
