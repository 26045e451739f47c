"""This module says what a request will cost, before any of its work is done."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from hanakado_service._http.body import Body
from hanakado_service._http.endpoints import ENDPOINTS, MAX_ANSWER_BYTES
from hanakado_service._http.json import MalformedJson
from hanakado_service._operations.definition import LaneName, Operation

# A body up to this size is quick to parse, and small enough for every connection to hold one.
SMALL_BODY_BYTES = 16 * 1024
# A request that is expected to take less than this does not wait in a lane.
_LIGHT_SECONDS = 0.001

_SECONDS_PER_BATCH = 0.005
_SECONDS_PER_BODY_BYTE = 30e-9
# One byte of JSON takes about this much memory once it is parsed, if it is all nested lists.
_MEMORY_PER_BODY_BYTE = 44
_MEMORY_PER_SINGLE_REQUEST = 1024 * 1024


class Cost(NamedTuple):
    """A Cost has the lane of a request, its expected time, and the most memory that it needs."""

    lane: LaneName
    seconds: float
    memory: int


# It takes a request's body. It returns None for a light request, which runs at once.
PriceFunction = Callable[[Body], Cost | None]


def price_functions() -> dict[str, PriceFunction]:
    """Returns the price function of each path that takes a POST."""
    functions: dict[str, PriceFunction] = {}
    for endpoint in ENDPOINTS:
        functions[endpoint.path] = partial(_price_single_request, endpoint.operation)
        if endpoint.operation.batched:
            functions[endpoint.batch_path] = _price_by_size
    return functions


def _price_single_request(operation: Operation, body: Body) -> Cost | None:
    if operation.lane == "batch" or len(body.text) > SMALL_BODY_BYTES:
        return _price_by_size(body)
    if operation.cost is None:
        return None
    try:
        request = body.parsed()
    except MalformedJson:
        return None  # The application will refuse it just as quickly.
    request = request if isinstance(request, dict) else {}
    seconds, lane = operation.cost(request), operation.lane_for(request)
    if lane is None and seconds < _LIGHT_SECONDS:
        return None
    return Cost(lane or "batch", seconds, _MEMORY_PER_SINGLE_REQUEST)


def _price_by_size(body: Body) -> Cost:
    """Prices a body without parsing it, because parsing is a large part of its work."""
    seconds = _SECONDS_PER_BATCH + _SECONDS_PER_BODY_BYTE * len(body.text)
    return Cost("batch", seconds, MAX_ANSWER_BYTES + _MEMORY_PER_BODY_BYTE * len(body.text))
