"""This module sends the client's HTTP requests.

It keeps connections open, retries failed calls, and splits batches to fit the server's limits.
"""

import json
import operator
from collections.abc import Iterable, Iterator
from contextlib import suppress
from ipaddress import ip_address
from typing import Any
from urllib.parse import urlsplit

import requests
from requests.adapters import HTTPAdapter
from urllib3 import Retry
from urllib3.exceptions import InvalidHeader

from hanakado_client._errors import ApiError, ConnectionFailed
from hanakado_client.types import Problem

_MAX_PAUSE_SECONDS = 30.0
_RETRIED_STATUSES = (429, 502, 503)
_MAX_BATCH_REQUESTS = 1000
# The server's limit is 2 MiB. The difference is left for the commas and the enclosing object.
_MAX_BATCH_BYTES = 2_000_000


class Transport:
    """A transport sends requests to one server. `Client` describes its arguments.

    Each call raises `ApiError` if the server refuses it, and `ConnectionFailed` if no answer comes.
    """

    def __init__(self, url: str, timeout: float, retries: int, backoff: float) -> None:
        if not url.startswith(("http://", "https://")):
            raise ValueError(f"the URL must start with http:// or https://, not {url!r}")
        if retries < 0:
            raise ValueError(f"retries cannot be negative, as {retries} is")
        self._url = url.rstrip("/")
        self._timeout = timeout
        self._retries = retries
        retry = _CappedRetry(
            total=retries,
            other=0,  # Other errors, such as a bad certificate, would only happen again.
            allowed_methods=None,  # A POST is safe to retry too, because the server stores nothing.
            status_forcelist=_RETRIED_STATUSES,
            raise_on_status=False,
            backoff_factor=backoff / 2,  # urllib3's first pause is twice this factor.
            backoff_jitter=backoff,
            backoff_max=_MAX_PAUSE_SECONDS,
        )
        url_parts = urlsplit(url)
        self._session = requests.Session()
        self._session.mount(f"{url_parts.scheme}://", HTTPAdapter(max_retries=retry))
        self._session.headers["Content-Type"] = "application/json"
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
        url = self._url + path
        # urllib3 retries only until an answer begins. This loop retries an incomplete answer.
        retries_left = self._retries
        while True:
            try:
                response = self._session.request(
                    method,
                    url,
                    data=body,
                    timeout=self._timeout,
                    proxies=dict(self._proxies),  # requests adds to the dict that it is given.
                    stream=True,
                )
            except (requests.ConnectionError, requests.Timeout) as error:
                raise ConnectionFailed(f"no answer from {url}: {error}") from error
            try:
                return _read_answer(response)
            except (requests.ConnectionError, requests.exceptions.ChunkedEncodingError) as error:
                if retries_left <= 0:
                    raise ConnectionFailed(f"no whole answer from {url}: {error}") from error
                retries_left -= 1


class _CappedRetry(Retry):
    """This retry policy limits the pause that Retry-After asks for, and ignores a bad header."""

    def parse_retry_after(self, retry_after: str) -> float:
        try:
            return min(super().parse_retry_after(retry_after), _MAX_PAUSE_SECONDS)
        except InvalidHeader:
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
    content = response.content  # Reading the whole body frees the connection for the next call.
    media_type = response.headers.get("Content-Type", "").partition(";")[0]
    request_id = response.headers.get("X-Request-ID")
    # If the body cannot be read as its media type says, it did not come from Hanakado.
    with suppress(ValueError, KeyError):
        if response.ok and media_type == "image/svg+xml":
            return content.decode()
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
