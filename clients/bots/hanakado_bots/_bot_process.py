"""A user's bot runs in a child process, so that no crash or endless loop can stop the arena.

This module is the parent's side. `_bot_runner.py` is the child's side, and describes the messages.
"""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from multiprocessing import Pipe
from typing import Any

from hanakado_bots._builtin import BadBot
from hanakado_bots._table import Forfeit, Turn
from hanakado_bots._url_bot import UrlBot, is_url

# Python's `-c` puts the current folder on the import path, which is where the user's module is.
_RUNNER_CODE = "from hanakado_bots import _bot_runner; _bot_runner.main()"
_SECONDS_TO_LOAD = 120
_STDERR_DESCRIPTOR = 2

# The watchdog is a shell whose input is a pipe from the parent. The pipe closes when the parent
# ends, even if it is killed. The watchdog then gives the bot one second to exit, and kills its own
# process group, which contains the bot and every process that the bot has started.
_WATCHDOG_SCRIPT = "read line; sleep 1; kill -s KILL 0"


def is_user_bot(name: str) -> bool:
    """Returns whether a bot's name is `module:function` or a URL, and not a built-in name."""
    return ":" in name


class BotProcess:
    """This bot passes each turn on to a user's bot, which runs in a child process.

    The process starts at the first turn. If it dies or takes too long, that turn raises `Forfeit`,
    and the next turn starts a new process.
    """

    def __init__(self, name: str, seconds_a_move: float) -> None:
        self._name = name
        self._seconds_a_move = seconds_a_move
        self._game_id = os.urandom(8).hex()  # Outside the arena, nothing calls `start_game`.
        self._process: subprocess.Popen[bytes] | None = None

    def __call__(self, turn: Turn) -> Any:
        """Returns the bot's move, or raises `Forfeit` if it crashes or takes too long."""
        return self._call_bot("move", turn)

    def check(self) -> None:
        """Raises `BadBot` if the bot's function cannot be loaded, or its URL cannot be reached."""
        try:
            if is_url(self._name):
                UrlBot(self._name).check()
            else:
                self._start()
        except (Forfeit, OSError, ValueError) as error:
            verb = "reach" if is_url(self._name) else "load"
            raise BadBot(f"cannot {verb} {self._name}: {error}") from None
        finally:
            self._stop()

    def start_game(self, game_id: str) -> None:
        """Sets the id that a bot behind a URL is sent with each turn from now on."""
        self._game_id = game_id

    def end_game(self, seat: int, view: Any, result: dict[str, Any]) -> None:
        """Sends a game's result to a bot behind a URL. A Python function does not get it."""
        if self._process and is_url(self._name):
            with suppress(Forfeit):  # The game is over, so a failure no longer counts.
                self._call_bot("end", Turn(seat, view), result)

    def _call_bot(self, method: str, *arguments: Any) -> Any:
        if self._process is None:
            self._start()
        # If the process has died since its last move, `_receive` reports that.
        with suppress(OSError):
            self._pipe.send((method, self._game_id, *arguments))
        return self._receive(self._seconds_a_move)

    def _receive(self, timeout_seconds: float) -> Any:
        """Returns the value in the child's next reply, or raises `Forfeit` if there is none."""
        if not self._pipe.poll(timeout_seconds):
            self._stop()
            raise Forfeit(f"stalled: no answer in {timeout_seconds:g} s")
        try:
            value, error_message = json.loads(self._pipe.recv_bytes())
        except (EOFError, OSError):
            self._stop()
            raise Forfeit("crashed: its process ended") from None
        if error_message:
            raise Forfeit(error_message)
        return value

    def _start(self) -> None:
        """Starts the child process, and waits until it has loaded the bot."""
        self._watchdog = _start_watchdog()
        self._pipe, child_end = Pipe()
        with child_end:
            self._process = subprocess.Popen(
                [sys.executable, "-c", _RUNNER_CODE, self._name, str(child_end.fileno())],
                pass_fds=[child_end.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=_STDERR_DESCRIPTOR,  # What a bot prints must not end up in a report.
                process_group=self._watchdog.pid,
            )
        try:
            self._receive(_SECONDS_TO_LOAD)
        except Forfeit:
            self._stop()
            raise

    def _stop(self) -> None:
        """Kills the child process, the watchdog and whatever the bot has started."""
        if self._process is None:
            return
        os.killpg(self._watchdog.pid, signal.SIGKILL)
        self._process.kill()  # The bot may have left the process group.
        self._process.wait()
        self._watchdog.communicate()
        self._pipe.close()
        self._process = None


def _start_watchdog() -> subprocess.Popen[bytes]:
    """Starts a watchdog in a new process group, whose id is the watchdog's process id."""
    return subprocess.Popen(
        _WATCHDOG_SCRIPT,
        shell=True,
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        process_group=0,
    )
