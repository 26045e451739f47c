"""Hosts either game, and keeps it in SQLite. It knows no rules.

Usage: python host.py nekonoko|detective GAME_ID [URL]

It prints a line [seat, message] of JSON for each message, and reads lines of the form
[seat, action]. The line [seat] reconnects a player, and [null] adds an onlooker. Run it again with
the same GAME_ID to play on, against any server.
"""

import json
import logging
import sqlite3
import sys
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from threading import Condition, Thread
from time import time
from typing import Any

from hanakado_client import ApiError, Client, ConnectionFailed, Error

SECONDS_TO_DECIDE = 60.0
SECONDS_BETWEEN_TRIES = 1.0
TABLES = """
    CREATE TABLE IF NOT EXISTS games (id PRIMARY KEY, record);
    CREATE TABLE IF NOT EXISTS deadlines (game, seat, decision, due, PRIMARY KEY (game, seat));
"""

logger = logging.getLogger(__name__)


class Host:
    """Runs one game. Give each game one Host, with the `referee` of a client of its own.

    `send(seat, message)` reaches one player, over a WebSocket for example. The game waits while it
    runs, so it should only queue the message. A seat always comes from the player's connection,
    never from the player.
    """

    def __init__(self, referee: Any, game_id: str, send: Callable[[int, Any], None]) -> None:
        self.referee, self.game_id, self.send = referee, game_id, send
        self.onlookers: list[Callable[[Any], None]] = []
        self.waiting_calls: deque[Callable[[], None]] = deque()
        self.one_call_at_a_time = Condition()
        self.clock: Thread | None = None
        self.is_closed = False
        self.database = sqlite3.connect("games.sqlite", check_same_thread=False)
        self.database.executescript(TABLES)

    def open(self, seats: list[dict[str, Any]]) -> None:
        """Starts the game, or else sends everyone their message. It raises if that fails."""
        with self.one_call_at_a_time:
            record = self._record()
            self._publish(self.referee.show(record) if record else self.referee.start(seats))
            self._start_clock()

    def receive(self, seat: int, action: object) -> None:
        """Passes on an action. While the server is away, the action waits in memory."""
        self._call(partial(self._act, seat, action))

    def reconnect(self, seat: int) -> None:
        """Sends one player their message with the game so far. Nobody else hears of it."""
        self._call(lambda: self._tell(seat, self._game_so_far()["seats"][seat]))

    def watch(self, send: Callable[[Any], None]) -> None:
        """Sends an onlooker the game so far, and then every message until `send` raises."""
        self._call(lambda: self._tell_onlooker(send, self._game_so_far()["onlooker"]))

    def close(self) -> None:
        """Stops hosting. Another Host can go on with the game, and keeps its deadlines."""
        with self.one_call_at_a_time:
            self.is_closed = True
            self.database.close()
            self.one_call_at_a_time.notify()

    def _call(self, call: Callable[[], None]) -> None:
        with self.one_call_at_a_time, logging_failure("A call failed"):
            self.waiting_calls.append(call)
            self._start_clock()
            self._make_waiting_calls()

    def _make_waiting_calls(self) -> None:
        while self.waiting_calls:
            call = self.waiting_calls.popleft()
            try:
                call()
            except Exception as error:
                if is_temporary(error):  # Keeping any other call would stop the game for ever.
                    self.waiting_calls.appendleft(call)
                raise

    def _start_clock(self) -> None:
        if self.clock is None:
            self.clock = Thread(target=self._run_clock, daemon=True)
            self.clock.start()

    def _run_clock(self) -> None:
        """Retries the waiting calls and times out late players, until no deadline is left."""
        query = "SELECT seat, decision, due FROM deadlines WHERE game = ? ORDER BY due"
        with self.one_call_at_a_time:
            while not self.is_closed:
                pause = SECONDS_BETWEEN_TRIES
                with logging_failure("A call failed"):
                    self._make_waiting_calls()  # These go first: an outage is no player's fault.
                    deadlines = self.database.execute(query, [self.game_id]).fetchall()
                    if not deadlines:
                        break
                    seat, decision, due = deadlines[0]
                    if due <= time():
                        self._publish(self.referee.time_out(self._record(), seat, decision))
                    pause = min(pause, due - time())
                self.one_call_at_a_time.wait(pause)  # Other calls can run during the pause.
            self.clock = None

    def _act(self, seat: int, action: object) -> None:
        try:
            self._publish(self.referee.act(self._record(), seat, action))
        except ApiError as error:
            if not is_refusal(error):
                raise
            self._tell(seat, {"refused": error.code, "text": error.text or error.detail})

    def _game_so_far(self) -> Any:
        return self.referee.show(self._record(), include=["history"])

    def _record(self) -> Any:
        rows = self.database.execute("SELECT record FROM games WHERE id = ?", [self.game_id])
        return next((json.loads(record) for [record] in rows), None)

    def _publish(self, ruling: Any) -> None:
        """Stores the record and the deadlines together, before anyone hears of them."""
        messages = [message for message in ruling["seats"] if message]
        with self.database:
            record = json.dumps(ruling["record"])
            self.database.execute("REPLACE INTO games VALUES (?, ?)", [self.game_id, record])
            for message in messages:
                self._store_deadline(message["seat"], message["decision"])
        for message in messages:
            self._tell(message["seat"], message)
        if ruling["onlooker"]:
            onlookers, self.onlookers = self.onlookers, []
            for send in onlookers:
                self._tell_onlooker(send, ruling["onlooker"])

    def _store_deadline(self, seat: int, decision: str | None) -> None:
        """Gives a new decision its deadline. One that is still open keeps the deadline it has."""
        row = [self.game_id, seat, decision]
        execute = self.database.execute
        execute("DELETE FROM deadlines WHERE game = ? AND seat = ? AND decision IS NOT ?", row)
        if decision:
            due = time() + SECONDS_TO_DECIDE
            execute("INSERT OR IGNORE INTO deadlines VALUES (?, ?, ?, ?)", [*row, due])

    def _tell(self, seat: int, message: Any) -> None:
        with logging_failure(f"Seat {seat} missed a message"):
            self.send(seat, message)

    def _tell_onlooker(self, send: Callable[[Any], None], message: Any) -> None:
        """Sends a message, and lists the onlooker for the next one if that worked."""
        with logging_failure("An onlooker has left"):
            send(message)
            self.onlookers.append(send)


