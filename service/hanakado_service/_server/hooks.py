"""This module has gunicorn's server hooks, in the order in which gunicorn calls them.

The two whose names start with `post_` run in a worker, and the others in the master process.
"""

import gc
import os
import resource
import signal
import sys
from itertools import count
from typing import Any

from hanakado_service._metrics_folder import MetricsFolder
from hanakado_service._server.worker import Worker

_STOP_SIGNALS = {signal.SIGINT, signal.SIGQUIT, signal.SIGTERM}
_FILES_BESIDES_CONNECTIONS = 32
# A thread may keep the GIL for this long, each time that the event loop is waiting for it.
_GIL_SWITCH_SECONDS = 0.003
# With Python's default, collecting garbage takes most of the time of parsing a large body.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000

_metrics_folder = MetricsFolder()


def on_starting(server: Any) -> None:
    # gunicorn prints a RuntimeError's message, and exits.
    if server.cfg.preload_app or server.cfg.worker_class is not Worker:
        raise RuntimeError("this configuration cannot be used with --preload or --worker-class")
    try:
        _metrics_folder.prepare(server.cfg.uid, server.cfg.gid)
    except OSError as error:
        _metrics_folder.remove()
        raise RuntimeError(f"the workers cannot store their metrics: {error}") from None
    os.register_at_fork(
        after_in_parent=lambda: signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)
    )


def when_ready(server: Any) -> None:
    for listener in server.LISTENERS:
        print(f"Hanakado is serving at {listener}", flush=True)


def pre_fork(server: Any, worker: Any) -> None:
    worker.worker_connections = _raise_file_limit(server.cfg.worker_connections)
    if worker.worker_connections < server.cfg.worker_connections:
        server.log.warning(
            "The limit on open files (ulimit -n) allows a worker only %d of its %d connections",
            worker.worker_connections,
            server.cfg.worker_connections,
        )
    try:
        _metrics_folder.prepare(server.cfg.uid, server.cfg.gid)
    except OSError as error:
        worker.metrics_slot = None
        server.log.warning("The next worker will not share its metrics: %s", error)
    else:
        slots_in_use = {other.metrics_slot for other in server.WORKERS.values()}
        worker.metrics_slot = next(slot for slot in count() if slot not in slots_in_use)
    # Until a new worker has its own signal handlers, it has the master's, and would lose a signal.
    signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)


def post_fork(server: Any, worker: Any) -> None:
    _metrics_folder.use_slot(worker.metrics_slot)


def post_worker_init(worker: Any) -> None:
    sys.setswitchinterval(_GIL_SWITCH_SECONDS)
    gc.collect()
    gc.freeze()  # Later collections can skip the program itself.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)


def child_exit(server: Any, worker: Any) -> None:
    _metrics_folder.free_slot(worker.metrics_slot)


def on_exit(server: Any) -> None:
    _metrics_folder.remove()


def _raise_file_limit(connections: int) -> int:
    """Raises the limit on open files if it can, and returns how many of the connections fit."""
    files = connections + _FILES_BESIDES_CONNECTIONS
    soft_limit, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
    if hard_limit != resource.RLIM_INFINITY:
        files = min(files, hard_limit)
    if soft_limit != resource.RLIM_INFINITY and soft_limit < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard_limit))
    return max(1, files - _FILES_BESIDES_CONNECTIONS)
