"""The record of a refereed game, and its stored form.

In that form nearly everything is one string, which no JSON library or database can reorder or
round. A checksum shows whether it is whole. Anyone can compute a checksum, so each value is checked
as well. No error quotes a value, because a host may pass errors on to its players.
"""

import json
from collections.abc import Callable
from functools import cache
from hashlib import blake2b
from itertools import product
from typing import Any, Literal, NamedTuple, TypeVar, get_args

from hanakado._answers import Json
from hanakado._errors import Error, InvalidRequest, UnsupportedVersion, quote
from hanakado._facts import LANGUAGES, LEVELS
from hanakado._game import GAMES, Game
from hanakado._input.extras import read_extras
from hanakado._input.names import read_stored_name
from hanakado._input.read import read_choice, read_int, read_list, read_object, required
from hanakado._state import State

VERSION = 2
KEY_BYTES = 16
_FIELDS = ("game", "version", "bots", "data", "checksum")
_LONGEST_DATA = 100_000  # This is far more than any game needs.
_MOST_UNDOS = 2**53
_DECISION_WIDTH = 40  # No decision has this many characters.
# Reading data that the referee did not write raises one of these.
_DAMAGE = (Error, TypeError, ValueError, KeyError, RecursionError)

# This says who has made a decision. It is "nobody" while the decision is open, and "time_out" or
# "resignation" if the referee has made it for that reason. It is "bot" only for a bot that had the
# seat when the round began. One that takes over an open decision counts as the "player".
Maker = Literal["nobody", "player", "bot", "time_out", "resignation"]
NoticeKind = Literal["resign", "undo"]

_MAKERS: tuple[Maker, ...] = get_args(Maker)
_NOTICE_KINDS: tuple[NoticeKind, ...] = get_args(NoticeKind)
_Choice = TypeVar("_Choice", bound=str)

_compact_json = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode


class Seat(NamedTuple):
    """Who sits in a seat. A bot has a `level`, and a person has None."""

    name: str | None
    language: str | None
    level: int | None

    @property
    def is_bot(self) -> bool:
        return self.level is not None


class Decision(NamedTuple):
    """One seat's part in a round. `move_id` is None until it is made, and for a pass."""

    seat: int
    touches: int = 1
    maker: Maker = "nobody"
    move_id: int | None = None

    @property
    def is_open(self) -> bool:
        return self.maker == "nobody"

    @property
    def is_the_referees(self) -> bool:
        """Whether the referee has made it, for a seat that was silent or has resigned."""
        return self.maker in ("time_out", "resignation")


class Round(NamedTuple):
    """The decisions of the seats that were to move together.

    They stand by seat while the round is open, and then in the order in which they were played.
    `undos` counts the undos of the whole game before the round, so that each one changes its draws.
    """

    dice: tuple[int, ...]
    undos: int
    decisions: tuple[Decision, ...]


class Notice(NamedTuple):
    """A resignation or an undo, which came after `rounds_before` rounds."""

    kind: NoticeKind
    seat: int
    rounds_before: int


class Record(NamedTuple):
    """All that the referee knows. `open_round` is None once the last move has been made.

    Tickets have a key of their own, so that they cannot tell anything about the secret.
    `language` is that of the onlookers and of each seat that names none, if the host has set one.
    """

    secret: bytes
    ticket_key: bytes
    seats: tuple[Seat, ...]
    confirmed: tuple[str, ...]
    start: State
    rounds: tuple[Round, ...] = ()
    open_round: Round | None = None
    notices: tuple[Notice, ...] = ()
    language: str | None = None

    @property
    def bots(self) -> int:
        return sum(seat.is_bot for seat in self.seats)

    def language_of(self, seat: int | None) -> str:
        """Returns a reader's language. By default, onlookers get the one that people share."""
        if seat is not None:
            return self.seats[seat].language or self.language or LANGUAGES[0]
        if self.language:
            return self.language
        people = [each for each in self.seats if not each.is_bot] or self.seats
        languages = {each.language or LANGUAGES[0] for each in people}
        return languages.pop() if len(languages) == 1 else LANGUAGES[0]


def damaged(cause: str) -> InvalidRequest:
    """Returns the error for a record that is not as the referee wrote it."""
    return InvalidRequest(f"the record is damaged, because {cause}: send it just as you got it")


def write(game: Game, record: Record) -> Json:
    """Returns the stored form."""
    keys = {"secret": record.secret.hex(), "ticket_key": record.ticket_key.hex()}
    fields = record._asdict() | keys | {"start": record.start.to_dict()}
    data = _padding(record.open_round) + _compact_json(fields)
    return {
        "game": game.FACTS.id,
        "version": VERSION,
        "bots": record.bots,
        "data": data,
        "checksum": checksum(data),
    }


def _padding(open_round: Round | None) -> str:
    """Returns spaces that make a record's length independent of the decisions that are secret.

    A player could otherwise measure it, by sending actions that make a request just too large.
    """
    if open_round is None:
        return ""
    decisions = open_round.decisions
    return " " * (_DECISION_WIDTH * len(decisions) - len(_compact_json(decisions)))


def checksum(data: str) -> str:
    """Returns the checksum of a record's `data`."""
    return blake2b(data.encode(errors="replace"), digest_size=8).hexdigest()


