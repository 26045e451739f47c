"""Runs the application under gunicorn."""

import os
import shutil
import tempfile
from pathlib import Path
from pkgutil import resolve_name
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger

from hanakado_service._server.logs import JsonHandler
from hanakado_service._server.settings import Settings

KEEPALIVE_SECONDS = 5  # also all the time that a client gets for its headers


class _JsonLogger(Logger):  # type: ignore[misc]
    def setup(self, cfg: Any) -> None:
        super().setup(cfg)
        self.error_log.handlers = [JsonHandler()]


class _Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings, builder: str, scratch: str) -> None:
        self.settings = settings
        self._builder = builder
        self._scratch = scratch
        super().__init__()

    def load_config(self) -> None:
        host, port = self.settings.host, self.settings.port
        options = {
            "bind": f"[{host}]:{port}" if ":" in host else f"{host}:{port}",
            "workers": self.settings.workers,
            "worker_class": "hanakado_service._server.worker.Worker",
            "http_parser": "fast",
            "sendfile": False,  # it would overtake the head, which the worker holds back
            "keepalive": KEEPALIVE_SECONDS,
            "graceful_timeout": self.settings.graceful_timeout,
            "worker_tmp_dir": self._scratch,
            "control_socket_disable": True,
            "when_ready": _announce,
            "child_exit": self._forget_gauges,
            "loglevel": self.settings.log_level,
            "logger_class": _JsonLogger,
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def _forget_gauges(self, arbiter: Any, worker: Any) -> None:
        for file in Path(self._scratch).glob(f"gauge_live*_{worker.pid}.db"):
            file.unlink()

    def load(self) -> Any:
        return resolve_name(self._builder)(self.settings)


def _announce(arbiter: Any) -> None:
    print(f"Hanakado is serving at {arbiter.LISTENERS[0]}", flush=True)


def serve(
    settings: Settings, builder: str = "hanakado_service._server.observer:observed_app"
) -> None:
    """Serves until a signal says to stop. Each worker imports `builder` after gevent's patching."""
    # Workers share their metrics through files. In memory, these work on a read-only root too.
    in_memory = Path("/dev/shm")
    scratch = tempfile.mkdtemp(
        prefix="hanakado-", dir=in_memory if os.access(in_memory, os.W_OK) else None
    )
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = scratch
    master = os.getpid()
    try:
        _Server(settings, builder, scratch).run()
    finally:
        if os.getpid() == master:  # a worker that exits unwinds through here too
            shutil.rmtree(scratch, ignore_errors=True)
