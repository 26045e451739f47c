"""This module has the refusals of a server that is overloaded."""

from hanakado_service import _metrics as metrics
from hanakado_service._http.problems import Problem

_DETAIL_BY_CAUSE = {
    "wait": "the server cannot start this soon",
    "bytes": "the server has no memory free for this request",
    "connections": "the server has too many requests in progress",
    "abandoned": "the client closed its side of the connection while the request was waiting",
}

# These exist from the start, because Prometheus sees no increase in a counter's first value.
_COUNTER_BY_CAUSE = {cause: metrics.SHED.labels(cause) for cause in _DETAIL_BY_CAUSE}


def shed(cause: str, retry_after: float = 1) -> Problem:
    """Counts a request as refused for this cause, and returns the 503 that refuses it."""
    _COUNTER_BY_CAUSE[cause].inc()
    problem = Problem.overloaded(_DETAIL_BY_CAUSE[cause], retry_after)
    if cause == "abandoned":
        # The server is not at fault, so this must not look like overload in logs and metrics.
        problem.logged_as = (499, "abandoned")
    return problem
