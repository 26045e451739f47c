"""This module calls a user's bot behind a URL. docs/bots.md describes the protocol."""

import json
import socket
from ipaddress import ip_address
from typing import Any
from urllib.parse import SplitResult, urlsplit
from urllib.request import ProxyHandler, Request, build_opener, getproxies, proxy_bypass

from hanakado_bots._table import Turn

_MAX_RESPONSE_BYTES = 65_536
_SECONDS_TO_CONNECT = 10
_DEFAULT_PORTS = {"http": 80, "https": 443}


def is_url(name: str) -> bool:
    """Returns whether a bot's name is a URL."""
    return name.startswith(("http://", "https://"))


class UrlBot:
    """This bot sends each turn to a URL in a POST request, and reads the move from the response.

    A user's bot may refuse a field or a request that it does not know. That is why the game's id
    goes in a header, and why the end of a game is sent only to a bot that has asked for it.
    """

    def __init__(self, url: str) -> None:
        self._url = url
        self._url_parts = urlsplit(url)
        self._uses_proxy = _needs_proxy(self._url_parts)
        # Given None, the handler takes its proxies from the environment.
        self._opener = build_opener(ProxyHandler(None if self._uses_proxy else {}))
        self._wants_game_ends = False

    def check(self) -> None:
        """Raises `OSError` if nothing listens at the URL.

        This only opens a connection, because a bot expects every request to be a turn. A bot behind
        a proxy cannot be reached without a request, so it is not checked.
        """
        if self._uses_proxy:
            return
        port = self._url_parts.port or _DEFAULT_PORTS[self._url_parts.scheme]
        socket.create_connection((self._url_parts.hostname, port), _SECONDS_TO_CONNECT).close()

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
        request = Request(self._url, json.dumps(body).encode(), headers)
        with self._opener.open(request) as response:
            if response.headers.get("Hanakado-Notify") == "end":
                self._wants_game_ends = True
            return bytes(response.read(_MAX_RESPONSE_BYTES))


def _needs_proxy(url_parts: SplitResult) -> bool:
    """Returns whether the environment names a proxy for a URL. A loopback host never needs one."""
    host = url_parts.hostname or ""
    if _is_loopback(host):
        return False
    return url_parts.scheme in getproxies() and not proxy_bypass(host)


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
