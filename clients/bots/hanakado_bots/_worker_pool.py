"""This pool of worker processes stops at once, even while a bot is still choosing a move.

A plain `ProcessPoolExecutor` waits for its running tasks when it shuts down. Here, each worker has
a thread that watches a pipe from the parent process, and ends the worker when that pipe closes.
The pipe also closes when the parent is killed, so no worker is left behind.
"""

import os
import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from multiprocessing import Pipe, get_context, parent_process
from multiprocessing.connection import Connection
from threading import Lock, Thread

_POLL_SECONDS = 0.1

# A worker holds this lock at all times, except inside `safe_to_exit`. If it exited halfway through
# sending a result, the pool would wait for the rest of that result for ever.
_EXIT_LOCK = Lock()


@contextmanager
def worker_pool(workers: int) -> Iterator[ProcessPoolExecutor]:
    """Opens a pool whose workers end when the `with` block does.

    Each task must do its work inside `safe_to_exit`, or the pool cannot interrupt it.
    """
    worker_end, parent_end = Pipe(duplex=False)
    pool = ProcessPoolExecutor(
        workers, get_context("spawn"), initializer=_start_worker, initargs=(worker_end,)
    )
    # The pipe closes first, so the workers are already exiting when the pool waits for them.
    with pool, parent_end:
        yield pool


@contextmanager
def safe_to_exit() -> Iterator[None]:
    """Marks the part of a task during which its worker may be ended at any moment."""
    _EXIT_LOCK.release()
    try:
        yield
    finally:
        _EXIT_LOCK.acquire()


def _start_worker(pipe: Connection) -> None:
    _EXIT_LOCK.acquire()
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent process handles Ctrl-C.
    Thread(target=_exit_when_closed, args=(pipe,), daemon=True).start()


def _exit_when_closed(pipe: Connection) -> None:
    pipe.poll(None)  # Nothing is ever sent, so this returns only when the pipe closes.
    parent = parent_process()
    # A parent that has died waits for no result, so then the lock does not matter.
    while parent and parent.is_alive():
        if _EXIT_LOCK.acquire(timeout=_POLL_SECONDS):
            break
    os._exit(0)
