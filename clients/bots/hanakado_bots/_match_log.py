"""Writes a match's log, and reads it back so that the match can be resumed.

A log has one game's record on each line, and game N is on line N. Only a match that was stopped
can end with games that are out of order: they were finished while an earlier game was still being
played. Resuming puts them in their places, so the log ends up as if the match had never stopped.
"""

import json
import math
import os
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import asdict
from itertools import islice
from operator import index
from pathlib import Path

from hanakado import GAMES, MAX_SEED, InvalidRequest, State
from hanakado_bots._bot_names import shown_name
from hanakado_bots._bot_versions import BotVersions, OtherVersion
from hanakado_bots._builtin import BadBot
from hanakado_bots._log_file import has_content, open_locked
from hanakado_bots._match_game import Record, outcome_of, set_up
from hanakado_bots._match_plan import MatchPlan

_START_OF_A_LINE = b'{"state": {'
# Reading a document that does not have the shape of a record raises one of these.
_SHAPE_ERRORS = (ValueError, LookupError, TypeError, AttributeError, RecursionError)


class _OtherMatch(Exception):
    """A record belongs to another match. The message says what is different."""


def logged_seed(log: str | os.PathLike[str]) -> int | None:
    """Returns the seed of the match that wrote a log, or None if there is no log or it has none."""
    if not has_content(log):
        return None
    try:
        with Path(log).open("rb") as file:
            seed = json.loads(file.readline())["meta"]["match_seed"]
    except _SHAPE_ERRORS:
        return None
    return seed if type(seed) is int and 0 <= seed <= MAX_SEED else None


def logged_games(log: str | os.PathLike[str]) -> int:
    """Returns how many games a match must have to take in the whole of a log, or 0 without one."""
    games = 0
    if has_content(log):
        with Path(log).open("rb") as file:
            for line_number, line in enumerate(file, start=1):
                with suppress(*_SHAPE_ERRORS):  # Resuming says what is wrong with such a line.
                    games = max(games, index(_parse_record(line, line_number)["meta"]["number"]))
    return games


class MatchLog:
    """A MatchLog is the log of one run of a match. Without a path, it keeps nothing.

    Making one locks the file, and changes nothing in it. Always close it.
    """

    def __init__(
        self, match: MatchPlan, path: str | os.PathLike[str] | None, versions: BotVersions
    ) -> None:
        self._match = match
        self._versions = versions
        self._path = None if path is None else Path(path)
        self._file = None if self._path is None else open_locked(self._path)
        self._games_in_order = 0  # The file starts with the games from 1 to this number.
        self._bytes_to_keep = 0  # This is the length of the games in order that `read` has found.
        self._out_of_order: dict[int, Record] = {}  # The key is the game's number.

    def check_empty(self) -> None:
        """Raises `InvalidRequest` if the file holds anything."""
        if self._path and has_content(self._path):
            raise InvalidRequest("it is not empty: resume it, overwrite it, or name another file")

    def read(self, stop: Callable[[], bool]) -> None:
        """Checks the games that the file already has, and takes them over. It changes no file.

        A long log takes a while, so this gives up when `stop()` is true. Do not call `start` then.
        """
        if self._path is None or not has_content(self._path):
            return
        with self._path.open("rb") as file:
            for line_number, line in enumerate(file, start=1):
                if stop() or _is_cut_short(line):
                    return
                record = _read_record(self._match, self._versions, line, line_number)
                number = record["meta"]["number"]
                if number <= self._games_in_order or number in self._out_of_order:
                    raise InvalidRequest(f"line {line_number} repeats game {number}")
                if number == line_number and line.endswith(b"\n") and not self._out_of_order:
                    self._games_in_order = number
                    self._bytes_to_keep += len(line)
                else:
                    self._out_of_order[number] = record

    def start(self) -> None:
        """Removes from the file all but the games in order that were read."""
        if self._path and self._file and has_content(self._path):
            self._file.truncate(self._bytes_to_keep)

    def records_or_numbers(self, games: int) -> Iterator[Record | int]:
        """Yields the record of each of the first `games` games, or its number if it has none."""
        games_in_file = min(games, self._games_in_order)
        if self._path and games_in_file:
            with self._path.open("rb") as file:
                for line_number, line in enumerate(islice(file, games_in_file), start=1):
                    yield _parse_record(line, line_number)
        for number in range(games_in_file + 1, games + 1):
            yield self._out_of_order.get(number, number)

    def write(self, record: Record) -> None:
        """Writes the next game in order, unless the file already has it.

        This raises `BadBot` if the game was played by a user's bot that has changed. For a built-in
        bot it raises `InvalidRequest`, because the user cannot put that right and resume.
        """
        number = record["meta"]["number"]
        try:
            self._versions.add_game(record)
        except OtherVersion as change:
            advice = "So the match cannot be made longer: start a new log"
            if games := self._games_in_order - self._games_in_order % len(self._match.bots):
                advice += f", or ask for {games} games to get the report of this one"
            raise InvalidRequest(f"{change}. {advice}") from None
        if number > self._games_in_order:
            self._games_in_order = number
            self._out_of_order.pop(number, None)
            self._write_line(record)

    def write_out_of_order(self, records: list[Record]) -> None:
        """Ends the log of a stopped match with the games that are still waiting for their turn."""
        for record in records:
            # Whatever stopped the match may also have ended a bot, so a forfeit is played again.
            if not record["meta"]["forfeit"]:
                with suppress(BadBot):
                    self._versions.add_game(record)
                    self._out_of_order[record["meta"]["number"]] = record
        for number, record in sorted(self._out_of_order.items()):
            if number > self._games_in_order:
                self._write_line(record)

    def close(self) -> None:
        """Closes the file, which lets other matches have it."""
        if self._file:
            self._file.close()

    def _write_line(self, record: Record) -> None:
        if self._file:
            self._file.write(json.dumps(record).encode() + b"\n")
            self._file.flush()  # Now the line survives even if this process is killed.


