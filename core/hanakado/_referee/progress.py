"""Moves a refereed game on. It rolls, lets bots decide, and plays a round once all have decided."""

from collections.abc import Iterator
from typing import Any

from hanakado._errors import Error
from hanakado._game import Game
from hanakado._referee.chance import Chance
from hanakado._referee.race import Race, finishing_order
from hanakado._referee.record import Decision, Maker, Notice, Record, Round, damaged


class Progress:
    """A record, and the states that follow from it. Each change returns a new Progress.

    Attributes:
        states: The state at the start of each round, with its dice. The last is the present one.
        resigned: The seats that have resigned.
        is_over: Whether the game has ended, by its last move or by resignations.
    """

    def __init__(self, game: Game, record: Record, states: tuple[Any, ...]) -> None:
        self.game, self.record, self.states = game, record, states
        self.state = states[-1]
        self.resigned = [notice.seat for notice in record.notices if notice.kind == "resign"]
        has_no_rival = self.resigned and len(self.resigned) >= len(record.seats) - 1
        self.is_over: bool = self.state.finished or bool(has_no_rival)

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
                    state = _play(game, state, closed, decision)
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
            if decision.maker != "nobody":
                self.step(decision)
        waiting = self.waiting_for()
        are_people = all(self.record.seats[seat].level is None for seat in waiting)
        return self.is_over or (bool(waiting) and are_people and not {*waiting} & {*self.resigned})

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
        return [each.seat for each in self.record.open_round.decisions if each.maker == "nobody"]

    def ticket(self, seat: int, touches: int, round_index: int | None = None) -> str:
        """Returns the ticket of a seat's decision, in the open round unless another is named."""
        index = len(self.record.rounds) if round_index is None else round_index
        undos = self.round_at(index).undos
        return Chance(self.record.ticket_key).digest("ticket", index, undos, seat, touches).hex()

    def round_at(self, index: int) -> Round:
        """Returns a round by its index. The open one comes after those that were played."""
        found = (
            self.record.open_round
            if index == len(self.record.rounds)
            else self.record.rounds[index]
        )
        assert found is not None
        return found

    def last_round_of(self, seat: int | None) -> int | None:
        """Returns the index of the last round that was played with a move of this seat."""
        for index in reversed(range(len(self.record.rounds))):
            for decision in self.record.rounds[index].decisions:
                if decision.seat == seat:
                    return index
        return None

    def feeling(self, seat: int, touches: int) -> Any:
        """Returns what a seat has felt in the open round after this many touches."""
        chance = self._chance("touch", seat)
        # With one seed for all touches, enough readings would give that seed away.
        return self.state._feel(seat, [chance.seed(touch) for touch in range(touches)], touches)

    def moves_of(self, index: int) -> Iterator[Any]:
        """Yields the moves of a round that was played, each as a new `Move`."""
        state, played = self.states[index], self.record.rounds[index]
        for decision in played.decisions:
            state, move = _step(self.game, _with_dice(state, played), decision)
            yield move

    def step(self, decision: Decision) -> Any:
        """Returns the state and the move if a decision of the open round were played at once."""
        return _step(self.game, self.state, decision)

    def decide(self, decision: Decision) -> "Progress":
        """Replaces a seat's part in the open round, and plays on until a person must decide."""
        return self._with_decision(decision)._play_on()

    def time_out(self, decision: Decision) -> "Progress":
        """Makes an open decision for its seat."""
        return self.decide(self._for_silent_seat(decision, "time_out", self.state))

    def resign(self, seat: int) -> "Progress":
        """Notes a resignation. If the game goes on, the seat's open decision is made for it."""
        notice = Notice("resign", seat, len(self.record.rounds))
        after = self._with(notices=(*self.record.notices, notice))
        decision = after.decision_of(seat)
        if decision and decision.maker == "nobody":
            return after.decide(after._for_silent_seat(decision, "resignation", after.state))
        return after

    def undo(self, seat: int, index: int) -> "Progress":
        """Opens a round again with the same dice, and drops it and all after it."""
        resignations = [
            notice._replace(rounds_before=min(notice.rounds_before, index))
            for notice in self.record.notices
            if notice.kind == "resign"
        ]
        record = self.record._replace(
            rounds=self.record.rounds[:index], notices=(*resignations, Notice("undo", seat, index))
        )
        undos = self.round_at(len(self.record.rounds)).undos + 1
        return Progress(self.game, record, self.states[: index + 1])._open_round(undos)

    def _with(self, **changes: Any) -> "Progress":
        return Progress(self.game, self.record._replace(**changes), self.states)

    def _with_decision(self, decision: Decision) -> "Progress":
        present = self.round_at(len(self.record.rounds))
        decisions = [decision if each.seat == decision.seat else each for each in present.decisions]
        return self._with(open_round=present._replace(decisions=tuple(decisions)))

    def _chance(self, purpose: str, *labels: object) -> Chance:
        """Returns the draws for one purpose in the open round."""
        index = len(self.record.rounds)
        return Chance(self.record.secret, (purpose, index, self.round_at(index).undos, *labels))

    def _play_on(self) -> "Progress":
        progress = self
        while not progress.is_over and not progress.waiting_for():
            progress = progress._close_round()
        return progress

    def _open_round(self, undos: int) -> "Progress":
        """Rolls unless the present state has dice, and decides for all but the people."""
        state, facts = self.state, self.game.FACTS
        if state.finished:
            return self._with(open_round=None)
        if facts.chance and state.dice is None:
            rolls = state.chance_outcomes()
            index = len(self.record.rounds)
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
                progress = progress._with_decision(progress._for_bot(decision.seat, level))
        return progress

    def _close_round(self) -> "Progress":
        """Plays the decisions of the open round in the order of the race, and opens the next."""
        present, state, played = self.round_at(len(self.record.rounds)), self.state, []
        for decision in self._in_order_of_race(present.decisions):
            if decision.seat not in state.to_move:  # An earlier move has taken its turn away.
                continue
            state = _with_dice(state, present)
            if decision.move_id is not None and decision.move_id not in state.legal_ids(
                decision.seat
            ):
                decision = self._for_silent_seat(decision, decision.maker, state)
            state = _play(self.game, state, present, decision)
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

    def _for_silent_seat(self, decision: Decision, maker: Maker, state: Any) -> Decision:
        """Passes if the game has a pass, and otherwise draws a legal move."""
        if self.game.FACTS.pass_move:
            return decision._replace(maker=maker, move_id=None)
        legal_ids = state.legal_ids(decision.seat)
        move_id = legal_ids[self._chance("silent", decision.seat).below(len(legal_ids))]
        return decision._replace(maker=maker, move_id=move_id)

    def _for_bot(self, seat: int, level: int) -> Decision:
        """Lets a bot decide from its own view or readings alone."""
        game: Any = self.game
        seed = self._chance("bot", seat).seed()
        for touches in range(1, Race.max_touches(game) + 1):
            feeling = self.feeling(seat, touches)
            move_id = game.decide(level, feeling, self.state.player_count, seed)
            if move_id is not None:
                return Decision(seat, touches, "player", move_id)
        view = self.state.view(seat)
        if "level" in game.FACTS.limits:
            return Decision(seat, 1, "player", view.suggest(seat, seed=seed, level=level).move.id)
        ranked = view.suggest(seat, seed=seed).ranked  # Without levels, a bot takes any best move.
        best = [entry.move.id for entry in ranked if entry.value == ranked[0].value]
        return Decision(seat, 1, "player", best[seed % len(best)])


def _with_dice(state: Any, played: Round) -> Any:
    """Returns the state with a round's dice. Several moves in one round all have the same dice."""
    return state.roll(played.dice) if played.dice and state.dice is None else state


def _as_move(game: Game, decision: Decision) -> Any:
    return game.FACTS.pass_move if decision.move_id is None else decision.move_id


def _play(game: Game, state: Any, played: Round, decision: Decision) -> Any:
    """Returns the state after a decision. This is quicker than `_step`, which builds the move."""
    move = _as_move(game, decision)
    return _with_dice(state, played).apply(move, player=decision.seat, roll=False)


def _step(game: Game, state: Any, decision: Decision) -> Any:
    return state.step(_as_move(game, decision), player=decision.seat, roll=False)
