"""This program runs a user's bot, in the child process that `BotProcess` starts.

Its arguments are the bot's name and the file descriptor of a pipe to the parent. A request is a
pickled tuple of a method's name, `move` or `end`, and its arguments. A reply is the JSON array
`[value, error_message]`, whose message is empty on success. Replies are not pickled, so that the
parent never has to import the user's classes. The first reply says whether the bot has loaded.
"""

import json
import operator
import sys
import traceback
from contextlib import suppress
from multiprocessing.connection import Connection
from pkgutil import resolve_name
from typing import Any

from hanakado_bots._table import Turn
from hanakado_bots._url_bot import UrlBot, is_url

_MAX_ERROR_CHARACTERS = 200


class _FunctionBot:
    """This class calls a user's bot that is a Python function, named as `module:function`."""

    def __init__(self, name: str) -> None:
        self._function = resolve_name(name)
        if not callable(self._function):
            raise TypeError("it is not a function")

    def move(self, game_id: str, turn: Turn) -> Any:
        """Returns the function's move. `game_id` is there only to match `UrlBot.move`."""
        moves = turn.view.legal_moves(turn.seat)
        if turn.feeling:
            return self._function(turn.view, moves, turn.feeling)
        return self._function(turn.view, moves)


def main() -> None:
    """Loads the bot, and answers the parent's requests until the pipe closes."""
    name, pipe = sys.argv[1], Connection(int(sys.argv[2]))
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        try:
            bot = UrlBot(name) if is_url(name) else _FunctionBot(name)
        except Exception as error:
            _reply(pipe, error_message=_error_text(error))
            return
        _reply(pipe)
        _answer_requests(bot, pipe)


def _answer_requests(bot: UrlBot | _FunctionBot, pipe: Connection) -> None:
    # The bot's author is shown the first traceback only. For a bot behind a URL none is shown,
    # because it would hold none of the author's code.
    show_traceback = isinstance(bot, _FunctionBot)
    while True:
        method, *arguments = pipe.recv()
        try:
            value = getattr(bot, method)(*arguments)
            _reply(pipe, value)  # This also fails if the value cannot be written as JSON.
        except Exception as error:
            if show_traceback:
                traceback.print_exc()
                show_traceback = False
            _reply(pipe, error_message=f"crashed: {_error_text(error)}")


def _reply(pipe: Connection, value: Any = None, error_message: str = "") -> None:
    pipe.send_bytes(json.dumps([value, error_message], default=_to_json_value).encode())


def _to_json_value(value: Any) -> Any:
    """Converts a `Move`, a NumPy value or another kind of integer, or raises `TypeError`."""
    if hasattr(value, "to_dict"):
        return value.to_dict()
    if hasattr(value, "tolist"):
        return value.tolist()
    return operator.index(value)


def _error_text(error: Exception) -> str:
    return f"{type(error).__name__}: {error}"[:_MAX_ERROR_CHARACTERS]
