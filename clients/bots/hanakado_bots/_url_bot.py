"""Calls a user's bot behind a URL. docs/bots.md describes the protocol."""

import json
from http import HTTPStatus
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError

from hanakado import Move
from hanakado_bots._http_endpoint import HttpEndpoint
from hanakado_bots._table import Turn

# With these, the bot itself has failed at the turn. Any other bad status comes from what stands in
# front of it, such as a gateway, a check of passwords or a limit on requests.
_STATUSES_OF_A_CRASH = (
    HTTPStatus.BAD_REQUEST,
    HTTPStatus.UNPROCESSABLE_ENTITY,
    HTTPStatus.INTERNAL_SERVER_ERROR,
)


class Unreachable(Exception):
    """A turn did not get to the bot, or its answer did not get back."""


class UrlBot:
    """Sends each turn to a URL in a POST request, and reads the move from the response.

    A user's bot may take every request for a turn. That is why the end of a game is sent only to a
    bot that has asked for it.
    """

    takes_history = True

    def __init__(self, url: str) -> None:
        self._endpoint = HttpEndpoint(url)
        self._wants_game_ends = False

    def check(self) -> None:
        """Raises `OSError` if nothing listens at the URL.

        This sends no request, because a bot expects every request to be a turn.
        """
        self._endpoint.check()

    def move(self, game_id: str, turn: Turn, history: list[Move]) -> object:
        """Sends a turn to the bot, and returns the move in its response."""
        moves = [move.to_dict() for move in turn.view.legal_moves(turn.seat)]
        body = {"state": turn.view.to_dict(), "player": turn.seat, "moves": moves}
        body["history"] = [move.to_dict() for move in history]
        if turn.feeling:
            body |= {**turn.feeling.to_dict(), "touches": turn.feeling.touches}
        return json.loads(self._post(game_id, body))

    def end(self, game_id: str, turn: Turn, result: dict[str, Any]) -> None:
        """Sends the last view and the result of a game, if the bot has asked for them."""
        if not self._wants_game_ends:
            return
        body = {"state": turn.view.to_dict(), "player": turn.seat, "moves": [], "result": result}
        self._post(game_id, body)

    def _post(self, game_id: str, body: dict[str, Any]) -> bytes:
        headers = {"Content-Type": "application/json", "Hanakado-Game": game_id}
        try:
            response = self._endpoint.post(json.dumps(body).encode(), headers)
        except (OSError, HTTPException) as error:
            if isinstance(error, HTTPError) and error.code in _STATUSES_OF_A_CRASH:
                raise
            raise Unreachable(str(error)) from None
        if response.headers.get("Hanakado-Notify") == "end":
            self._wants_game_ends = True
        return response.body
