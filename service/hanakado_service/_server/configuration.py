"""Turns the service's settings into gunicorn's options."""

import logging
from typing import Any

from gunicorn.glogging import Logger

from hanakado_service._metrics.folder import scratch_space
from hanakado_service._server import hooks
from hanakado_service._server.connections import SPARE_SHARE
from hanakado_service._server.logs import JsonHandler
from hanakado_service._server.settings import Settings

# A connection takes up to 45 KB with a small body. `_admission/memory.py` leaves room for that.
_CONNECTIONS_PER_MEGABYTE = 4


class _JsonLogger(Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        # gunicorn goes on opening and reopening its log file, but only JSON is written to it.
        files = [each for each in self.error_log.handlers if isinstance(each, logging.FileHandler)]
        for file in files:
            file.addFilter(lambda record: False)
        self.error_log.handlers = [*files, JsonHandler()]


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
        "post_worker_init": hooks.post_worker_init,
        "pre_request": hooks.pre_request,
        "on_exit": hooks.on_exit,
    }
