"""A job is the work of one request, with what a server needs to know to schedule that work."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any, NamedTuple, Protocol

from hanakado_service._http.endpoints import MAX_ANSWER_BYTES, Endpoint
from hanakado_service._http.json import parse_json
from hanakado_service._operations.definition import Lane

# A server may put its AdmissionControl under this key of the WSGI environment.
ADMISSION_CONTROL_KEY = "hanakado.admission_control"
# A longer body may take long to parse, so its job waits in the batch lane.
SMALL_BODY_BYTES = 16 * 1024
# One byte of JSON takes at most this much memory once it is parsed. Nested lists take the most.
_MEMORY_PER_BODY_BYTE = 50
# This limit keeps the number of kinds of job small, whatever number a caller sends.
_MAX_SIMULATION_BITS = 32


class Job(NamedTuple):
    """A job holds the work of one request, which has not been done yet.

    Attributes:
        run: The function that does the work, and returns the body of the answer.
        lane: The server's queue in which the job waits, or None for a quick job that runs at once.
        kind: A key that is equal for jobs of about the same duration. It is used to predict waits.
        max_bytes: The most memory that the job needs while it runs.
    """

    run: Callable[[], bytes]
    lane: Lane | None = None
    kind: Hashable = None
    max_bytes: int = 0


class AdmissionControl(Protocol):
    """A server implements this to delay or refuse requests when it is busy."""

    def check_before_reading(self) -> None:
        """Raises a `Problem` if the request can be refused before its body is read."""

    def run_job(self, job: Job) -> bytes:
        """Runs the job when its turn comes and returns its answer, or raises a `Problem`."""


def single_job(endpoint: Endpoint, body: bytes) -> Job:
    """Returns the job that answers one request to an endpoint."""

    def answer() -> bytes:
        return endpoint.answer_one(parse_json(body))

    lane = endpoint.operation.lane
    if lane == "batch" or len(body) > SMALL_BODY_BYTES:
        return _large_job(endpoint.path, body, answer)
    if lane is None:
        return Job(answer)
    # The body is parsed here and again when the job runs. A waiting job then holds only the body's
    # bytes, which the server counts against its memory limit.
    kind = (endpoint.path, len(body).bit_length(), _simulation_bits(parse_json(body)))
    return Job(answer, lane, kind)


def batch_job(endpoint: Endpoint, body: bytes) -> Job:
    """Returns the job that answers a batch of requests to an endpoint."""
    return _large_job(f"{endpoint.path}/batch", body, partial(endpoint.answer_batch, body))


def _large_job(path: str, body: bytes, answer: Callable[[], bytes]) -> Job:
    kind = (path, len(body).bit_length())
    max_bytes = MAX_ANSWER_BYTES + _MEMORY_PER_BODY_BYTE * len(body)
    return Job(answer, "batch", kind, max_bytes)


def _simulation_bits(request: Any) -> int | None:
    """Returns the bit length of a request's `simulations`, as a rough measure of its time."""
    simulations = request.get("simulations") if isinstance(request, dict) else None
    if not isinstance(simulations, int | float):
        return None
    return min(int(simulations).bit_length(), _MAX_SIMULATION_BITS)
