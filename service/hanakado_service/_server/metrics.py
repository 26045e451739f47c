"""Prometheus metrics, summed over all workers."""

import os
from functools import cache

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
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
WAIT = Histogram(
    "hanakado_wait_seconds",
    "Time that searches and batches waited for their turn.",
    ("lane",),
    buckets=(0.001, 0.025, 0.1, 0.5, 1, 2.5, 5, 10),
    registry=_REGISTRY,
)
SHED = Counter("hanakado_shed", "Requests given up, by cause.", ("cause",), registry=_REGISTRY)
LINES_DROPPED = Counter("hanakado_log_lines_dropped", "Lines nobody read.", registry=_REGISTRY)


def _gauge(name: str, about: str, *labels: str) -> Gauge:
    return Gauge(name, about, labels, registry=_REGISTRY, multiprocess_mode="livesum")


WAITING = _gauge("hanakado_waiting", "Requests that wait for their turn.", "lane")
HELD = _gauge("hanakado_held_bytes", "Bytes of bodies and answers, and room kept for a batch.")
CONNECTIONS = _gauge("hanakado_connections", "Open connections.")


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
