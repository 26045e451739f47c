"""Writes what has happened as events, each with its id and its sentence.

An id is made only of what its event shows, so it tells no secret.
"""

from hanakado._assembly.assembler import Assembler
from hanakado._move import Move
from hanakado._referee.answers import Event
from hanakado._referee.knowledge import Happening, MoveMade, RoundEnded
from hanakado._referee.progress import Progress
from hanakado._referee.record import Notice


class EventWriter:
    """Writes the events of one call in one language, and each sentence only once."""

    def __init__(self, progress: Progress, assembler: Assembler) -> None:
        self._progress = progress
        self._assembler = assembler
        self._wording = assembler.wording
        self._moves_by_round: dict[int, dict[int, Move]] = {}
        self._public_events: dict[Happening, Event | None] = {}

    def write(self, happenings: list[Happening], reader: int | None) -> list[Event]:
        """Returns the events for a seat, or for an onlooker."""
        return [self._public_event(each) or self._event(each, reader) for each in happenings]

    def _public_event(self, happening: Happening) -> Event | None:
        """Returns an event that hides nothing from an onlooker, and so is the same for everyone."""
        if happening not in self._public_events:
            event = self._event(happening, None)
            is_hidden = event.move is not None and event.move.id is None
            self._public_events[happening] = None if is_hidden else event
        return self._public_events[happening]

    def _event(self, happening: Happening, reader: int | None) -> Event:
        if isinstance(happening, MoveMade):
            return self._event_of_move(happening, reader)
        if isinstance(happening, RoundEnded):
            index = happening.round_index
            return Event("round", self._describe_round(index), id=f"round-{index}")
        return self._event_of_notice(happening)

    def _event_of_notice(self, notice: Notice) -> Event:
        kind, seat, index = notice
        text = self._wording.say(f"referee.{kind}", player=self._wording.name(seat))
        number = seat if kind == "resign" else self._progress.undos_before(index)
        return Event(kind, text, seat, id=f"{kind}-{number}")

    def _event_of_move(self, made: MoveMade, reader: int | None) -> Event:
        move, (index, decision) = self._visible_move(made, reader), made
        seat, maker = decision.seat, decision.maker
        assert move.text is not None
        # A move that was hidden gets another id once it is shown.
        shown = "" if move.id is None else f"-{move.id}"
        event_id = f"move-{index}-{self._progress.undos_before(index)}-{seat}{shown}"
        if not decision.is_the_referees:
            return Event("move", move.text, seat, move, event_id)
        why = self._wording.say(f"referee.{maker}", player=self._wording.name(seat))
        text = self._wording.paragraph([why, move.text])
        return Event("time_out" if maker == "time_out" else "move", text, seat, move, event_id)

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
        view = self._progress.states[index + 1].view(None)
        score = view.score() if view.shows_score else None
        describe = self._progress.game.State._PRESENTATION.describe_round
        return self._wording.paragraph([describe(score, self._wording), self._describe_race(index)])

    def _describe_race(self, index: int) -> str:
        """Says how often each player touched, which explains the order of the answers."""
        decisions = self._progress.record.rounds[index].decisions
        racers = [decision for decision in decisions if not decision.is_the_referees]
        if len(racers) < 2 or not self._progress.offers.touch:
            return ""
        say = self._wording.say
        counts = [
            say("referee.touches", player=self._wording.name(racer.seat), touches=racer.touches)
            for racer in racers
        ]
        has_tie = len({racer.touches for racer in racers}) < len(racers)
        return say("referee.race_with_tie" if has_tie else "referee.race", counts=counts)
