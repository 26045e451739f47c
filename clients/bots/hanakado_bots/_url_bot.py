"""This module calls a user's bot behind a URL. docs/bots.md describes the protocol."""

import json
from typing import Any

from hanakado_bots._http_endpoint import HttpEndpoint
from hanakado_bots._table import Turn


def is_url(name: str) -> bool:
    """Returns whether a bot's name is a URL."""
    return name.startswith(("http://", "https://"))


class UrlBot:
    """This bot sends each turn to a URL in a POST request, and reads the move from the response.

    A user's bot may refuse a field or a request that it does not know. That is why the game's id
    goes in a header, and why the end of a game is sent only to a bot that has asked for it.
    """

    def __init__(self, url: str) -> None:
        self._endpoint = HttpEndpoint(url)
        self._wants_game_ends = False

    def check(self) -> None:
        """Raises `OSError` if nothing listens at the URL.

        This sends no request, because a bot expects every request to be a turn.
        """
        self._endpoint.check()

    def move(self, game_id: str, turn: Turn) -> Any:
        """Sends a turn to the bot, and returns the move in its response."""
        moves = [move.to_dict() for move in turn.view.legal_moves(turn.seat)]
        body = {"state": turn.view.to_dict(), "player": turn.seat, "moves": moves}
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
        response = self._endpoint.post(json.dumps(body).encode(), headers)
        if response.headers.get("Hanakado-Notify") == "end":
            self._wants_game_ends = True
        return response.body
