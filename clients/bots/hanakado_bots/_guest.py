"""A user's bot, in a process of its own, so that no crash or endless loop can stop the host."""

import json
import subprocess
import sys
import traceback
from contextlib import suppress
from functools import partial
from ipaddress import ip_address
from multiprocessing import Pipe
from multiprocessing.connection import Connection
from operator import index
from pkgutil import resolve_name
from typing import Any
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

from hanakado_bots._builtin import BadBot
from hanakado_bots._table import Bot, Forfeit, Turn

_RUN = f"import {__name__} as guest; guest.main()"
_SECONDS_TO_LOAD = 120
_MAX_ANSWER_BYTES = 65_536


def is_guest(name: str) -> bool:
    return ":" in name


class Guest:
    """The host's end. After a failure, the next turn starts a fresh process."""

    def __init__(self, name: str, seconds: float) -> None:
        self._name = name
        self._seconds = seconds
        self._process: subprocess.Popen[bytes] | None = None

    def check(self) -> None:
        try:
            self._start()
        except Forfeit as failure:
            raise BadBot(f"cannot load {self._name}: {failure}") from None
        finally:
            self.close()

    def __call__(self, turn: Turn) -> Any:
        if self._process is None:
            self._start()
        with suppress(OSError):  # if it has died since its last move, the wait will say so
            self._pipe.send(turn)
        return self._wait(self._seconds)

    def close(self) -> None:
        if self._process:
            self._process.kill()
            self._process.wait()
            self._pipe.close()
            self._process = None

    def _start(self) -> None:
        self._pipe, far_end = Pipe()
        with far_end:
            self._process = subprocess.Popen(
                [sys.executable, "-c", _RUN, self._name, str(far_end.fileno())],
                pass_fds=[far_end.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=2,  # what a bot prints must not end up in a report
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


def _call_function(function: Any, turn: Turn) -> Any:
    moves = turn.view.legal_moves(turn.seat)
    return function(turn.view, moves, turn.feeling) if turn.feeling else function(turn.view, moves)


def _call_url(url: str, turn: Turn) -> Any:
    moves = [move.to_dict() for move in turn.view.legal_moves(turn.seat)]
    body = {"state": turn.view.to_dict(), "player": turn.seat, "moves": moves}
    if turn.feeling:
        body |= {**turn.feeling.to_dict(), "touches": turn.feeling.touches}
    request = Request(url, json.dumps(body).encode(), {"Content-Type": "application/json"})
    proxies: dict[str, str] | None = {} if _is_loopback(urlsplit(url).hostname or "") else None
    with build_opener(ProxyHandler(proxies)).open(request) as response:
        return json.loads(response.read(_MAX_ANSWER_BYTES))


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


def _is_url(name: str) -> bool:
    return name.startswith(("http://", "https://"))


def _load(name: str) -> Bot:
    if _is_url(name):
        return partial(_call_url, name)
    function = resolve_name(name)
    if not callable(function):
        raise TypeError("it is not a function")
    return partial(_call_function, function)


def _plain(value: Any) -> Any:
    """A Move, or an integer such as NumPy's, for JSON."""
    return value.to_dict() if hasattr(value, "to_dict") else index(value)


def _explain(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"[:200]


def _serve(name: str, pipe: Connection) -> None:
    def reply(answer: Any = None, failure: str = "") -> None:
        pipe.send_bytes(json.dumps([answer, failure], default=_plain).encode())

    try:
        bot = _load(name)
    except Exception as error:
        return reply(failure=_explain(error))
    reply()
    shown = _is_url(name)  # where a traceback would show only this file
    while True:
        turn = pipe.recv()
        try:
            reply(bot(turn))
        except Exception as error:
            if not shown:
                traceback.print_exc()  # once, for the bot's author
                shown = True
            reply(failure=f"crashed: {_explain(error)}")


def main() -> None:
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):  # the host has gone
        _serve(sys.argv[1], Connection(int(sys.argv[2])))
