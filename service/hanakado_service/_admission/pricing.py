"""This module says what a request will cost, before any of its work is done."""

import re
from collections.abc import Callable
from functools import partial
from itertools import islice
from typing import Any, NamedTuple

from hanakado_service._http.body import Body
from hanakado_service._http.endpoints import ENDPOINTS, MAX_ANSWER_BYTES, MAX_BATCH
from hanakado_service._http.json import MalformedJson, parse_json
from hanakado_service._operations.definition import LaneName, Operation

# A body up to this size is quick to parse, and small enough for every connection to hold one.
SMALL_BODY_BYTES = 16 * 1024
# A request that is expected to take less than this does not wait in a lane.
_LIGHT_SECONDS = 0.001

# A larger batch would hold up the event loop while it is parsed, and take memory that nobody has
# reserved. Only the `include` lists of its requests are picked out of its bytes.
_PARSED_BATCH_BYTES = 128 * 1024
_INCLUDE_LIST = re.compile(rb'include"\s*+:\s*+(\[[\w\s",]{0,1000}+\])')

_SECONDS_PER_BATCH = 0.005
_SECONDS_PER_BATCHED_REQUEST = 15e-6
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
            functions[endpoint.batch_path] = partial(_price_batch, endpoint.operation)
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


def _price_batch(operation: Operation, body: Body) -> Cost:
    requests = _requests_in_batch(body)
    seconds = _SECONDS_PER_BATCHED_REQUEST * len(requests)
    if operation.cost is not None:
        seconds += sum(operation.cost(request) for request in requests if isinstance(request, dict))
    by_size = _price_by_size(body)
    return by_size._replace(seconds=by_size.seconds + seconds)


def _requests_in_batch(body: Body) -> list[Any]:
    """Returns as much of a batch's requests as is quick to find. A refused batch has none."""
    try:
        if len(body.text) > _PARSED_BATCH_BYTES:
            lists = [found[1] for found in islice(_INCLUDE_LIST.finditer(body.text), MAX_BATCH)]
            return [{"include": names} for names in parse_json(b"[%b]" % b",".join(lists))]
        batch = body.parsed()
    except MalformedJson:
        return []
    requests = batch.get("requests") if isinstance(batch, dict) else None
    return requests if isinstance(requests, list) and len(requests) <= MAX_BATCH else []


def _price_by_size(body: Body) -> Cost:
    """Prices the work that grows with a body's size, of which parsing is a large part."""
    seconds = _SECONDS_PER_BATCH + _SECONDS_PER_BODY_BYTE * len(body.text)
    return Cost("batch", seconds, MAX_ANSWER_BYTES + _MEMORY_PER_BODY_BYTE * len(body.text))
