"""A user's bot runs in a child process, so that no crash or endless loop can stop the arena.

This is the parent's side. `_bot_runner.py` is the child's side, and describes the messages.
"""

import json
import os
import signal
import subprocess
import sys
from contextlib import suppress
from multiprocessing import Pipe
from typing import Any

from hanakado import State
from hanakado_bots._bot_files import Digests
from hanakado_bots._bot_names import is_url, shown_name
from hanakado_bots._builtin import BadBot
from hanakado_bots._table import BotWithHistory, Forfeit, Recall, Turn
from hanakado_bots._url_bot import UrlBot

# Python's `-c` puts the current folder on the import path. What the parent has added to its own
# path, such as its script's folder, goes before that.
_RUNNER_CODE = """
import sys
sys.path[:0] = [folder for folder in sys.argv[2:] if folder not in sys.path]
del sys.argv[2:]
from hanakado_bots import _bot_runner
_bot_runner.main()
"""
_SECONDS_TO_LOAD = 120
# A late answer is awaited this long when it can tell a slow move from a slow start, or from a
# server that is down.
_SECONDS_FOR_A_LATE_ANSWER = 60
_STDERR_DESCRIPTOR = 2

# The watchdog is a shell whose input is a pipe from the parent. The pipe closes when the parent
# ends, even if it is killed. The watchdog then gives the bot one second to exit, and kills its own
# process group, which contains the bot and every process that the bot has started.
_WATCHDOG_SCRIPT = "read line; sleep 1; kill -s KILL 0"


class BotProcess(BotWithHistory):
    """Passes each turn on to a user's bot, which runs in a child process.

    If the bot fails at a turn, that raises `Forfeit`, and the next turn starts a new process if it
    needs one. If the bot cannot be loaded or reached, that raises `BadBot`.

    Attributes:
        files: The digests of what the latest process has loaded, up to its first move.
    """

    def __init__(self, name: str, seconds_a_move: float) -> None:
        self.files: Digests = {}
        self._name = name
        self._seconds_a_move = seconds_a_move
        self._game_id = os.urandom(8).hex()  # Outside the arena, nothing calls `start_game`.
        self._process: subprocess.Popen[bytes] | None = None
        self._takes_history = False
        self._has_moved = False  # This is about the present process, and the next two about all.
        self._has_ever_answered = False
        self._has_hung_at_start = False

    def __call__(self, turn: Turn, recall: Recall | None = None) -> Any:
        """Returns the bot's move."""
        self._start()
        history = recall().moves if recall and self._takes_history else []
        request = ("move", self._game_id, turn, history)
        self._send(request)
        if self._has_moved:
            return self._receive_in_time()
        self._has_moved = True
        try:
            move = self._receive_first_move(request)
        except Forfeit:
            self._note_files(keep_watching=False)
            raise
        self._note_files(keep_watching=False)
        return move

    def check(self) -> None:
        """Raises `BadBot` if the bot's function cannot be loaded, or its URL cannot be reached."""
        try:
            if is_url(self._name):
                UrlBot(self._name).check()
            else:
                self._start()
        except (OSError, ValueError) as error:
            raise self._bad_bot(error) from None
        finally:
            self._stop()

    def start_game(self, game_id: str) -> None:
        """Loads the bot if need be, and sets the id that a bot behind a URL is sent from now on."""
        self._game_id = game_id
        self._start()

    def end_game(self, seat: int, view: State, result: dict[str, Any]) -> None:
        """Sends a game's result to a bot behind a URL. A Python function does not get it."""
        if self._process and is_url(self._name):
            self._send(("end", self._game_id, Turn(seat, view), result))
            with suppress(Forfeit, BadBot):  # The game is over, so a failure no longer counts.
                self._receive_in_time()

    def _receive_first_move(self, request: tuple[object, ...]) -> Any:
        """Gives a new process time to load whatever it has left for its first move.

        Nothing tells how much of a late answer's time went into the move. So that answer is
        dropped, and the turn is timed again. A bot that has only ever hung is not awaited twice.
        """
        is_worth_waiting = self._has_ever_answered or not self._has_hung_at_start
        if is_worth_waiting and not self._pipe.poll(self._seconds_a_move):
            self._has_hung_at_start = not self._await_late_answer()
            if self._has_hung_at_start:
                raise self._stalled()
            self._receive()
            self._send(request)
        return self._receive_in_time()

    def _receive_in_time(self) -> Any:
        if self._pipe.poll(self._seconds_a_move):
            value = self._receive()
            self._has_ever_answered = True
            return value
        if is_url(self._name):
            # A server cannot be killed, and the rest of this move must not delay its next one.
            self._await_late_answer()
            with suppress(Forfeit):
                self._receive()
        else:
            self._stop()
        raise self._stalled()

    def _await_late_answer(self) -> bool:
        """Returns whether an answer has come after all. For a server, none means `BadBot`."""
        if self._pipe.poll(_SECONDS_FOR_A_LATE_ANSWER):
            return True
        self._stop()
        if is_url(self._name):
            seconds = self._seconds_a_move + _SECONDS_FOR_A_LATE_ANSWER
            raise self._bad_bot(f"no answer in {seconds:g} s")
        return False

    def _send(self, request: object) -> None:
        with suppress(OSError):  # If the process has died, `_receive` reports that.
            self._pipe.send(request)

    def _receive(self) -> Any:
        """Returns the value in the reply that is waiting, or raises the failure that it reports."""
        try:
            kind, value = json.loads(self._pipe.recv_bytes())
        except (EOFError, OSError):
            self._stop()
            # For a URL the process only passes messages on, so its end is not the bot's fault.
            kind, value = "unreachable" if is_url(self._name) else "crashed", "its process ended"
        if kind == "unreachable":
            raise self._bad_bot(value)
        if kind == "crashed":
            raise Forfeit(f"crashed: {value}")
        return value

    def _call_untimed(self, request: object) -> Any:
        """Returns the reply to a request that is no turn, or raises `BadBot`."""
        self._send(request)
        try:
            if not self._pipe.poll(_SECONDS_TO_LOAD):
                raise Forfeit(f"no answer in {_SECONDS_TO_LOAD} s")
            return self._receive()
        except Forfeit as error:
            self._stop()
            raise self._bad_bot(str(error).removeprefix("crashed: ")) from None

    def _note_files(self, keep_watching: bool) -> None:
        if self._process and not is_url(self._name):
            self.files = self._call_untimed(("files", keep_watching))

    def _stalled(self) -> Forfeit:
        return Forfeit(f"stalled: no answer in {self._seconds_a_move:g} s")

    def _bad_bot(self, cause: object) -> BadBot:
        verb = "reach" if is_url(self._name) else "load"
        return BadBot(f"cannot {verb} {shown_name(self._name)}: {cause}")

    def _start(self) -> None:
        """Starts the child process unless it is running, and waits until it has loaded the bot."""
        if self._process:
            return
        if not hasattr(os, "killpg"):
            raise self._bad_bot("a bot of your own runs in a process group, which only Unix has")
        self._watchdog = _start_watchdog()
        self._pipe, child_end = Pipe()
        with child_end:
            self._process = subprocess.Popen(
                [sys.executable, "-c", _RUNNER_CODE, str(child_end.fileno()), *map(str, sys.path)],
                pass_fds=[child_end.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=_STDERR_DESCRIPTOR,  # What a bot prints must not end up in a report.
                process_group=self._watchdog.pid,
            )
        self._has_moved = False
        self._takes_history = self._call_untimed(self._name)
        self._note_files(keep_watching=True)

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
