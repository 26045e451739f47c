"""Sends the client's HTTP requests.

It keeps connections open, retries failed calls, and splits batches to fit the server's limits.
"""

import json
import operator
from collections.abc import Iterable, Iterator
from contextlib import suppress
from email.utils import mktime_tz, parsedate_tz
from ipaddress import ip_address
from random import SystemRandom
from time import sleep, time
from typing import Any
from urllib.parse import SplitResult, unquote, urlsplit

import requests

from hanakado_client._errors import ApiError, ConnectionFailed
from hanakado_client.types import Problem

_MAX_PAUSE_SECONDS = 30.0
_RETRIED_STATUSES = (429, 502, 503)
_NO_WHOLE_ANSWER = (
    requests.ConnectionError,
    requests.Timeout,
    requests.TooManyRedirects,
    requests.exceptions.ChunkedEncodingError,
)
# These would only happen again.
_LASTING_FAILURES = (requests.exceptions.SSLError, requests.TooManyRedirects)
# A program may seed the `random` module, and then all its copies would retry at the same moments.
_JITTER = SystemRandom()
_MAX_BATCH_REQUESTS = 1000
# The server's limit is 2 MiB. The difference is left for the commas and the enclosing object.
_MAX_BATCH_BYTES = 2_000_000


class Transport:
    """A transport sends requests to one server. `Client` describes its arguments.

    Each call raises `ApiError` if the server refuses it, and `ConnectionFailed` if no answer comes.
    """

    def __init__(self, url: str, timeout: float, retries: int, backoff: float) -> None:
        url_parts = _split_url(url)
        if retries < 0:
            raise ValueError(f"retries cannot be negative, as {retries} is")
        # Errors quote this URL, so it must not have the user's name and password.
        address = url_parts.netloc.rpartition("@")[2]
        self._url = url_parts._replace(netloc=address).geturl().rstrip("/")
        self._timeout = timeout
        self._retries = retries
        self._backoff = backoff
        self._session = requests.Session()
        self._session.headers["Content-Type"] = "application/json"
        self._session.hooks["response"].append(_keep_the_request_in_a_redirect)
        if url_parts.password is not None:
            self._session.auth = (unquote(url_parts.username or ""), unquote(url_parts.password))
        # A proxy that is set in the environment could not reach a server on this machine.
        host = url_parts.hostname or ""
        self._proxies = {"no_proxy": host} if _is_loopback(host) else {}

    def close(self) -> None:
        """Closes the connections that are being kept open."""
        self._session.close()

    def get(self, path: str) -> Any:
        """Sends a GET request, and returns the parsed answer."""
        return self._send("GET", path, None)

    def post(self, path: str, body: object) -> Any:
        """Sends a body as JSON, and returns the parsed answer. A picture is returned as text."""
        return self._send("POST", path, _encode(body))

    def post_batch(self, path: str, bodies: Iterable[object]) -> list[Any]:
        """Sends any number of requests to a batch route, in as many calls as that takes.

        Returns the answers in the order of the requests, with an `ApiError` for each bad request.
        """
        answers = []
        for batch in _split_into_batches(map(_encode, bodies)):
            answers += self._send_batch(path, batch)
        return answers

    def _send_batch(self, path: str, bodies: list[str]) -> list[Any]:
        batch_body = '{"requests":[' + ",".join(bodies) + "]}"
        try:
            results = self._send("POST", path, batch_body)["results"]
        except ApiError as error:
            if error.code not in ("malformed_json", "too_large"):
                raise
            if len(bodies) == 1:
                return [error]
            # Either the answer would be too large, or one body (with a NaN, for example) has made
            # the whole batch invalid. Sending each half by itself solves both.
            half = len(bodies) // 2
            return self._send_batch(path, bodies[:half]) + self._send_batch(path, bodies[half:])
        return [item["result"] if "result" in item else ApiError(item["error"]) for item in results]

    def _send(self, method: str, path: str, body: str | None) -> Any:
        """Sends a request until it is answered. Even a POST is safe: the server stores nothing."""
        url = self._url + path
        retries_made = 0
        while True:
            is_last_try = retries_made >= self._retries
            try:
                response = self._session.request(
                    method,
                    url,
                    data=body,
                    timeout=self._timeout,
                    proxies=dict(self._proxies),  # requests adds to the dict that it is given.
                )
            except _NO_WHOLE_ANSWER as error:
                if is_last_try or isinstance(error, _LASTING_FAILURES):
                    raise ConnectionFailed(f"no whole answer from {url}: {error}") from error
                seconds_asked = 0.0
            else:
                if is_last_try or response.status_code not in _RETRIED_STATUSES:
                    return _read_answer(response)
                seconds_asked = _seconds_asked_for(response)
            self._pause(retries_made, seconds_asked)
            retries_made += 1

    def _pause(self, retries_made: int, seconds_asked: float) -> None:
        """Waits before a retry. Clients that were refused together must not come back together."""
        if seconds_asked > 0:
            seconds = seconds_asked
        elif retries_made:
            seconds = self._backoff * 2 ** min(retries_made - 1, 32)
        else:
            return  # The usual cause is a connection that the server has just closed.
        sleep(min(seconds, _MAX_PAUSE_SECONDS) * _JITTER.uniform(1, 1.5))


