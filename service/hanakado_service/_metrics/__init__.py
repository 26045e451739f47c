"""The service's Prometheus metrics."""

from hanakado_service._metrics.registry import Counter, Gauge, Histogram, Registry

MEDIA_TYPE = "text/plain; version=0.0.4; charset=utf-8"

_REGISTRY = Registry()
share, report = _REGISTRY.share, _REGISTRY.report

REQUEST_SECONDS = Histogram(
    _REGISTRY,
    "hanakado_request_duration_seconds",
    "Time from a request's headers to its answer.",
    "route",
    "status",
    bounds=(0.00025, 0.001, 0.005, 0.025, 0.1, 0.5, 2.5),
)
WAIT_SECONDS = Histogram(
    _REGISTRY,
    "hanakado_wait_seconds",
    "Time that expensive requests waited for their turn.",
    "lane",
    bounds=(0.001, 0.025, 0.1, 0.5, 1, 2.5, 5, 10),
)
SHED = Counter(_REGISTRY, "hanakado_shed", "Requests refused with a 503, by cause.", "cause")
LOG_LINES_DROPPED = Counter(
    _REGISTRY, "hanakado_log_lines_dropped", "Log lines that could not be written."
)
WAITING = Gauge(_REGISTRY, "hanakado_waiting", "Requests that are waiting for their turn.", "lane")
HELD_BYTES = Gauge(
    _REGISTRY, "hanakado_held_bytes", "Bytes reserved for bodies, running work and answers."
)
CONNECTIONS = Gauge(_REGISTRY, "hanakado_connections", "Open connections.")
