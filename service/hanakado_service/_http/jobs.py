"""A request's work, and what a server needs to know to make room for it."""

import gc
from collections.abc import Callable, Hashable
from functools import partial
from typing import NamedTuple, Protocol

from hanakado_service._http.endpoints import MAX_ANSWER_BYTES, Endpoint
from hanakado_service._http.json import parse_json
from hanakado_service._operations.definition import Lane

GATE = "hanakado.gate"  # where a server leaves its Gate, in the WSGI environment
LIGHT_BYTES = 16 * 1024  # a longer body may take long to parse
_PARSED_BYTES_A_BYTE = 50  # at worst, for nested lists


class Job(NamedTuple):
    run: Callable[[], bytes]
    lane: Lane | None = None  # None for light work
    kind: Hashable = None  # jobs of a kind take about as long
    room: int = 0  # the most bytes that it may need


class Gate(Protocol):
    """Either method may raise a Problem."""

    def check_before_reading(self) -> None: ...
    def run_job(self, job: Job) -> bytes: ...


def single_job(endpoint: Endpoint, body: bytes) -> Job:
    def answer() -> bytes:
        return endpoint.answer_one(parse_json(body))

    lane = endpoint.operation.lane
    if lane == "batch" or len(body) > LIGHT_BYTES:
        return _big_job(endpoint.path, body, answer)
    if lane is None:
        return Job(answer)
    request = parse_json(body)
    budget = request.get("simulations") if isinstance(request, dict) else None
    effort = min(int(budget).bit_length(), 32) if isinstance(budget, int | float) else None
    kind = endpoint.path, len(body).bit_length(), effort
    return Job(answer, lane, kind)  # it waits as bytes, which are counted


def batch_job(endpoint: Endpoint, body: bytes) -> Job:
    return _big_job(f"{endpoint.path}/batch", body, partial(endpoint.answer_batch, body))


def _big_job(path: str, body: bytes, answer: Callable[[], bytes]) -> Job:
    room = MAX_ANSWER_BYTES + _PARSED_BYTES_A_BYTE * len(body)
    return Job(partial(_uncollected, answer), "batch", (path, len(body).bit_length()), room)


def _uncollected(answer: Callable[[], bytes]) -> bytes:
    # Parsed JSON has no cycles, and looking for them again and again doubles a big request's time.
    collecting = gc.isenabled()
    gc.disable()
    try:
        return answer()
    finally:
        if collecting:
            gc.enable()
