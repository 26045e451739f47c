"""The public calls of the referee. Pickles name this module and its class."""

from collections.abc import Mapping, Sequence
from secrets import token_bytes
from typing import Never, Self

from hanakado._answers import Json, Log
from hanakado._assembly.includable import FOR_REFEREE
from hanakado._errors import Error, IllegalMove, InvalidRequest, Situation
from hanakado._game import GAMES, Game
from hanakado._input.extras import read_extras, read_include
from hanakado._input.read import read_choice, read_int
from hanakado._referee import record as stored
from hanakado._referee.answers import Ruling
from hanakado._referee.chance import Chance
from hanakado._referee.knowledge import news_for
from hanakado._referee.messages import assembler_for, language_of, write_messages
from hanakado._referee.progress import Progress
from hanakado._referee.race import check_may_touch
from hanakado._referee.record import KEY_BYTES, Decision, Record
from hanakado._referee.requests import read_action, read_seats, read_ticket
from hanakado._state import State

Include = Sequence[str] | None


class Referee:
    """Runs one game for players who cannot be trusted. Like a state, it never changes.

    Each call returns a `Ruling`, whose `record` is the next Referee. The host stores that, makes
    one call at a time for each game, and says which seat an action came from. A Referee holds the
    game's secrets, so no player may see it. Each call may include "picture".
    """

    _progress: Progress

    def __init__(self, *arguments: Never) -> None:
        raise TypeError("a referee comes from Referee.start() or Referee.from_dict()")

    @classmethod
    def start(
        cls,
        game: Game | str,
        seats: Sequence[Mapping[str, object]],
        *,
        rules: Json | None = None,
        state: State | None = None,
        confirmed: Sequence[str] | None = None,
        include: Include = None,
    ) -> Ruling[Self]:
        """Starts a game, which is a package such as `hanakado.nekonoko`, or its id.

        Each of the `seats` is a dict, which may have a `name`, a `language`, and for a bot a
        `level` from 1 to 5. The game is dealt under `rules`, or else plays on from a full `state`.
        """
        if isinstance(game, str):
            game = list(GAMES.values())[read_choice(game, tuple(GAMES), "", "game")]
        checked_seats = read_seats(seats, game.FACTS)
        extras = read_extras(game.FACTS, 0, FOR_REFEREE, include, confirmed=confirmed)
        secret = token_bytes(KEY_BYTES)
        if state is None:
            state = _deal(game, len(checked_seats), rules, Chance(secret, ("deal",)))
        else:
            _check_start(game, state, len(checked_seats), rules)
        record = Record(secret, token_bytes(KEY_BYTES), checked_seats, extras.confirmed, state)
        return cls._rule(None, Progress.begin(game, record), extras.include)

    @classmethod
    def example(cls, game: Game, seats: Sequence[Mapping[str, object]]) -> Self:
        """Returns a new game whose secret everyone knows, for documentation. Never host it."""
        checked_seats, no_secret = read_seats(seats, game.FACTS), bytes(KEY_BYTES)
        state = _deal(game, len(checked_seats), None, Chance(no_secret, ("deal",)))
        return cls._of(Progress.begin(game, Record(no_secret, no_secret, checked_seats, (), state)))

    @classmethod
    def from_dict(cls, record: object, game: Game | None = None) -> Self:
        """Returns the referee that has this record. With `game`, any other game is refused."""
        return cls._of(Progress.resume(*stored.read(record, game)))

    @staticmethod
    def bot_levels(record: object, game: Game) -> list[int]:
        """Returns the levels of a stored record's bots, so that a server can price a call.

        It is quick, because it neither checks nor replays the game. A damaged record may give [].
        """
        return stored.bot_levels(record, game)

    def to_dict(self) -> Json:
        """Returns the record in its JSON form, which every later release will read."""
        return stored.write(self._progress.game, self._progress.record)

    def show(self, *, include: Include = None) -> Ruling[Self]:
        """Changes nothing, and gives every message as it stands."""
        return self._rule(None, self._progress, read_include(include, FOR_REFEREE))

    def act(self, seat: int, action: object, *, include: Include = None) -> Ruling[Self]:
        """Takes the action that a player has sent, which the host need not read.

        An action is `{"ticket": …, "move": …}`, `{"ticket": …, "touch": True}` or
        `{"resign": True}`. A refusal is safe to pass on, and its `text` is in the seat's language.
        """
        progress, included = self._progress, read_include(include, FOR_REFEREE)
        seat = self._read_seat(seat)
        with assembler_for(progress, language_of(progress, seat)):
            ticket, move, touch, resign = read_action(action)
            if resign:
                after = self._resign(seat)
            elif touch:
                decision = self._open_decision(seat, ticket, "/action/ticket")
                check_may_touch(decision.touches, progress.offers.max_touches, "/action/touch")
                after = progress.decide(decision._replace(touches=decision.touches + 1))
            else:
                decision = self._open_decision(seat, ticket, "/action/ticket")
                move_id = self._check_move(seat, move)
                after = progress.decide(decision._replace(maker="player", move_id=move_id))
        return self._rule(progress, after, included)

    def time_out(self, seat: int, ticket: str, *, include: Include = None) -> Ruling[Self]:
        """Makes one decision for a silent player: a pass, or else a legal move by lot.

        `ticket` is any that the seat has had in this round, so touching does not stop a timer.
        """
        progress, included = self._progress, read_include(include, FOR_REFEREE)
        seat = self._read_seat(seat)
        with assembler_for(progress, language_of(progress, seat)):
            decision = self._open_decision(seat, read_ticket(ticket, "/ticket"), "/ticket", True)
        return self._rule(progress, progress.time_out(decision), included)

    def undo(self, seat: int, ticket: str, *, include: Include = None) -> Ruling[Self]:
        """Takes back the seat's last move, which was made with `ticket`, and the moves after it.

        The seat has the same dice again, and later rolls are drawn afresh. That helps the player,
        so only the host can grant it. It never takes back a resignation.
        """
        progress, included = self._progress, read_include(include, FOR_REFEREE)
        if progress.game.FACTS.simultaneous:
            raise InvalidRequest(f"{progress.game.FACTS.name} has no undo")
        seat = self._read_seat(seat)
        index = progress.last_round_of(seat)
        with assembler_for(progress, language_of(progress, seat)):
            read_ticket(ticket, "/ticket")
            if progress.is_over:
                raise self._game_over("/record")
            if (
                index is None
                or seat in progress.resigned
                or ticket != progress.ticket(seat, 1, index)
            ):
                raise self._stale("the ticket is not that of this seat's last move", "/ticket")
        return self._rule(progress, progress.undo(seat, index), included)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Referee) and self._progress.record == other._progress.record

    def __hash__(self) -> int:
        return hash(self._progress.record)

    def __reduce__(self) -> tuple[object, ...]:
        return type(self).from_dict, (self.to_dict(),)

    def __repr__(self) -> str:
        # This leaves the record out, so that its secrets do not get into a log.
        return f"<Referee of {self._progress.game.FACTS.name} at ply {self._progress.state.ply}>"

    @classmethod
    def _of(cls, progress: Progress) -> Self:
        referee = cls.__new__(cls)
        referee._progress = progress
        return referee

    @classmethod
    def _rule(
        cls, before: Progress | None, after: Progress, include: Sequence[str]
    ) -> Ruling[Self]:
        """Returns the ruling, with the messages that differ from those `before`, or with all."""
        changed = [
            news_for(seat, before, after) for seat in (*range(len(after.record.seats)), None)
        ]
        *seats, onlooker = write_messages(after, changed, "picture" in include)
        log = None
        if after.is_over:
            rounds = range(after.round_index)
            log = Log(after.states[0], [move for index in rounds for move in after.moves_of(index)])
        return Ruling(cls._of(after), seats, onlooker, after.waiting_for(), log)

    def _read_seat(self, value: object) -> int:
        seats = self._progress.record.seats
        seat = read_int(value, 0, len(seats) - 1, "", "seat")
        if seats[seat].is_bot:
            raise InvalidRequest(f"seat {seat} is a bot's, and the referee plays for it", "/seat")
        return seat

    def _open_decision(
        self, seat: int, ticket: object, pointer: str, takes_earlier_tickets: bool = False
    ) -> Decision:
        """Returns the decision that a ticket names, or raises `stale_move`."""
        decision = self._progress.decision_of(seat)
        if decision and decision.is_open:
            for touches in range(
                1 if takes_earlier_tickets else decision.touches, decision.touches + 1
            ):
                if ticket == self._progress.ticket(seat, touches):
                    return decision
        raise self._stale("the ticket is not that of this seat's present decision", pointer)

    def _check_move(self, seat: int, move: object) -> int:
        """Returns a move's id. It is checked on the seat's view, so a refusal tells no secret."""
        try:
            full_move = self._progress.state.view(seat)._legal_move(move, seat)
        except Error as error:
            error.pointer = f"/action{error.pointer}"
            raise
        if full_move.id is None:
            raise InvalidRequest("a player cannot pass", "/action/move")
        return full_move.id

    def _resign(self, seat: int) -> Progress:
        if seat in self._progress.resigned:
            return self._progress
        if self._progress.is_over:
            raise self._game_over("/action")
        return self._progress.resign(seat)

    def _stale(self, detail: str, pointer: str) -> IllegalMove:
        return IllegalMove.of(self._situation("stale_ticket"), detail, pointer, "stale_move")

    def _game_over(self, pointer: str) -> IllegalMove:
        return IllegalMove.of(self._situation("game_over"), "the game is over", pointer)

    def _situation(self, name: str) -> Situation:
        return Situation(self._progress.game.FACTS, len(self._progress.record.seats), name, {})


def _deal(game: Game, players: int, rules: Json | None, chance: Chance) -> State:
    """Deals a game. Its deck is shuffled first, because a seed has too few bits to hide it."""
    deck = game.State.OFFERS.deck
    set_up: Json = {"deck": chance.shuffled(deck)} if deck else {}
    state: State = game.new(players, rules=rules, seed=chance.seed(), roll=False, **set_up)
    return state


def _check_start(game: Game, state: object, players: int, rules: object) -> None:
    if rules is not None:
        raise InvalidRequest('give "rules" or "state", not both: a state has its rules', "/rules")
    if not isinstance(state, game.State):
        raise InvalidRequest(f"must be a state of {game.FACTS.name}", "/state")
    state.view(None)  # This refuses a state that is itself a view.
    if state.player_count != players:
        detail = f"must have {state.player_count} items, as the state has players, not {players}"
        raise InvalidRequest(detail, "/seats")
