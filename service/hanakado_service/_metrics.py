"""This module defines the Prometheus metrics. Importing it creates them."""

from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
from prometheus_client.multiprocess import MultiProcessCollector

from hanakado_service import _metrics_folder as metrics_folder

MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8"

_REGISTRY = CollectorRegistry()


def _gauge(name: str, about: str, *labels: str) -> Gauge:
    """Returns a gauge that is summed over the workers that are alive."""
    return Gauge(name, about, labels, registry=_REGISTRY, multiprocess_mode="livesum")


_REQUEST_SECONDS = Histogram(
    "hanakado_request_duration_seconds",
    "Time from a request's headers to its answer.",
    ("route", "status"),
    buckets=(0.00025, 0.001, 0.005, 0.025, 0.1, 0.5, 2.5),
    registry=_REGISTRY,
)
WAIT_SECONDS = Histogram(
    "hanakado_wait_seconds",
    "Time that expensive requests waited for their turn.",
    ("lane",),
    buckets=(0.001, 0.025, 0.1, 0.5, 1, 2.5, 5, 10),
    registry=_REGISTRY,
)
SHED = Counter(
    "hanakado_shed", "Requests refused with a 503, by cause.", ("cause",), registry=_REGISTRY
)
LOG_LINES_DROPPED = Counter(
    "hanakado_log_lines_dropped", "Log lines that could not be written.", registry=_REGISTRY
)
WAITING = _gauge("hanakado_waiting", "Requests that are waiting for their turn.", "lane")
HELD_BYTES = _gauge("hanakado_held_bytes", "Bytes reserved for bodies, running work and answers.")
CONNECTIONS = _gauge("hanakado_connections", "Open connections.")

_request_seconds_by_labels: dict[tuple[str, int], Histogram] = {}


def count_request(route: str, status: int, seconds: float) -> None:
    """Adds a request to the metrics. `route` must be one of a fixed few, never a caller's text."""
    labels = (route, status)
    if labels not in _request_seconds_by_labels:
        # New labels make the worker's file grow. If its file system is full, that kills the worker.
        folder = metrics_folder.in_use()
        if folder and not metrics_folder.has_free_space(folder.parent):
            return
        _request_seconds_by_labels[labels] = _REQUEST_SECONDS.labels(*labels)
    _request_seconds_by_labels[labels].observe(seconds)


def report() -> bytes:
    """Returns the metrics of all workers, or of this process alone if they share no folder."""
    folder = metrics_folder.in_use()
    if folder is None or not folder.is_dir():
        return generate_latest(_REGISTRY)
    metrics_folder.forget_gauges_of_dead_workers(folder)
    all_workers = CollectorRegistry()
    MultiProcessCollector(all_workers)
    return generate_latest(all_workers)
