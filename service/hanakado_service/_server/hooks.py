"""The server hooks, in the order in which gunicorn calls them.

`post_worker_init` and `pre_request` run in a worker, and the others in the master process.
"""

import gc
import os
import resource
import signal
import sys
from typing import Any

from hanakado_service._metrics import folder as metrics_folder
from hanakado_service._server.max_requests import replace_workers_early
from hanakado_service._server.worker import Worker

_STOP_SIGNALS = {signal.SIGINT, signal.SIGQUIT, signal.SIGTERM}
_FILES_BESIDES_CONNECTIONS = 32
# A thread may keep the GIL for this long, each time that the event loop is waiting for it.
_GIL_SWITCH_SECONDS = 0.003
# With Python's default, collecting garbage takes most of the time of parsing a large body.
_OBJECTS_BETWEEN_COLLECTIONS = 20_000


def on_starting(server: Any) -> None:
    # gunicorn prints a RuntimeError's message, and exits.
    if server.cfg.preload_app or server.cfg.worker_class is not Worker:
        raise RuntimeError("this configuration cannot be used with --preload or --worker-class")
    try:
        metrics_folder.check_free_space()
    except OSError as error:
        raise RuntimeError(f"the workers cannot store their metrics: {error}") from None
    os.register_at_fork(
        after_in_parent=lambda: signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)
    )


def when_ready(server: Any) -> None:
    replace_workers_early(server)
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
    # Until a new worker has its own signal handlers, it has the master's, and would lose a signal.
    signal.pthread_sigmask(signal.SIG_BLOCK, _STOP_SIGNALS)


def post_worker_init(worker: Any) -> None:
    # The master does not import the application.
    from hanakado_service._http import openapi
    from hanakado_service._server.observer import share_metrics

    share_metrics()  # By the first request, the place for them could be full.
    openapi.as_yaml()  # Its first call is slow, and would hold up every other request.
    sys.setswitchinterval(_GIL_SWITCH_SECONDS)
    gc.collect()
    gc.freeze()  # Later collections can skip the program itself.
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    signal.pthread_sigmask(signal.SIG_UNBLOCK, _STOP_SIGNALS)


def pre_request(worker: Any, request: Any) -> None:
    # gunicorn refuses every path outside SCRIPT_NAME, but a health check knows of no prefix.
    if request.path == "/healthz":
        request.path = os.environ.get("SCRIPT_NAME", "") + request.path


def on_exit(server: Any) -> None:
    metrics_folder.remove()


def _raise_file_limit(connections: int) -> int:
    """Raises the limit on open files if it can, and returns how many of the connections fit."""
    files = connections + _FILES_BESIDES_CONNECTIONS
    soft_limit, hard_limit = resource.getrlimit(resource.RLIMIT_NOFILE)
    if hard_limit != resource.RLIM_INFINITY:
        files = min(files, hard_limit)
    if soft_limit != resource.RLIM_INFINITY and soft_limit < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard_limit))
    return max(1, files - _FILES_BESIDES_CONNECTIONS)