def read(document: object, expected_game: Game | None) -> tuple[Game, Record]:
    """Returns the game and the record of a stored form. `Progress` checks the moves in it."""
    if not isinstance(document, dict):
        raise InvalidRequest("must be the object that the referee gave as `record`")
    games = GAMES if expected_game is None else {expected_game.FACTS.id: expected_game}
    game = list(games.values())[
        read_choice(required(document, "", "game"), tuple(games), "", "game")
    ]
    version = read_int(required(document, "", "version"), 1, 2**31 - 1, "", "version")
    if version > VERSION:
        detail = f"this release reads records up to version {VERSION}, not {quote(version)}"
        raise UnsupportedVersion(detail, "/version")
    read_object(document, _FIELDS, "", None)
    data = document.get("data")
    if not isinstance(data, str) or len(data) > _LONGEST_DATA:
        raise damaged("its data is missing")
    if document.get("checksum") != checksum(data):
        raise damaged("its checksum does not fit its data")
    try:
        fields = json.loads(data)
        record = _read_version_1(game, fields) if version == 1 else _read_data(game, fields)
        read_int(document.get("bots"), record.bots, record.bots, "", None)
    except _DAMAGE:
        raise damaged("a value in it is impossible") from None
    return game, record


def bot_levels(document: object, game: Game) -> list[int]:
    """Returns the levels of the bots in a stored form, and reads nothing else of it.

    The list is empty if they cannot be read, and then `read` refuses the form.
    """
    data = document.get("data") if isinstance(document, dict) else None
    if not isinstance(data, str) or len(data) > _LONGEST_DATA:
        return []
    try:
        listed = _items(json.loads(data)["seats"], 0, game.FACTS.max_players)
        seats = [_read_seat(seat) for seat in listed]
    except _DAMAGE:
        return []
    return [seat.level for seat in seats if seat.level is not None]


def _read_version_1(game: Game, data: Any) -> Record:
    """Version 1 has no language. No seat could change, so a bot's seat has had a bot throughout."""
    record = _read_data(game, data | {"language": None})

    def with_bots(played: Round) -> Round:
        decisions = [
            each._replace(maker="bot") if record.seats[each.seat].is_bot else each
            for each in played.decisions
        ]
        return played._replace(decisions=tuple(decisions))

    open_round = record.open_round and with_bots(record.open_round)
    return record._replace(rounds=tuple(map(with_bots, record.rounds)), open_round=open_round)


def _read_data(game: Game, data: object) -> Record:
    facts, fields = game.FACTS, read_object(data, Record._fields, "", None)
    secret, ticket_key, seats, confirmed, start, rounds, open_round, notices, language = (
        required(fields, "", name) for name in Record._fields
    )
    first_state = game.State.from_dict(start)
    players = first_state.player_count
    read_round = _round_reader(game, players)
    rounds = list(map(read_round, _items(rounds, 0, facts.longest_log)))
    if any(decision.maker == "nobody" for played in rounds for decision in played.decisions):
        raise InvalidRequest("a round that was played has no open decision")
    notices = _items(notices, 0, players + len(rounds) + 1)  # Each round can have had an undo.
    return Record(
        _read_key(secret),
        _read_key(ticket_key),
        tuple([_read_seat(seat) for seat in _items(seats, players, players)]),
        read_extras(facts, players, confirmed=confirmed).confirmed,
        first_state,
        tuple(rounds),
        None if open_round is None else read_round(open_round),
        tuple([_read_notice(each, players, len(rounds)) for each in notices]),
        None if language is None else _choice(language, LANGUAGES),
    )


def _items(value: object, fewest: int, most: int) -> tuple[Any, ...]:
    return read_list(value, fewest, most, "", None)


def _number(value: object, low: int, high: int) -> int:
    return read_int(value, low, high, "", None)


def _choice(value: object, choices: tuple[_Choice, ...]) -> _Choice:
    return choices[read_choice(value, choices, "", None)]


def _read_key(value: object) -> bytes:
    if not isinstance(value, str) or len(key := bytes.fromhex(value)) != KEY_BYTES:
        raise InvalidRequest("must be a key")
    return key


def _read_seat(value: object) -> Seat:
    name, language, level = _items(value, 3, 3)
    return Seat(
        None if name is None else read_stored_name(name, ""),
        None if language is None else _choice(language, LANGUAGES),
        None if level is None else _number(level, LEVELS[0], LEVELS[-1]),
    )


def _round_reader(game: Game, players: int) -> Callable[[Any], Round]:
    """Returns a function that reads a round, or raises a TypeError, a ValueError or a KeyError.

    Every call reads all the rounds, so their small values are looked up in tables, which is quick.
    """
    facts, most_touches = game.FACTS, game.State.OFFERS.max_touches or 1
    seats, touch_counts, makers, move_ids, rolls = _tables(
        players, most_touches, facts.move_ids, facts.dice
    )

    def read_round(value: Any) -> Round:
        dice, undos, decisions = value
        checked = [
            Decision(seats[seat], touch_counts[touches], makers[maker], move_ids[move_id])
            for seat, touches, maker, move_id in _items(decisions, 1, players)
        ]
        return Round(rolls[tuple(dice)], _number(undos, 0, _MOST_UNDOS), tuple(checked))

    return read_round


@cache
def _tables(
    players: int, most_touches: int, move_ids: int, dice: tuple[int, ...]
) -> list[dict[Any, Any]]:
    """Returns a table for each part of a round, which maps every possible value to itself."""
    rolls = product(*[range(1, faces + 1) for faces in dice])
    parts = range(players), range(1, most_touches + 1), _MAKERS, (None, *range(move_ids)), rolls
    return [{value: value for value in values} for values in parts]


def _read_notice(value: object, players: int, rounds: int) -> Notice:
    kind, seat, rounds_before = _items(value, 3, 3)
    return Notice(
        _choice(kind, _NOTICE_KINDS),
        _number(seat, 0, players - 1),
        _number(rounds_before, 0, rounds),
    )
