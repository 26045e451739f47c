"""This module turns the service's settings into gunicorn's options."""

from typing import Any

from gunicorn.glogging import Logger

from hanakado_service._metrics_folder import scratch_space
from hanakado_service._server import hooks
from hanakado_service._server.logs import JsonHandler
from hanakado_service._server.settings import Settings
from hanakado_service._server.worker import SPARE_SHARE

# A connection takes up to 45 KB with a small body. `_admission/memory.py` leaves room for that.
_CONNECTIONS_PER_MEGABYTE = 4


class _JsonLogger(Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        self.error_log.handlers = [JsonHandler()]


def gunicorn_options(settings: Settings) -> dict[str, Any]:
    """Returns all of gunicorn's options for these settings, except the application."""
    host = f"[{settings.host}]" if ":" in settings.host else settings.host
    connections = _CONNECTIONS_PER_MEGABYTE * settings.max_memory
    return {
        "bind": f"{host}:{settings.port}",
        "workers": settings.workers,
        "worker_class": "hanakado_service._server.worker.Worker",
        "worker_connections": round(connections / (1 - SPARE_SHARE)),
        "worker_tmp_dir": str(scratch_space()),
        "http_parser": "fast",
        "keepalive": settings.keep_alive,
        "graceful_timeout": settings.graceful_timeout,
        "control_socket_disable": True,
        "loglevel": settings.log_level,
        "logger_class": _JsonLogger,
        "on_starting": hooks.on_starting,
        "when_ready": hooks.when_ready,
        "pre_fork": hooks.pre_fork,
        "post_fork": hooks.post_fork,
        "post_worker_init": hooks.post_worker_init,
        "child_exit": hooks.child_exit,
        "on_exit": hooks.on_exit,
    }
