"""A user's bot, in a process of its own, so that no crash or endless loop can stop the host."""

import json
import os
import signal
import subprocess
import sys
import traceback
from contextlib import suppress
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from operator import index
from pkgutil import resolve_name
from typing import Any

from hanakado_bots._builtin import BadBot
from hanakado_bots._table import Forfeit, Turn
from hanakado_bots._url_bot import UrlBot, is_url

_RUN = f"import {__name__} as guest; guest.main()"
_SECONDS_TO_LOAD = 120
# When the host goes, however it goes, this reads the end of its input. A second later it kills its
# process group, which has the bot and whatever the bot has started.
_WATCH = "read line; sleep 1; kill -s KILL 0"


def is_guest(name: str) -> bool:
    return ":" in name


class Guest:
    """The host's end. After a failure, the next turn starts a fresh process."""

    def __init__(self, name: str, seconds: float) -> None:
        self.game_id = os.urandom(8).hex()
        self._name = name
        self._seconds = seconds
        self._process: subprocess.Popen[bytes] | None = None

    def check(self) -> None:
        try:
            if is_url(self._name):
                UrlBot(self._name).check()
            else:
                self._start()
        except (Forfeit, OSError, ValueError) as failure:
            verb = "reach" if is_url(self._name) else "load"
            raise BadBot(f"cannot {verb} {self._name}: {failure}") from None
        finally:
            self.close()

    def __call__(self, turn: Turn) -> Any:
        return self._ask("move", turn)

    def tell_end(self, view: Any, seat: int, result: dict[str, Any]) -> None:
        if self._process and is_url(self._name):
            with suppress(Forfeit):  # the game is over all the same
                self._ask("end", Turn(seat, view), result)

    def close(self) -> None:
        if self._process:
            os.killpg(self._watchman.pid, signal.SIGKILL)
            self._process.kill()  # in case it has left the group
            self._process.wait()
            self._watchman.communicate()
            self._pipe.close()
            self._process = None

    def _ask(self, method: str, *arguments: Any) -> Any:
        if self._process is None:
            self._start()
        with suppress(OSError):  # if it has died since its last move, the wait will say so
            self._pipe.send((method, self.game_id, *arguments))
        return self._wait(self._seconds)

    def _start(self) -> None:
        self._watchman = subprocess.Popen(
            _WATCH,
            shell=True,
            stdin=subprocess.PIPE,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            process_group=0,
        )
        self._pipe, far_end = Pipe()
        with far_end:
            self._process = subprocess.Popen(
                [sys.executable, "-c", _RUN, self._name, str(far_end.fileno())],
                pass_fds=[far_end.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=2,  # what a bot prints must not end up in a report
                process_group=self._watchman.pid,
            )
        try:
            self._wait(_SECONDS_TO_LOAD)
        except Forfeit:
            self.close()
            raise

    def _wait(self, seconds: float) -> Any:
        if not self._pipe.poll(seconds):
            self.close()
            raise Forfeit(f"stalled: no answer in {seconds:g} s")
        try:
            answer, failure = json.loads(self._pipe.recv_bytes())
        except (EOFError, OSError):
            self.close()
            raise Forfeit("crashed: its process ended") from None
        if failure:
            raise Forfeit(failure)
        return answer


class _FunctionBot:
    def __init__(self, name: str) -> None:
        self._function = resolve_name(name)
        if not callable(self._function):
            raise TypeError("it is not a function")

    def move(self, game_id: str, turn: Turn) -> Any:
        felt = [turn.feeling] if turn.feeling else []
        return self._function(turn.view, turn.view.legal_moves(turn.seat), *felt)


def _plain(value: Any) -> Any:
    """A Move, or NumPy's values, for JSON."""
    if hasattr(value, "to_dict"):
        return value.to_dict()
    return value.tolist() if hasattr(value, "tolist") else index(value)


def _explain(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"[:200]


def _serve(name: str, pipe: Connection) -> None:
    def reply(answer: Any = None, failure: str = "") -> None:
        pipe.send_bytes(json.dumps([answer, failure], default=_plain).encode())

    try:
        bot = UrlBot(name) if is_url(name) else _FunctionBot(name)
    except Exception as error:
        return reply(failure=_explain(error))
    reply()
    shown = is_url(name)  # where a traceback would show only this file
    while True:
        method, *arguments = pipe.recv()
        try:
            reply(getattr(bot, method)(*arguments))
        except Exception as error:
            if not shown:
                traceback.print_exc()  # once, for the bot's author
                shown = True
            reply(failure=f"crashed: {_explain(error)}")


def main() -> None:
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):  # the host has gone
        _serve(sys.argv[1], Connection(int(sys.argv[2])))
