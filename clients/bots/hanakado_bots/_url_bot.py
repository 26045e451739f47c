"""A user's bot behind a URL."""

import json
import socket
from contextlib import suppress
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener, getproxies, proxy_bypass

from hanakado_bots._table import Turn

_MAX_ANSWER_BYTES = 65_536
_SECONDS_TO_CONNECT = 10


def is_url(name: str) -> bool:
    return name.startswith(("http://", "https://"))


class UrlBot:
    """What came later travels in headers, or only when asked for, so that older bots still work."""

    def __init__(self, url: str) -> None:
        self._url, self._place = url, urlsplit(url)
        host = self._place.hostname or ""
        self._is_direct = (
            _is_loopback(host) or self._place.scheme not in getproxies() or proxy_bypass(host)
        )
        self._opener = build_opener(ProxyHandler({} if self._is_direct else None))
        self._wants_ends = False

    def check(self) -> None:
        """Raises OSError if nothing listens. It sends nothing, since a bot expects only turns."""
        if self._is_direct:
            port = self._place.port or (443 if self._place.scheme == "https" else 80)
            socket.create_connection((self._place.hostname, port), _SECONDS_TO_CONNECT).close()

    def move(self, game_id: str, turn: Turn) -> Any:
        moves = [move.to_dict() for move in turn.view.legal_moves(turn.seat)]
        body = {"state": turn.view.to_dict(), "player": turn.seat, "moves": moves}
        if turn.feeling:
            body |= {**turn.feeling.to_dict(), "touches": turn.feeling.touches}
        return json.loads(self._post(game_id, body))

    def end(self, game_id: str, turn: Turn, result: dict[str, Any]) -> None:
        if self._wants_ends:
            body = {"state": turn.view.to_dict(), "player": turn.seat, "moves": []}
            self._post(game_id, {**body, "result": result})

    def _post(self, game_id: str, body: dict[str, Any]) -> bytes:
        headers = {"Content-Type": "application/json", "Hanakado-Game": game_id}
        with self._opener.open(Request(self._url, json.dumps(body).encode(), headers)) as response:
            self._wants_ends |= response.headers.get("Hanakado-Notify") == "end"
            return bytes(response.read(_MAX_ANSWER_BYTES))


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"