def _split_url(url: str) -> SplitResult:
    """Returns the parts of a server's URL, or raises a ValueError that does not quote it."""
    if not url.startswith(("http://", "https://")):
        raise ValueError("the URL must start with http:// or https://")
    with suppress(ValueError):
        parts = urlsplit(url)
        if parts.hostname and parts.port != 0:  # Reading the port checks it.
            return parts
    raise ValueError("the URL has no valid host and port; a password in it must be percent-encoded")


def _keep_the_request_in_a_redirect(response: requests.Response, **options: object) -> None:
    """Makes requests follow a 301 or a 302 as it does a 307, with the same method and body."""
    if response.is_redirect and response.status_code in (301, 302):
        response.status_code = 307


def _seconds_asked_for(response: requests.Response) -> float:
    """Returns the pause in a Retry-After header, or 0 if there is none that can be read."""
    header = response.headers.get("Retry-After", "").strip()
    if header.isdecimal():
        return float(header)
    with suppress(ValueError, OverflowError):
        if date := parsedate_tz(header):
            return mktime_tz(date) - time()
    return 0


def _is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host == "localhost"


def _encode(body: object) -> str:
    return json.dumps(body, default=_to_builtin_type)


def _to_builtin_type(value: Any) -> Any:
    """Converts a NumPy array or scalar, or any other kind of integer, so that JSON can hold it."""
    if hasattr(value, "tolist"):
        return value.tolist()
    return operator.index(value)


def _split_into_batches(bodies: Iterable[str]) -> Iterator[list[str]]:
    """Groups encoded requests into batches that are within the server's limits."""
    batch: list[str] = []
    batch_bytes = 0  # `_encode` writes only ASCII, so each character is one byte.
    for body in bodies:
        is_full = len(batch) == _MAX_BATCH_REQUESTS or batch_bytes + len(body) > _MAX_BATCH_BYTES
        if batch and is_full:
            yield batch
            batch = []
            batch_bytes = 0
        batch.append(body)
        batch_bytes += len(body)
    if batch:
        yield batch


def _read_answer(response: requests.Response) -> Any:
    """Returns the answer in a response, or raises `ApiError` if the response is anything else."""
    media_type = response.headers.get("Content-Type", "").partition(";")[0]
    request_id = response.headers.get("X-Request-ID")
    # If the body cannot be read as its media type says, it did not come from Hanakado.
    with suppress(ValueError, KeyError):
        if response.ok and media_type == "image/svg+xml":
            return response.content.decode()
        if response.ok and media_type == "application/json":
            return response.json()
        if media_type == "application/problem+json":
            raise ApiError(response.json(), request_id)
    problem: Problem = {
        "type": "about:blank",
        "title": response.reason,
        "status": response.status_code,
        "code": "unexpected_response",
        "detail": f"{response.url} answered {response.status_code}, and not as Hanakado does",
    }
    raise ApiError(problem, request_id)
