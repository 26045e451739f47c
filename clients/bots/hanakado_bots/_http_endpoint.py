"""Sends POST requests to one URL, over a connection that is kept open.

`urllib.request` closes the connection after every request, so this uses `http.client`.
"""

import socket
import sys
from base64 import b64encode
from email.message import Message
from http.client import HTTPConnection, HTTPResponse, HTTPSConnection, IncompleteRead
from ipaddress import ip_address
from ssl import SSLEOFError
from typing import NamedTuple
from urllib.error import HTTPError
from urllib.parse import SplitResult, unquote_to_bytes, urlsplit
from urllib.request import getproxies, proxy_bypass

_MAX_RESPONSE_BYTES = 65_536
_SECONDS_TO_CONNECT = 10


class Response(NamedTuple):
    """A response has the headers and the body with which a request succeeded."""

    headers: Message
    body: bytes


class HttpEndpoint:
    """An endpoint connects at its first request, and again whenever the server has disconnected."""

    def __init__(self, url: str) -> None:
        parts = _without_credentials(url)
        self._url = parts.geturl()
        self._headers = {"User-Agent": "hanakado", **_credentials("Authorization", urlsplit(url))}
        self._target = (parts.path or "/") + (f"?{parts.query}" if parts.query else "")
        self._proxy = _proxy_for(parts)
        if self._proxy is None:
            self._connection = _connection_to(parts, parts.scheme)
        elif parts.scheme == "https":
            self._connection = _connection_to(self._proxy, "https")
            self._connection.set_tunnel(parts.netloc, headers=_proxy_headers(self._proxy))
        else:
            self._connection = _connection_to(self._proxy, self._proxy.scheme)
            self._target = f"http://{parts.netloc}{self._target}"
            self._headers |= _proxy_headers(self._proxy)

    def check(self) -> None:
        """Raises `OSError` if nothing listens at the URL. Behind a proxy, nothing is checked."""
        if self._proxy is None:
            address = (self._connection.host, self._connection.port)
            socket.create_connection(address, _SECONDS_TO_CONNECT).close()

    def post(self, body: bytes, headers: dict[str, str]) -> Response:
        """Sends a request. This raises `HTTPError` unless the response's status is 2xx."""
        try:
            with self._send(body, headers) as response:
                response_body = response.read(_MAX_RESPONSE_BYTES)
                if response.length and len(response_body) < _MAX_RESPONSE_BYTES:
                    raise IncompleteRead(response_body, response.length)
                if not response.isclosed():  # The unread rest would pass for the next response.
                    self._connection.close()
        except Exception:
            self._connection.close()
            raise
        if not 200 <= response.status < 300:
            raise HTTPError(self._url, response.status, response.reason, response.headers, None)
        return Response(response.headers, response_body)

    def _send(self, body: bytes, headers: dict[str, str]) -> HTTPResponse:
        if self._connection.sock:
            try:
                return self._send_once(body, headers)
            except (ConnectionError, SSLEOFError):
                self._connection.close()  # A server may close an idle connection at any time.
        return self._send_once(body, headers)

    def _send_once(self, body: bytes, headers: dict[str, str]) -> HTTPResponse:
        self._connection.request("POST", self._target, body, self._headers | headers)
        if sys.platform == "linux":
            # Simple servers send a response's headers, and hold its body back until those are
            # acknowledged. On a kept connection, Linux would delay that by 40 ms for every move.
            self._connection.sock.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
        return self._connection.getresponse()


def _without_credentials(url: str) -> SplitResult:
    try:
        parts = urlsplit(url)
        _ = parts.port
    except ValueError:  # Its message may quote the password.
        raise ValueError("its host or port is invalid, or its password is not escaped") from None
    return parts._replace(netloc=parts.netloc.rpartition("@")[2])


def _connection_to(address: SplitResult, scheme: str) -> HTTPConnection:
    if not address.hostname:
        raise ValueError("the URL has no host")
    connection_class = HTTPSConnection if scheme == "https" else HTTPConnection
    return connection_class(address.hostname, address.port or connection_class.default_port)


def _proxy_for(url: SplitResult) -> SplitResult | None:
    """Returns the proxy that the environment names for a URL. A loopback host never has one."""
    host = url.hostname or ""
    proxy = getproxies().get(url.scheme)
    if not proxy or _is_loopback(host) or proxy_bypass(host):
        return None
    return urlsplit(proxy if "://" in proxy else f"http://{proxy}")


def _proxy_headers(proxy: SplitResult) -> dict[str, str]:
    return _credentials("Proxy-Authorization", proxy)


def _credentials(header: str, url: SplitResult) -> dict[str, str]:
    """Returns a header for basic authentication, if the URL has a user or a password."""
    if not (url.username or url.password):
        return {}
    credentials = unquote_to_bytes(f"{url.username}:{url.password or ''}")
    return {header: f"Basic {b64encode(credentials).decode()}"}


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"
