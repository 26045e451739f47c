"""This example hosts either game, and keeps it in SQLite. It knows no rules.

Usage: python host.py nekonoko|detective GAME_ID [URL]

It prints a line of JSON for each message, and reads lines of the form [seat, action]. Run it again
with the same GAME_ID to play on, against any server.
"""

import json
import sqlite3
import sys
from collections.abc import Callable
from threading import Lock, Timer
from typing import Any

from hanakado_client import ApiError, Client

SECONDS_TO_DECIDE = 60.0


class Host:
    """Runs one game. `send(seat, message)` reaches one player, over a WebSocket for example."""

    def __init__(self, referee: Any, game_id: str, send: Callable[[int, Any], None]) -> None:
        self.referee, self.game_id, self.send = referee, game_id, send
        self.one_call_at_a_time = Lock()
        self.database = sqlite3.connect("games.sqlite", check_same_thread=False)
        self.database.execute("CREATE TABLE IF NOT EXISTS games (id PRIMARY KEY, record)")

    def open(self, seats: list[dict[str, Any]]) -> None:
        """Starts the game, or else sends everyone their message as it stands."""
        referee = self.referee
        self._call(lambda record: referee.show(record) if record else referee.start(seats))

    def receive(self, seat: int, action: object) -> None:
        """Passes on an action. `seat` comes from the player's connection, never from the player."""
        try:
            self._call(lambda record: self.referee.act(record, seat, action))
        except ApiError as error:
            self.send(seat, {"refused": error.code, "text": error.text or error.detail})

    def _time_out(self, seat: int, ticket: str) -> None:
        try:
            self._call(lambda record: self.referee.time_out(record, seat, ticket))
        except ApiError as error:
            if error.code != "stale_move":  # That code only means that the player was in time.
                raise

    def _call(self, ask_referee: Callable[[Any], Any]) -> None:
        with self.one_call_at_a_time:
            with self.database as database:  # This stores the record before anyone hears of it.
                row = database.execute("SELECT record FROM games WHERE id = ?", [self.game_id])
                ruling = ask_referee(json.loads((row.fetchone() or ["null"])[0]))
                record = json.dumps(ruling["record"])
                database.execute("REPLACE INTO games VALUES (?, ?)", [self.game_id, record])
            for seat, message in enumerate(ruling["seats"]):
                if message:
                    self.send(seat, message)
                if message and message["ticket"]:
                    timer = Timer(SECONDS_TO_DECIDE, self._time_out, [seat, message["ticket"]])
                    timer.daemon = True
                    timer.start()


def main(game: str, game_id: str, url: str = "http://127.0.0.1:8000") -> None:
    referee = getattr(Client(url), game).referee
    host = Host(referee, game_id, lambda *line: print(json.dumps(line), flush=True))
    host.open([{"name": "Aiko"}, {"name": "Ben"}, {"level": 3}])
    for line in sys.stdin:
        host.receive(*json.loads(line))


if __name__ == "__main__":
    main(*sys.argv[1:])