def _is_cut_short(line: bytes) -> bool:
    """Returns whether a line is the start of a record, whose end was never written."""
    if line.endswith(b"\n") or not _START_OF_A_LINE.startswith(line[: len(_START_OF_A_LINE)]):
        return False
    try:
        json.loads(line)
    except _SHAPE_ERRORS:
        return True
    return False


def _parse_record(line: bytes, line_number: int) -> Record:
    record: Record = json.loads(line)
    record["meta"].setdefault("number", line_number)  # An earlier release did not write it.
    return record


def _read_record(match: MatchPlan, versions: BotVersions, line: bytes, line_number: int) -> Record:
    """Returns a line's record, or raises `InvalidRequest` if it is not a game of this match."""
    try:
        record = _parse_record(line, line_number)
        first_state = _check_set_up(match, record)
        _check_outcome(first_state, record)
        versions.add_game(record)
    except (_OtherMatch, BadBot) as difference:
        raise InvalidRequest(f"line {line_number} is from another match: {difference}") from None
    except _SHAPE_ERRORS:
        raise InvalidRequest(f"line {line_number} is not a game as the arena logs it") from None
    return record


def _check_set_up(match: MatchPlan, record: Record) -> State:
    """Checks that a record starts as this match's game of that number. Returns its first state."""
    meta, logged_game = record["meta"], record["state"]["game"]
    if type(meta["number"]) is not int or meta["number"] < 1:
        raise ValueError("the number is wrong")
    if logged_game != match.game:
        raise _OtherMatch(f"its game is {logged_game}, not {match.game}")

    names_by_entrant = sorted(zip(meta["entrants"], meta["names"], strict=True))
    logged_bots = [shown_name(name) for _, name in names_by_entrant]
    if logged_bots != list(match.names):
        raise _OtherMatch(f"its bots are {' '.join(logged_bots)}, not {' '.join(match.names)}")

    setup = set_up(match, meta["number"])
    if (meta["seed"], meta["entrants"]) != (setup.seed, setup.entrants):
        if meta.get("match_seed") == match.seed:
            raise ValueError("the seed is right, but the deal is not")
        if "match_seed" in meta:
            raise _OtherMatch(f"its seed is {meta['match_seed']}, not {match.seed}")
        raise _OtherMatch(f"its seed, which it does not record, is not {match.seed}")

    seconds = meta.get("seconds_a_move", match.seconds_a_move)  # Release 1 did not log it.
    if seconds != match.seconds_a_move:
        raise _OtherMatch(f"its timeout is {seconds:g} s, not {match.seconds_a_move:g} s")

    # A match may end where a verdict stopped it only if its intervals allow for that.
    is_last_game = meta["number"] == match.deals * len(match.bots)
    if is_last_game and meta.get("until_sure") and not match.until_sure:
        raise _OtherMatch("it was played until sure, so ask for that again, or for more games")

    game = GAMES[match.game]
    first_state = game.new(len(match.bots), rules=match.full_rules, seed=setup.seed)
    if game.State.from_dict(record["state"]) != first_state:
        raise _OtherMatch("its rules are different")
    return first_state


def _check_outcome(first_state: State, record: Record) -> None:
    """Raises `ValueError` unless a record's moves are legal, and lead to the outcome it states."""
    meta = record["meta"]
    state = first_state
    for move in record["moves"]:
        state = state.apply(move, seed=meta["seed"])

    forfeit = meta["forfeit"]
    if forfeit is None:
        has_ended = state.finished
    else:
        seat = forfeit["seat"]
        has_ended = type(seat) is int and seat in state.to_move and type(forfeit["reason"]) is str
    outcome = asdict(outcome_of(state, forfeit))
    if not has_ended or outcome != {key: meta[key] for key in outcome}:
        raise ValueError("the outcome is wrong")

    if "luck" in meta:
        luck = meta["luck"]
        if len(luck) != len(meta["names"]) or not all(map(math.isfinite, luck)):
            raise ValueError("the luck is wrong")
