"""Decides whether a seat may do what it asks for, and refuses it with a sentence if it may not."""

from collections.abc import Iterator
from contextlib import contextmanager

from hanakado._errors import Error, IllegalMove, InvalidRequest, Situation
from hanakado._referee.messages import assembler_for
from hanakado._referee.progress import Progress
from hanakado._referee.race import check_may_touch
from hanakado._referee.record import Decision
from hanakado._referee.requests import read_action, read_ticket


class SeatActions:
    """What one seat can ask for. Each method returns the game afterwards, or raises a refusal."""

    def __init__(self, progress: Progress, seat: int) -> None:
        self._progress = progress
        self._seat = seat

    def act(self, action: object) -> Progress:
        """Takes a move, a touch or a resignation."""
        with self._refusing("unreadable_action"):
            ticket, move, touch, resign = read_action(action)
            if ticket is None and not resign:
                self._check_has_decision()
                read_ticket(ticket, "/action/ticket")
            self._check_is_person()
            if resign:
                return self._resign()
            decision = self._open_decision(ticket, "/action/ticket", takes_earlier_tickets=False)
            decision = self._touched(decision) if touch else self._moved(decision, move)
        return self._progress.decide(decision)

    def time_out(self, ticket: object) -> Progress:
        """Makes the decision to which a ticket belongs. Touching does not make that one stale."""
        read_ticket(ticket, "/ticket")
        with self._refusing("stale_ticket"):
            decision = self._open_decision(ticket, "/ticket", takes_earlier_tickets=True)
        return self._progress.time_out(decision)

    def undo(self, ticket: object) -> Progress:
        """Takes back the seat's last move, which was made with this ticket."""
        progress, seat = self._progress, self._seat
        index = progress.last_round_of(seat)
        with self._refusing("unreadable_action"):
            self._check_is_person()
            read_ticket(ticket, "/ticket")
            self._check_goes_on("/record")
            is_last = index is not None and ticket == progress.ticket(seat, 1, index)
            if index is None or not is_last or seat in progress.resigned:
                raise self._stale("the ticket is not that of this seat's last move", "/ticket")
        return progress.undo(seat, index)

    def _resign(self) -> Progress:
        if self._seat in self._progress.resigned:
            return self._progress
        self._check_goes_on("/action")
        return self._progress.resign(self._seat)

    def _touched(self, decision: Decision) -> Decision:
        with self._refusing("no_more_touches"):
            check_may_touch(decision.touches, self._progress.offers.max_touches, "/action/touch")
        return decision._replace(touches=decision.touches + 1)

    def _moved(self, decision: Decision, move: object) -> Decision:
        """The move is checked on the seat's view, so that a refusal tells no secret."""
        with self._refusing("unreadable_move"):
            try:
                full_move = self._progress.state.view(self._seat)._legal_move(move, self._seat)
            except Error as error:
                error.pointer = f"/action{error.pointer}"
                raise
        if full_move.id is None:
            with self._refusing("no_pass"):
                raise InvalidRequest("a player cannot pass", "/action/move")
        return decision._replace(maker="player", move_id=full_move.id)

    def _open_decision(self, ticket: object, pointer: str, takes_earlier_tickets: bool) -> Decision:
        """Returns the decision that a ticket names, or raises `stale_move`."""
        decision = self._progress.decision_of(self._seat)
        if decision and decision.is_open:
            earliest = 1 if takes_earlier_tickets else decision.touches
            for touches in range(earliest, decision.touches + 1):
                if ticket == self._progress.ticket(self._seat, touches):
                    return decision
        raise self._stale("the ticket is not that of this seat's present decision", pointer)

    def _check_is_person(self) -> None:
        if self._progress.record.seats[self._seat].is_bot:
            detail = f"seat {self._seat} is a bot's, and the referee plays for it"
            with self._refusing("seat_of_a_bot"):
                raise InvalidRequest(detail, "/seat")

    def _check_goes_on(self, pointer: str) -> None:
        if self._progress.is_over:
            raise IllegalMove.of(self._situation("game_over"), "the game is over", pointer)

    def _check_has_decision(self) -> None:
        """Says why a seat has no ticket. That depends on nothing that its rivals keep secret."""
        progress, seat = self._progress, self._seat
        self._check_goes_on("/action")
        if seat in progress.waiting_for():
            return
        code = "already_answered" if progress.game.FACTS.simultaneous else "not_your_turn"
        if seat in progress.resigned:
            situation = self._situation("has_resigned")
        elif progress.record.seats[seat].is_bot:
            situation = self._situation("seat_of_a_bot")
        elif progress.game.FACTS.simultaneous:
            situation = self._situation("has_decided")
        else:
            situation = self._situation("not_your_turn", mover=progress.state.to_move[0])
        raise IllegalMove.of(situation, f"seat {seat} has no decision to make", "/action", code)

    def _stale(self, detail: str, pointer: str) -> IllegalMove:
        return IllegalMove.of(self._situation("stale_ticket"), detail, pointer, "stale_move")

    def _situation(self, name: str, **values: int) -> Situation:
        facts, players = self._progress.game.FACTS, len(self._progress.record.seats)
        return Situation(facts, players, name, {"player": self._seat, **values})

    @contextmanager
    def _refusing(self, situation: str) -> Iterator[None]:
        """Gives an error its sentence, which is that of `situation` if it has none of its own."""
        try:
            yield
        except Error as error:
            error._situation = error._situation or self._situation(situation)
            language = self._progress.record.language_of(self._seat)
            assembler_for(self._progress, language).error(error)
            raise
