"""Writes what a seat may know as its message. What several messages share is written once."""

from functools import cached_property

from hanakado._answers import PlayerScore, Score
from hanakado._assembly.assembler import Assembler
from hanakado._facts import LANGUAGES
from hanakado._input.extras import Extras
from hanakado._move import Move
from hanakado._presentation.result import describe_after_resignation, describe_result
from hanakado._referee.answers import Event, FeelingSoFar, Message, Result
from hanakado._referee.knowledge import Happening, Knowledge, MoveMade, RoundEnded
from hanakado._referee.progress import Progress
from hanakado._rules.scorecard import leaders
from hanakado._state import State


def write_messages(
    progress: Progress, knowledge: list[Knowledge | None], with_pictures: bool
) -> list[Message | None]:
    """Returns a message for each Knowledge, and None for each None."""
    writers: dict[str, Writer] = {}
    pictures = _Pictures(progress)
    messages: list[Message | None] = []
    for known in knowledge:
        if known is None:
            messages.append(None)
            continue
        language = language_of(progress, known.seat)
        if language not in writers:
            writers[language] = Writer(progress, language)
        feeling = _feeling(progress, known)
        picture = pictures.picture(known, feeling) if with_pictures else None
        messages.append(writers[language].message(known, feeling, picture))
    return messages


def language_of(progress: Progress, seat: int | None) -> str:
    """Returns a seat's language. An onlooker gets the one that all the people have, if they do."""
    seats = progress.record.seats
    readers = [each for each in seats if not each.is_bot] if seat is None else [seats[seat]]
    languages = {reader.language or LANGUAGES[0] for reader in readers or seats}
    return languages.pop() if len(languages) == 1 else LANGUAGES[0]


def assembler_for(progress: Progress, language: str) -> Assembler:
    """Returns an assembler that adds details, and sentences with the players' names."""
    names = tuple([seat.name for seat in progress.record.seats])
    extras = Extras(("details", "text"), names, language, progress.record.confirmed)
    return Assembler(progress.game.FACTS, progress.game.State._PRESENTATION, extras)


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
        return view._picture(known.seat, last_move, readings=readings, shows_winners=has_winners)


class Writer:
    """Writes the messages of one call in one language."""

    def __init__(self, progress: Progress, language: str) -> None:
        self._progress = progress
        self._assembler = assembler_for(progress, language)
        self._wording = self._assembler.wording
        self._names = [self._wording.name(seat) for seat in range(len(progress.record.seats))]
        self._moves_by_round: dict[int, dict[int, Move]] = {}
        self._text_by_round: dict[int, str] = {}

    def message(
        self, known: Knowledge, feeling: FeelingSoFar | None, picture: str | None
    ) -> Message:
        # In a game of touch every answer is legal, so a list of them would tell a player nothing.
        lists_moves = known.ticket is not None and feeling is None
        return Message(
            seat=known.seat,
            names=list(self._names),
            resigned=sorted(known.resigned),
            ticket=known.ticket,
            state=known.view,
            score=self._score if known.view.shows_score else None,
            legal_moves=self._assembler.legal_moves(known.view, known.seat) if lists_moves else [],
            feeling=feeling,
            events=[self._event(happening, known.seat) for happening in known.happenings],
            result=self._result if known.is_over else None,
            picture=picture,
        )

    @cached_property
    def _score(self) -> Score[PlayerScore]:
        score = self._assembler.score(self._progress.state.scorecard())
        if self._progress.resigned:  # Only the result may then name a winner.
            text = describe_after_resignation(score, self._wording)
            score._add(winners=[], depends_on=[], text=text)
        return score

    @cached_property
    def _result(self) -> Result:
        progress, wording = self._progress, self._wording
        if not progress.resigned:
            return Result(self._score.winners, "score", self._score.text or "")
        others = [seat for seat in range(len(self._names)) if seat not in progress.resigned]
        if not progress.state.finished:
            key = "referee.last_one_wins" if others else "referee.nobody_wins"
            return Result(others, "resignation", wording.say(key, player=self._names_of(others)))
        scorecard = progress.state.scorecard()
        score = scorecard.score(progress.record.confirmed)
        sentences = [
            wording.say("referee.cannot_win", players=self._names_of(sorted(progress.resigned))),
            describe_result(score, scorecard.alternatives(score), wording, others),
        ]
        winners = leaders([player.total for player in score.players], others)
        return Result(winners, "score", wording.paragraph(sentences))

    def _names_of(self, seats: list[int]) -> list[str]:
        return [self._names[seat] for seat in seats]

    def _event(self, happening: Happening, reader: int | None) -> Event:
        if isinstance(happening, MoveMade):
            return self._event_of_move(happening, reader)
        if isinstance(happening, RoundEnded):
            return Event("round", self._describe_round(happening.round_index))
        text = self._wording.say(f"referee.{happening.kind}", player=self._names[happening.seat])
        return Event(happening.kind, text, happening.seat)

    def _event_of_move(self, made: MoveMade, reader: int | None) -> Event:
        move, seat, maker = (
            self._visible_move(made, reader),
            made.decision.seat,
            made.decision.maker,
        )
        assert move.text is not None
        if maker == "player":
            return Event("move", move.text, seat, move)
        why = self._wording.say(f"referee.{maker}", player=self._names[seat])
        text = self._wording.paragraph([why, move.text])
        return Event("time_out" if maker == "time_out" else "move", text, seat, move)

    def _visible_move(self, made: MoveMade, reader: int | None) -> Move:
        """Returns a move with its sentence, without anything that the reader may not know."""
        progress, (index, decision) = self._progress, made
        if index < progress.round_index:
            after, move = progress.states[index + 1], self._moves_in(index)[decision.seat]
        else:
            after, move = progress.step(decision)
            self._assembler.moves([move])
            if decision.seat == reader:
                return move
        return self._assembler.visible_move(after.view(reader), move)

    def _moves_in(self, index: int) -> dict[int, Move]:
        """Returns the full moves of a round that was played, with their sentences, by seat."""
        if index not in self._moves_by_round:
            moves = self._assembler.moves(list(self._progress.moves_of(index)))
            self._moves_by_round[index] = {move.player: move for move in moves}
        return self._moves_by_round[index]

    def _describe_round(self, index: int) -> str:
        if index not in self._text_by_round:
            view = self._progress.states[index + 1].view(None)
            score = view.score() if view.shows_score else None
            describe = self._progress.game.State._PRESENTATION.describe_round
            self._text_by_round[index] = self._wording.paragraph(
                [describe(score, self._wording), self._describe_race(index)]
            )
        return self._text_by_round[index]

    def _describe_race(self, index: int) -> str:
        """Says how often each player touched, which explains the order of the answers."""
        decisions = self._progress.record.rounds[index].decisions
        racers = [decision for decision in decisions if decision.maker == "player"]
        if len(racers) < 2 or not self._progress.offers.touch:
            return ""
        say = self._wording.say
        counts = [
            say("referee.touches", player=self._names[racer.seat], touches=racer.touches)
            for racer in racers
        ]
        has_tie = len({racer.touches for racer in racers}) < len(racers)
        return say("referee.race_with_tie" if has_tie else "referee.race", counts=counts)
