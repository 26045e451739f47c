"""HTTP: kept connections, timeouts, retries, and batches cut to the server's limits."""

import json
import random
import time
from collections.abc import Iterable, Iterator
from contextlib import suppress
from operator import index
from typing import Any

import requests

from hanakado_client._errors import ApiError, ConnectionFailed
from hanakado_client.types import Problem

_PASSING_STATUSES = (429, 502, 503)
_PASSING_FAULTS = (
    requests.ConnectionError,
    requests.Timeout,
    requests.exceptions.ChunkedEncodingError,  # an answer cut short, which urllib3 never retries
)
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
        self._backoff = backoff
        self._session = requests.Session()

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
        """Every call is safe to retry, since the server keeps nothing."""
        url, headers = self._url + path, {"Content-Type": "application/json"}
        for attempt in range(self._retries + 1):
            is_last = attempt == self._retries
            pause = self._backoff * 2**attempt * random.uniform(0.5, 1)
            try:
                response = self._session.request(
                    method, url, data=body, headers=headers, timeout=self._timeout
                )
            except _PASSING_FAULTS as error:
                if is_last:
                    raise ConnectionFailed(f"no answer from {url}: {error}") from error
            else:
                if is_last or response.status_code not in _PASSING_STATUSES:
                    break
                asked = response.headers.get("Retry-After", "")
                pause = max(pause, int(asked) if asked.isdecimal() else 0)
            time.sleep(min(pause, _LONGEST_PAUSE))
        return _read(response)


def _encode(body: object) -> str:
    return json.dumps(body, default=index)  # for NumPy's integers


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
    media_type = response.headers.get("Content-Type", "").partition(";")[0]
    request_id = response.headers.get("X-Request-ID")
    with suppress(ValueError, KeyError):  # then something other than Hanakado has answered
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
