"""Runs a user's bot, in the child process that `BotProcess` starts.

Its first argument is the file descriptor of a pipe to the parent. The first request is the bot's
name, which is no argument because other users could read a password there. Every later request is a
tuple of a method's name, `move`, `end` or `files`, and its arguments.

A reply is the JSON array `[kind, value]`. Its kind is "done", or else "crashed" or "unreachable"
with a message as its value. Replies are not pickled, so that the parent never has to import the
user's classes. The reply to the name says whether the bot takes a history.
"""

import inspect
import json
import operator
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from pkgutil import resolve_name
from typing import Any

from hanakado import Move
from hanakado_bots._bot_files import BotFiles, Digests
from hanakado_bots._bot_names import is_url, shown_name
from hanakado_bots._table import Turn
from hanakado_bots._url_bot import Unreachable, UrlBot

_MAX_ERROR_CHARACTERS = 200


class _FunctionBot:
    """Calls a user's bot that is a Python function, named as `module:function`."""

    def __init__(self, name: str) -> None:
        self._files = BotFiles(name.partition(":")[0])
        self._function = resolve_name(shown_name(name))  # The name may be a misspelt URL.
        if not callable(self._function):
            raise TypeError("it is not a function")
        self.takes_history = _requires_history(self._function)

    def move(self, game_id: str, turn: Turn, history: list[Move]) -> object:
        """Returns the function's move. `game_id` is there only to match `UrlBot.move`."""
        moves = turn.view.legal_moves(turn.seat)
        feeling = [turn.feeling] if turn.feeling else []
        keywords = {"history": history} if self.takes_history else {}
        return self._function(turn.view, moves, *feeling, **keywords)

    def files(self, keep_watching: bool) -> Digests:
        """Returns the digests of the files that the bot has loaded."""
        return self._files.digests(keep_watching)


def _requires_history(function: Callable[..., object]) -> bool:
    """Tells whether `history` is a required keyword. One with a default is the bot's own."""
    try:
        parameter = inspect.signature(function).parameters["history"]
    except (KeyError, ValueError):  # A compiled function may have no signature.
        return False
    return parameter.kind is parameter.KEYWORD_ONLY and parameter.default is parameter.empty


def main() -> None:
    """Loads the bot, and answers the parent's requests until the pipe closes."""
    pipe = Connection(int(sys.argv[1]))
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        name = pipe.recv()
        try:
            bot = UrlBot(name) if is_url(name) else _FunctionBot(name)
        except Exception as error:
            _reply(pipe, "crashed", _error_text(error))
            return
        _reply(pipe, "done", bot.takes_history)
        _answer_requests(bot, pipe)


def _answer_requests(bot: UrlBot | _FunctionBot, pipe: Connection) -> None:
    # The bot's author is shown the first traceback only. For a bot behind a URL none is shown,
    # because it would hold none of the author's code.
    show_traceback = isinstance(bot, _FunctionBot)
    while True:
        method, *arguments = pipe.recv()
        try:
            value = getattr(bot, method)(*arguments)
            _reply(pipe, "done", value)  # This also fails if the value cannot be written as JSON.
        except Unreachable as error:
            _reply(pipe, "unreachable", str(error)[:_MAX_ERROR_CHARACTERS])
        except Exception as error:
            if show_traceback:
                traceback.print_exc()
                show_traceback = False
            _reply(pipe, "crashed", _error_text(error))


def _reply(pipe: Connection, kind: str, value: object) -> None:
    pipe.send_bytes(json.dumps([kind, value], default=_to_json_value).encode())


def _to_json_value(value: Any) -> Any:
    """Converts a `Move`, a NumPy value or another kind of integer, or raises `TypeError`."""
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if hasattr(value, "tolist"):
        return value.tolist()
    return operator.index(value)


def _error_text(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"[:_MAX_ERROR_CHARACTERS]
