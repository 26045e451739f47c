"""Writes what a seat may know as its message. What several messages share is written once."""

from collections.abc import Collection, Sequence
from functools import cached_property

from hanakado._answers import PlayerScore, Result, Score
from hanakado._assembly.assembler import Assembler
from hanakado._input.extras import Extras
from hanakado._referee.answers import FeelingSoFar, Message
from hanakado._referee.events import EventWriter
from hanakado._referee.knowledge import Happening, Knowledge, history_of
from hanakado._referee.progress import Progress
from hanakado._state import State


def write_messages(
    progress: Progress, knowledge: Sequence[Knowledge | None], include: Collection[str]
) -> list[Message | None]:
    """Returns a message for each Knowledge, and None for each None."""
    writers: dict[str, Writer] = {}
    pictures = _Pictures(progress)
    messages: list[Message | None] = []
    for known in knowledge:
        if known is None:
            messages.append(None)
            continue
        if known.language not in writers:
            writers[known.language] = Writer(progress, known.language)
        writer, feeling = writers[known.language], _feeling(progress, known)
        picture = pictures.picture(known, feeling) if "picture" in include else None
        history = history_of(progress, known.seat) if "history" in include else None
        diagram = writer.diagram(known, feeling) if "diagram" in include else None
        messages.append(writer.message(known, feeling, picture, diagram, history))
    return messages


def assembler_for(progress: Progress, language: str) -> Assembler:
    """Returns an assembler that adds details, and sentences with the players' names."""
    names = tuple([seat.name for seat in progress.record.seats])
    extras = Extras(("details", "text"), names, language, progress.record.confirmed)
    assembler = Assembler(progress.game.FACTS, progress.game.State._PRESENTATION, extras)
    assembler.note_resignations(progress.resigned)
    return assembler


def _feeling(progress: Progress, known: Knowledge) -> FeelingSoFar | None:
    if known.seat is None or not known.touches:
        return None
    felt = progress.feeling(known.seat, known.touches)
    may_touch = known.ticket is not None and known.touches < progress.offers.max_touches
    return FeelingSoFar(felt.readings, felt.sigma, felt.touches, may_touch)


class _Pictures:
    """Draws the pictures of one call."""

    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._picture_by_view: dict[State, str] = {}

    def picture(self, known: Knowledge, feeling: FeelingSoFar | None) -> str:
        """Readers with the same view share a picture, but one with readings is its seat's alone."""
        if feeling:
            return self._draw(known, feeling.readings)
        if known.view not in self._picture_by_view:
            self._picture_by_view[known.view] = self._draw(known, None)
        return self._picture_by_view[known.view]

    def _draw(self, known: Knowledge, readings: list[float] | None) -> str:
        progress, view, last_move = self._progress, known.view, None
        if progress.round_index and not progress.game.FACTS.simultaneous:
            last_move = view.visible_move(next(progress.moves_of(progress.round_index - 1)))
        has_winners = not known.resigned  # After a resignation, only the result names winners.
        return view.draw(known.seat, last_move, readings=readings, shows_winners=has_winners)


class Writer:
    """Writes the messages of one call in one language."""

    def __init__(self, progress: Progress, language: str) -> None:
        self._progress = progress
        self._assembler = assembler_for(progress, language)
        self._wording = self._assembler.wording
        self._names = [self._wording.name(seat) for seat in range(len(progress.record.seats))]
        self._events = EventWriter(progress, self._assembler)

    def diagram(self, known: Knowledge, feeling: FeelingSoFar | None) -> str:
        return self._assembler.diagram(known.view, feeling.readings if feeling else None)

    def message(
        self,
        known: Knowledge,
        feeling: FeelingSoFar | None,
        picture: str | None,
        diagram: str | None,
        history: list[Happening] | None,
    ) -> Message:
        # In a game of touch every answer is legal, so a list of them would tell a player nothing.
        lists_moves = known.ticket is not None and feeling is None
        # A decision goes by its first ticket, which a time-out takes until the decision is made.
        decision = known.ticket
        if known.ticket and known.seat is not None and known.touches > 1:
            decision = self._progress.ticket(known.seat, 1)
        return Message(
            seat=known.seat,
            names=list(self._names),
            levels=[level for _, level in known.names_and_levels],
            resigned=sorted(known.resigned),
            ticket=known.ticket,
            decision=decision,
            state=known.view,
            score=self._score if known.view.shows_score else None,
            legal_moves=self._assembler.legal_moves(known.view, known.seat) if lists_moves else [],
            feeling=feeling,
            events=self._events.write(known.happenings, known.seat),
            result=self._result if known.is_over else None,
            picture=picture,
            diagram=diagram,
            history=None if history is None else self._events.write(history, known.seat),
        )

    @cached_property
    def _score(self) -> Score[PlayerScore]:
        return self._assembler.score(self._progress.state.scorecard())

    @cached_property
    def _result(self) -> Result | None:
        return self._assembler.result(self._progress.state.scorecard(), self._score)
