"""Prometheus metrics, summed over all workers."""

import os
from functools import cache

from prometheus_client import CollectorRegistry, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8"

_REGISTRY = CollectorRegistry()
_DURATION = Histogram(
    "hanakado_request_duration_seconds",
    "Time from a request's headers to its answer.",
    ("route", "status"),
    buckets=(0.00025, 0.001, 0.005, 0.025, 0.1, 0.5, 2.5),
    registry=_REGISTRY,
)


@cache
def duration(route: str, status: int) -> Histogram:
    """`route` must be one of a fixed few, never a caller's text."""
    return _DURATION.labels(route, status)


def report() -> bytes:
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(_REGISTRY)
    all_workers = CollectorRegistry()
    MultiProcessCollector(all_workers)
    return generate_latest(all_workers)
