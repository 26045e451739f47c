"""Moves a refereed game on. It rolls, lets bots decide, and plays a round once all have decided."""

from collections.abc import Iterator

from hanakado._answers import Feeling, Json, Log, Resignation, Step
from hanakado._errors import Error
from hanakado._game import Game
from hanakado._move import Move
from hanakado._referee.chance import Chance
from hanakado._referee.race import check_may_touch, finishing_order
from hanakado._referee.record import Decision, Maker, Notice, Record, Round, Seat, damaged
from hanakado._rules.resignations import leaves_no_rival
from hanakado._state import State


class Progress:
    """A record, and the states that follow from it. Each change returns a new Progress.

    Attributes:
        states: The state at the start of each round, with its dice. The last is the present one.
        offers: What the game offers to a host.
        round_index: The index of the open round, which is the number of those that were played.
        resigned: The seats that have resigned, in the order in which they did.
        is_over: Whether the game has ended, by its last move or by resignations.
    """

    def __init__(self, game: Game, record: Record, states: tuple[State, ...]) -> None:
        self.game, self.record, self.states = game, record, states
        self.state = states[-1]
        self.offers = game.State.OFFERS
        self.round_index = len(record.rounds)
        self.resigned = [notice.seat for notice in record.notices if notice.kind == "resign"]
        self.is_over = self.state.finished or leaves_no_rival(self.resigned, len(record.seats))

    @classmethod
    def begin(cls, game: Game, record: Record) -> "Progress":
        """Starts the game of a new record."""
        return cls(game, record, (record.start,))._open_round(undos=0)._play_on()

    @classmethod
    def resume(cls, game: Game, record: Record) -> "Progress":
        """Replays a record that was read, or raises an error if the referee cannot have made it."""
        states, state = [], record.start
        try:
            state.view(None)  # This refuses a start that is itself a view.
            for closed in record.rounds:
                states.append(state := _with_dice(state, closed))
                for decision in closed.decisions:
                    state = _play(_with_dice(state, closed), decision)
            states.append(_with_dice(state, record.open_round) if record.open_round else state)
            progress = cls(game, record, tuple(states))
            if progress._is_at_rest():
                return progress
        except Error:
            pass
        raise damaged("its moves cannot be played")

    def _is_at_rest(self) -> bool:
        """Tells whether the open round is one that the end of a call can have left."""
        decisions = self.record.open_round.decisions if self.record.open_round else ()
        if [decision.seat for decision in decisions] != self.state.to_move:
            return False
        for decision in decisions:
            if not decision.is_open:
                self.step(decision)
        latest_notice = max((notice.rounds_before for notice in self.record.notices), default=-1)
        if self.state.finished and latest_notice == self.round_index:
            return False
        waiting = self.waiting_for()
        are_people = not any(self.record.seats[seat].is_bot for seat in waiting)
        return self.is_over or (bool(waiting) and are_people and not {*waiting} & {*self.resigned})

    @property
    def open_round(self) -> Round:
        """The round that is being decided. Read it only until the last move has been made."""
        assert self.record.open_round
        return self.record.open_round

    def decision_of(self, seat: int | None) -> Decision | None:
        """Returns a seat's part in the open round, if the game goes on and it has one."""
        if self.record.open_round and not self.is_over:
            for decision in self.record.open_round.decisions:
                if decision.seat == seat:
                    return decision
        return None

    def waiting_for(self) -> list[int]:
        """Returns the seats that have a decision to make."""
        if self.is_over or not self.record.open_round:
            return []
        return [each.seat for each in self.record.open_round.decisions if each.is_open]

    def ticket(self, seat: int, touches: int, round_index: int | None = None) -> str:
        """Returns the ticket of a seat's decision, in the open round or in one that was played."""
        index = self.round_index if round_index is None else round_index
        undos = self.undos_before(index)
        return Chance(self.record.ticket_key).digest("ticket", index, undos, seat, touches).hex()

    def undos_before(self, index: int) -> int:
        """Returns the number of undos before a round was opened, which tells its versions apart."""
        return (self.open_round if index == self.round_index else self.record.rounds[index]).undos

    def last_round_of(self, seat: int | None) -> int | None:
        """Returns the index of the last round that was played with a move of this seat."""
        for index in reversed(range(self.round_index)):
            for decision in self.record.rounds[index].decisions:
                if decision.seat == seat:
                    return index
        return None

    def feeling(self, seat: int, touches: int) -> Feeling:
        """Returns what a seat has felt in the open round after this many touches."""
        assert self.offers.touch
        chance = self._chance("touch", seat)
        # With one seed for all touches, enough readings would give that seed away.
        seeds = [chance.seed(touch) for touch in range(touches)]
        return self.offers.touch.feel(self.state, seat, seeds=seeds, touches=touches)

    def moves_of(self, index: int) -> Iterator[Move]:
        """Yields the moves of a round that was played, each as a new `Move`."""
        state, played = self.states[index], self.record.rounds[index]
        for decision in played.decisions:
            state, move = _step(_with_dice(state, played), decision)
            yield move

    def log(self) -> Log[State, Move]:
        """Returns the moves that were played, and the resignations."""
        moves = [move for index in range(self.round_index) for move in self.moves_of(index)]
        resignations = [
            Resignation(notice.seat, self.states[notice.rounds_before].ply)
            for notice in self.record.notices
            if notice.kind == "resign"
        ]
        return Log(self.states[0], moves, tuple(resignations))

    def step(self, decision: Decision) -> Step[State, Move]:
        """Returns the state and the move if a decision of the open round were played at once."""
        return _step(self.state, decision)

    def decide(self, decision: Decision) -> "Progress":
        """Replaces a seat's part in the open round, and plays on until a person must decide."""
        return self._with_decision(decision)._play_on()

    def time_out(self, decision: Decision) -> "Progress":
        """Makes an open decision for its seat."""
        return self.decide(self._for_silent_seat(decision, "time_out", self.state))

    def resign(self, seat: int) -> "Progress":
        """Notes a resignation. If the game goes on, the seat's open decision is made for it."""
        notice = Notice("resign", seat, self.round_index)
        after = self._with(self.record._replace(notices=(*self.record.notices, notice)))
        decision = after.decision_of(seat)
        if decision and decision.is_open:
            return after.decide(after._for_silent_seat(decision, "resignation", after.state))
        return after

    def change_seat(self, seat: int, to: Seat) -> "Progress":
        """Puts someone else in a seat. A new bot makes the seat's decision if that is open."""
        seats = tuple(to if index == seat else each for index, each in enumerate(self.record.seats))
        after = self._with(self.record._replace(seats=seats))
        decision = after.decision_of(seat)
        if to.level and decision and decision.is_open:
            return after.decide(after._for_bot(decision, to.level, "player"))
        return after

    def undo(self, seat: int, index: int) -> "Progress":
        """Opens a round again with the same dice, and drops it and all after it."""
        kept = [
            notice._replace(rounds_before=min(notice.rounds_before, index))
            for notice in self.record.notices
            if notice.kind == "resign" or notice.rounds_before < index
        ]
        record = self.record._replace(
            rounds=self.record.rounds[:index], notices=(*kept, Notice("undo", seat, index))
        )
        undos = self.open_round.undos + 1
        return Progress(self.game, record, self.states[: index + 1])._open_round(undos)

    def _with(self, record: Record) -> "Progress":
        return Progress(self.game, record, self.states)

    def _with_decision(self, decision: Decision) -> "Progress":
        present = self.open_round
        decisions = [decision if each.seat == decision.seat else each for each in present.decisions]
        changed = present._replace(decisions=tuple(decisions))
        return self._with(self.record._replace(open_round=changed))

    def _chance(self, purpose: str, *labels: object) -> Chance:
        """Returns the draws for one purpose in the open round."""
        name = purpose, self.round_index, self.open_round.undos, *labels
        return Chance(self.record.secret, name)

    def _play_on(self) -> "Progress":
        progress = self
        while not progress.is_over and not progress.waiting_for():
            progress = progress._close_round()
        return progress

    def _open_round(self, undos: int) -> "Progress":
        """Rolls unless the present state has dice, and decides for all but the people."""
        state, facts = self.state, self.game.FACTS
        if state.finished:
            return self._with(self.record._replace(open_round=None))
        if facts.chance and state.dice is None:
            rolls = state.chance_outcomes()
            index = self.round_index
            dice, _ = rolls[Chance(self.record.secret).below(len(rolls), "roll", index, undos)]
            state = state.roll(dice)
        opened = Round(tuple(state.dice or ()), undos, tuple(map(Decision, state.to_move)))
        record = self.record._replace(open_round=opened)
        progress = Progress(self.game, record, (*self.states[:-1], state))
        for decision in opened.decisions:
            if decision.seat in self.resigned:
                made = progress._for_silent_seat(decision, "resignation", state)
                progress = progress._with_decision(made)
            elif level := record.seats[decision.seat].level:
                progress = progress._with_decision(progress._for_bot(decision, level, "bot"))
        return progress

    def _close_round(self) -> "Progress":
        """Plays the decisions of the open round in the order of the race, and opens the next."""
        present, state, played = self.open_round, self.state, []
        for decision in self._in_order_of_race(present.decisions):
            if decision.seat not in state.to_move:  # An earlier move has taken its turn away.
                continue
            state = _with_dice(state, present)
            if decision.move_id is not None and decision.move_id not in state.legal_ids(
                decision.seat
            ):
                decision = self._for_silent_seat(decision, decision.maker, state)
            state = _play(state, decision)
            played.append(decision)
        rounds = (*self.record.rounds, present._replace(decisions=tuple(played)))
        closed = Progress(self.game, self.record._replace(rounds=rounds), (*self.states, state))
        return closed._open_round(present.undos)

    def _in_order_of_race(self, decisions: tuple[Decision, ...]) -> list[Decision]:
        """Orders the answers by their touches and by lot. Passes come last, by lot alone."""
        if len(decisions) == 1:
            return list(decisions)
        lots, by_seat = self._chance("lot"), {each.seat: each for each in decisions}
        answers = {each.seat: each.touches for each in decisions if each.move_id is not None}
        passes = lots.shuffled(by_seat.keys() - answers.keys())
        return [by_seat[seat] for seat in (*finishing_order(answers, lots), *passes)]

    def _for_silent_seat(self, decision: Decision, maker: Maker, state: State) -> Decision:
        """Passes if the game has a pass, and otherwise draws a legal move."""
        if self.offers.pass_move:
            return decision._replace(maker=maker, move_id=None)
        legal_ids = state.legal_ids(decision.seat)
        move_id = legal_ids[self._chance("silent", decision.seat).below(len(legal_ids))]
        return decision._replace(maker=maker, move_id=move_id)

    def _for_bot(self, decision: Decision, level: int, maker: Maker) -> Decision:
        """Lets a bot decide from its own view and readings alone, and touch until it answers."""
        seat, touches = decision.seat, decision.touches
        view, seed = self.state.view(seat), self._chance("bot", seat).seed()
        while True:
            feeling = self.feeling(seat, touches) if self.offers.touch else None
            move_id = self.offers.decide(view, seat, feeling, level=level, seed=seed)
            if move_id is not None:
                return Decision(seat, touches, maker, move_id)
            check_may_touch(touches, self.offers.max_touches, "")
            touches += 1


def _with_dice(state: State, played: Round) -> State:
    """Returns the state with a round's dice. Several moves in one round all have the same dice."""
    return state.roll(played.dice) if played.dice and state.dice is None else state


def _as_move(state: State, decision: Decision) -> int | Json:
    move = state.OFFERS.pass_move if decision.move_id is None else decision.move_id
    if move is None:
        raise damaged("it has a pass, which this game lacks")
    return move


def _play(state: State, decision: Decision) -> State:
    """Returns the state after a decision. This is quicker than `_step`, which builds the move."""
    return state.apply(_as_move(state, decision), player=decision.seat, roll=False)


def _step(state: State, decision: Decision) -> Step[State, Move]:
    return state.step(_as_move(state, decision), player=decision.seat, roll=False)
