"""The refusals of a server that is overloaded."""

from hanakado_service import _metrics as metrics
from hanakado_service._http.problems import Problem

_DETAIL_BY_CAUSE = {
    "wait": "the server cannot start this soon",
    "bytes": "the server has no memory free for this request",
    "connections": "the server has too many requests in progress",
    "abandoned": "the client closed its side of the connection while the request was waiting",
}

for _cause in _DETAIL_BY_CAUSE:
    metrics.SHED.start_at_zero(_cause)


def shed(cause: str, retry_after: float = 1) -> Problem:
    """Counts a request as refused for this cause, and returns the 503 that refuses it."""
    metrics.SHED.add(1, cause)
    problem = Problem.overloaded(_DETAIL_BY_CAUSE[cause], retry_after)
    if cause == "abandoned":
        # The server is not at fault, so this must not look like overload in logs and metrics.
        problem.logged_as = (499, "abandoned")
    return problem