def is_refusal(error: ApiError) -> bool:
    """Says whether the action itself was wrong. Other errors are not for a player to read."""
    is_from_proxy = error.code == "unexpected_response"
    is_about_record = any(pointer.startswith("/record") for pointer in error.pointers)
    return error.status in (400, 413, 422) and not is_from_proxy and not is_about_record


def is_temporary(error: Exception) -> bool:
    """Says whether the same call may work later. A 500 is a bug, which it would meet again."""
    if isinstance(error, ApiError):
        return error.status in (408, 429) or error.status > 500
    return isinstance(error, ConnectionFailed | sqlite3.OperationalError)


@contextmanager
def logging_failure(summary: str) -> Iterator[None]:
    try:
        yield
    except Exception as error:
        logger.warning("%s: %s", summary, error, exc_info=not isinstance(error, Error))


def print_message(seat: int | None, message: Any) -> None:
    print(json.dumps([seat, message]), flush=True)


def main(game: str, game_id: str, url: str = "http://127.0.0.1:8000") -> None:
    with closing(Host(getattr(Client(url), game).referee, game_id, print_message)) as host:
        host.open([{"name": "Aiko"}, {"name": "Ben"}, {"level": 3}])
        for line in filter(bytes.strip, sys.stdin.buffer):
            try:
                match json.loads(line):
                    case [int(seat), action]:
                        host.receive(seat, action)
                    case [int(seat)]:
                        host.reconnect(seat)
                    case [None]:
                        host.watch(partial(print_message, None))
                    case _:
                        raise ValueError("it must be [seat, action], [seat] or [null]")
            except (ValueError, RecursionError) as error:
                logger.warning("A line was skipped: %s", error)


if __name__ == "__main__":
    main(*sys.argv[1:])
