"""The public calls of the referee. Pickles name this module and its class."""

from collections.abc import Mapping, Sequence
from secrets import token_bytes
from typing import Never, Self

from hanakado._answers import Json
from hanakado._assembly.includable import FOR_REFEREE, FOR_SHOW
from hanakado._errors import InvalidRequest
from hanakado._game import GAMES, Game
from hanakado._input.extras import read_extras, read_include
from hanakado._input.read import read_choice, read_int
from hanakado._referee import record as stored
from hanakado._referee.actions import SeatActions
from hanakado._referee.answers import Ruling
from hanakado._referee.chance import Chance
from hanakado._referee.knowledge import Knowledge, knowledge_of_all, news_at_start, news_for_all
from hanakado._referee.messages import write_messages
from hanakado._referee.progress import Progress
from hanakado._referee.record import KEY_BYTES, Record
from hanakado._referee.requests import read_seat, read_seats
from hanakado._state import State

Include = Sequence[str] | None


class Referee:
    """Runs one game for players who cannot be trusted. Like a state, it never changes.

    Each call returns a `Ruling`, whose `record` is the next Referee. The host stores that, makes
    one call at a time for each game, and says which seat an action came from. A Referee holds the
    game's secrets, so no player may see it. Each call may include "picture" and "diagram".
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
        language: str | None = None,
        include: Include = None,
    ) -> Ruling[Self]:
        """Starts a game, which is a package such as `hanakado.nekonoko`, or its id.

        Each of the `seats` is a dict, which may have a `name`, a `language`, and for a bot a
        `level` from 1 to 5. The game is dealt under `rules`, or else plays on from a full `state`.
        `language` is that of the onlookers, and of each seat that names none.
        """
        if isinstance(game, str):
            game = list(GAMES.values())[read_choice(game, tuple(GAMES), "", "game")]
        checked_seats = read_seats(seats, game.FACTS)
        extras = read_extras(game.FACTS, 0, FOR_REFEREE, include, None, language, confirmed)
        secret = token_bytes(KEY_BYTES)
        if state is None:
            state = _deal(game, len(checked_seats), rules, Chance(secret, ("deal",)))
        else:
            _check_start(game, state, len(checked_seats), rules)
        record = Record(secret, token_bytes(KEY_BYTES), checked_seats, extras.confirmed, state)
        if language is not None:
            record = record._replace(language=extras.language)
        progress = Progress.begin(game, record)
        return cls._rule(progress, news_at_start(progress), extras.include)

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
        """Changes nothing, and gives every message as it stands. It may also include "history"."""
        progress = self._progress
        return self._rule(progress, knowledge_of_all(progress), read_include(include, FOR_SHOW))

    def act(self, seat: int, action: object, *, include: Include = None) -> Ruling[Self]:
        """Takes the action that a player has sent, which the host need not read.

        An action is `{"ticket": …, "move": …}`, `{"ticket": …, "touch": True}` or
        `{"resign": True}`. A refusal is safe to pass on, and its `text` is in the seat's language.
        """
        included = read_include(include, FOR_REFEREE)
        return self._rule_on(self._actions_of(seat).act(action), included)

    def time_out(self, seat: int, ticket: str, *, include: Include = None) -> Ruling[Self]:
        """Makes one decision for a silent player: a pass, or else a legal move by lot.

        `ticket` is the `decision` of the seat's message, or any ticket that it has had since.
        """
        included = read_include(include, FOR_REFEREE)
        return self._rule_on(self._actions_of(seat).time_out(ticket), included)

    def undo(self, seat: int, ticket: str, *, include: Include = None) -> Ruling[Self]:
        """Takes back the seat's last move, which was made with `ticket`, and the moves after it.

        The seat has the same dice again, and later rolls are drawn afresh. That helps the player,
        so only the host can grant it. It never takes back a resignation.
        """
        facts, included = self._progress.game.FACTS, read_include(include, FOR_REFEREE)
        if facts.simultaneous:
            raise InvalidRequest(f"{facts.name} has no undo")
        return self._rule_on(self._actions_of(seat).undo(ticket), included)

    def change_seat(
        self, seat: int, to: Mapping[str, object], *, include: Include = None
    ) -> Ruling[Self]:
        """Replaces a seat's whole entry with `to`, which is like one of the `seats` of `start`.

        So it renames a player, changes their language, lets a bot stand in, or gives a bot's seat
        to a person. A new bot makes the seat's open decision, and a new person gets the next one.
        """
        included = read_include(include, FOR_REFEREE)
        after = self._progress.change_seat(self._read_seat(seat), read_seat(to, "/to"))
        return self._rule_on(after, included)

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

    def _rule_on(self, after: Progress, include: Sequence[str]) -> Ruling[Self]:
        """Returns the ruling of a call that has led to `after`, with the messages that are news."""
        return self._rule(after, news_for_all(self._progress, after), include)

    @classmethod
    def _rule(
        cls, progress: Progress, knowledge: Sequence[Knowledge | None], include: Sequence[str]
    ) -> Ruling[Self]:
        *seats, onlooker = write_messages(progress, knowledge, include)
        log = progress.log() if progress.is_over else None
        return Ruling(cls._of(progress), seats, onlooker, progress.waiting_for(), log)

    def _read_seat(self, value: object) -> int:
        return read_int(value, 0, len(self._progress.record.seats) - 1, "", "seat")

    def _actions_of(self, seat: object) -> SeatActions:
        return SeatActions(self._progress, self._read_seat(seat))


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
