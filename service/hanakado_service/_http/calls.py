"""A call is one POST to the API, with its cost and its answer.

Nothing here touches Flask or gevent, so any thread may price a call or answer it.
"""

from typing import Any, NamedTuple

from hanakado_service._http.endpoints import MAX_ANSWER_BYTES, MAX_BATCH, Endpoint
from hanakado_service._http.json import parse_json
from hanakado_service._operations.costs import LIGHT_SECONDS
from hanakado_service._operations.definition import LaneName

_SECONDS_PER_BATCH = 0.005
_SECONDS_PER_BATCHED_REQUEST = 15e-6
_SECONDS_PER_BODY_BYTE = 30e-9
# One byte of JSON takes about this much memory once it is parsed, if it is all nested lists.
_MEMORY_PER_BODY_BYTE = 44
_MEMORY_PER_SINGLE_ANSWER = 1024 * 1024

_NOT_PARSED = object()


class Cost(NamedTuple):
    """The lane of a call, its expected time, and the most memory that it needs."""

    lane: LaneName
    seconds: float
    memory: int


class Call:
    """A single request for an operation. Its price and its answer share one parse of its body.

    Both raise `MalformedJson` if the body is not JSON.
    """

    def __init__(self, endpoint: Endpoint, body: bytes) -> None:
        self.size = len(body)
        self._endpoint = endpoint
        self._body = body
        self._document: Any = _NOT_PARSED

    def price(self) -> Cost | None:
        """Returns the cost of what the call asks for, or None if it is light."""
        operation, request = self._endpoint.operation, self._parsed()
        request = request if isinstance(request, dict) else {}
        lane = operation.lane_for(request)
        if lane == "batch":
            return self.price_by_size()
        seconds = _SECONDS_PER_BODY_BYTE * self.size
        if operation.cost is not None:
            seconds += operation.cost(request)
        if lane is None and seconds < LIGHT_SECONDS:
            return None
        memory = _MEMORY_PER_SINGLE_ANSWER + _MEMORY_PER_BODY_BYTE * self.size
        return Cost(lane or "batch", seconds, memory)

    def price_by_size(self) -> Cost:
        """Returns the cost of parsing the body and of plain work on it, without reading it."""
        seconds = _SECONDS_PER_BATCH + _SECONDS_PER_BODY_BYTE * self.size
        return Cost("batch", seconds, MAX_ANSWER_BYTES + _MEMORY_PER_BODY_BYTE * self.size)

    def answer(self) -> bytes:
        """Does the work and returns its answer, or raises a `Problem`."""
        try:
            return self._answer(self._parsed())
        finally:
            self.free_parsed()

    def free_parsed(self) -> None:
        """Frees the parsed body, which can take dozens of times the memory of its bytes."""
        self._document = _NOT_PARSED

    def _parsed(self) -> Any:
        if self._document is _NOT_PARSED:
            self._document = parse_json(self._body)
        return self._document

    def _answer(self, document: Any) -> bytes:
        return self._endpoint.answer_one(document)


class BatchCall(Call):
    """A batch of requests for one operation. It costs the sum of what they ask for."""

    def price(self) -> Cost:
        batch, cost_of = self._parsed(), self._endpoint.operation.cost
        requests = batch.get("requests") if isinstance(batch, dict) else None
        by_size = self.price_by_size()
        if not isinstance(requests, list) or len(requests) > MAX_BATCH:
            return by_size  # The batch will be refused.
        seconds = _SECONDS_PER_BATCHED_REQUEST * len(requests)
        if cost_of is not None:
            seconds += sum(cost_of(request) for request in requests if isinstance(request, dict))
        return by_size._replace(seconds=by_size.seconds + seconds)

    def _answer(self, document: Any) -> bytes:
        return self._endpoint.answer_batch(document)
