"""HTTP: kept connections, timeouts, retries, and batches cut to the server's limits."""

import json
from collections.abc import Iterable, Iterator
from contextlib import suppress
from ipaddress import ip_address
from operator import index
from typing import Any
from urllib.parse import urlsplit

import requests
from requests.adapters import HTTPAdapter
from urllib3 import Retry
from urllib3.exceptions import InvalidHeader

from hanakado_client._errors import ApiError, ConnectionFailed
from hanakado_client.types import Problem

_LONGEST_PAUSE = 30.0
_BATCH_REQUESTS = 1000
_BATCH_BYTES = 2_000_000  # with room for the envelope, under 2 MiB


class Transport:
    def __init__(self, url: str, timeout: float, retries: int, backoff: float) -> None:
        if not url.startswith(("http://", "https://")):
            raise ValueError(f"the URL must start with http:// or https://, not {url!r}")
        if retries < 0:
            raise ValueError(f"retries cannot be negative, as {retries} is")
        self._url = url.rstrip("/")
        self._timeout = timeout
        self._retries = retries
        retry = _Retry(
            retries,
            other=0,
            allowed_methods=None,  # a POST is safe to retry too, since the server keeps nothing
            status_forcelist=(429, 502, 503),
            raise_on_status=False,
            backoff_factor=backoff / 2,
            backoff_jitter=backoff,
            backoff_max=_LONGEST_PAUSE,
        )
        self._session = requests.Session()
        self._session.mount(f"{urlsplit(url).scheme}://", HTTPAdapter(max_retries=retry))
        self._session.headers["Content-Type"] = "application/json"
        host = urlsplit(url).hostname or ""
        self._proxies = {"no_proxy": host} if _is_loopback(host) else {}

    def close(self) -> None:
        self._session.close()

    def get(self, path: str) -> Any:
        return self._send("GET", path, None)

    def post(self, path: str, body: object) -> Any:
        return self._send("POST", path, _encode(body))

    def post_batch(self, path: str, bodies: Iterable[object]) -> list[Any]:
        """Each request's answer, or an ApiError in its place."""
        batches = _split(map(_encode, bodies))
        return [answer for batch in batches for answer in self._send_batch(path, batch)]

    def _send_batch(self, path: str, bodies: list[str]) -> list[Any]:
        try:
            results = self._send("POST", path, f'{{"requests":[{",".join(bodies)}]}}')["results"]
        except ApiError as error:
            if error.code not in ("malformed_json", "too_large"):
                raise
            if len(bodies) == 1:
                return [error]
            # One body, with a NaN say, has spoilt the lot. Halving finds it.
            half = len(bodies) // 2
            return self._send_batch(path, bodies[:half]) + self._send_batch(path, bodies[half:])
        return [item["result"] if "result" in item else ApiError(item["error"]) for item in results]

    def _send(self, method: str, path: str, body: str | None) -> Any:
        url, cuts_left = self._url + path, self._retries
        while True:
            try:
                response = self._session.request(
                    method,
                    url,
                    data=body,
                    timeout=self._timeout,
                    proxies=dict(self._proxies),
                    stream=True,
                )
            except (requests.ConnectionError, requests.Timeout) as error:
                raise ConnectionFailed(f"no answer from {url}: {error}") from error
            try:
                return _read(response)
            except (requests.ConnectionError, requests.exceptions.ChunkedEncodingError) as error:
                cuts_left -= 1  # urllib3 never retries an answer that has begun
                if cuts_left < 0:
                    raise ConnectionFailed(f"no whole answer from {url}: {error}") from error


class _Retry(Retry):
    def parse_retry_after(self, retry_after: str) -> float:
        try:
            return min(super().parse_retry_after(retry_after), _LONGEST_PAUSE)
        except InvalidHeader:
            return 0


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ip_address(host).is_loopback
    return host == "localhost"


def _encode(body: object) -> str:
    return json.dumps(body, default=_plain)


def _plain(value: Any) -> Any:
    """NumPy's arrays and scalars, and whatever else stands for an integer."""
    return value.tolist() if hasattr(value, "tolist") else index(value)


def _split(bodies: Iterable[str]) -> Iterator[list[str]]:
    batch: list[str] = []
    size = 0
    for body in bodies:
        if batch and (len(batch) == _BATCH_REQUESTS or size + len(body) > _BATCH_BYTES):
            yield batch
            batch, size = [], 0
        batch.append(body)
        size += len(body)
    if batch:
        yield batch


def _read(response: requests.Response) -> Any:
    content = response.content  # all of it, which frees the connection
    media_type = response.headers.get("Content-Type", "").partition(";")[0]
    request_id = response.headers.get("X-Request-ID")
    with suppress(ValueError, KeyError):  # then something other than Hanakado has answered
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
