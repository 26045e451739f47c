"""This pool of worker processes can be stopped at any moment, without losing a finished result.

A `ProcessPoolExecutor` waits for its running tasks when it shuts down, and a bot may take minutes
for a move. Here each worker has a pipe of its own. So the workers can simply be killed, and what
they had sent can still be read.
"""

import os
import signal
import traceback
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from itertools import count
from multiprocessing import Pipe, get_context, parent_process
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from threading import Thread
from typing import Any, Generic, TypeVar

_Task = TypeVar("_Task")
_Result = TypeVar("_Result")

_POLL_SECONDS = 0.1
# A worker is sent its next task early, so that it need not wait for the parent between tasks.
_TASKS_PER_WORKER = 2
# The workers get only this far ahead of a slow task, so that waiting results need little memory.
_WAITING_RESULTS_PER_WORKER = 100


class WorkerPool(Generic[_Task, _Result]):
    """A pool calls one function on many tasks, in several processes. Always close it."""

    def __init__(self, function: Callable[[_Task], _Result], workers: int) -> None:
        self._function = function
        self._workers = workers
        self._processes: list[BaseProcess] = []
        self._tasks_in_progress: dict[Connection, int] = {}  # The key is a worker's pipe.
        # These results have arrived, and have not been yielded. The key is the task's index.
        self._waiting: dict[int, _Result | Exception] = {}

    def map(self, tasks: Iterable[_Task], stop: Callable[[], bool]) -> Iterator[_Result]:
        """Yields the results in the order of the tasks, until they run out or `stop()` is true.

        An exception from the function is raised here. A worker that dies raises
        `BrokenProcessPool`.
        """
        for _ in range(self._workers):
            self._start_worker()
        numbered_tasks = enumerate(tasks)
        for index in count():
            while index not in self._waiting and not stop():
                self._send_tasks(numbered_tasks)
                if not any(self._tasks_in_progress.values()):
                    return
                try:
                    self._receive_results()
                except (EOFError, ConnectionError):
                    if not stop():  # A signal that stops the caller may also end the workers.
                        raise BrokenProcessPool("a worker process ended unexpectedly") from None
            if stop():
                return
            result = self._waiting.pop(index)
            if isinstance(result, Exception):
                raise result
            yield result

    def close(self) -> list[_Result]:
        """Kills the workers, and returns the results that were finished but not yet yielded."""
        for process in self._processes:
            process.kill()
        for process in self._processes:
            process.join()
        for pipe in self._tasks_in_progress:
            with pipe, suppress(EOFError, OSError):
                while True:
                    self._receive_result(pipe)
        return [result for result in self._waiting.values() if not isinstance(result, Exception)]

    def _start_worker(self) -> None:
        pipe, worker_end = Pipe()
        with worker_end:
            arguments = (self._function, worker_end)
            process = get_context("spawn").Process(target=_work, args=arguments, daemon=True)
            process.start()
        self._processes.append(process)
        self._tasks_in_progress[pipe] = 0

    def _send_tasks(self, numbered_tasks: Iterator[tuple[int, _Task]]) -> None:
        """Gives tasks to the workers that have the fewest, until they all have enough."""
        in_progress = self._tasks_in_progress
        while len(self._waiting) < _WAITING_RESULTS_PER_WORKER * self._workers:
            pipe = min(in_progress, key=in_progress.__getitem__)
            if in_progress[pipe] == _TASKS_PER_WORKER:
                return
            numbered_task = next(numbered_tasks, None)
            if numbered_task is None:
                return
            with suppress(ConnectionError):  # If the worker has died, the next read reports it.
                pipe.send(numbered_task)
            in_progress[pipe] += 1

    def _receive_results(self) -> None:
        ready = wait(self._tasks_in_progress, _POLL_SECONDS)
        for pipe in self._tasks_in_progress:
            if pipe in ready:
                self._receive_result(pipe)

    def _receive_result(self, pipe: Connection) -> None:
        index, result = pipe.recv()
        self._waiting[index] = result
        self._tasks_in_progress[pipe] -= 1


def _work(function: Callable[[Any], Any], pipe: Connection) -> None:
    """Answers each task from the pipe with its result or its exception. A worker runs this."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent process handles Ctrl-C.
    Thread(target=_exit_with_parent, daemon=True).start()
    with suppress(EOFError, ConnectionError):
        while True:
            index, task = pipe.recv()
            try:
                result = function(task)
            except Exception as error:
                error.add_note(f"In a worker process:\n{traceback.format_exc()}")
                result = error
            pipe.send((index, result))


def _exit_with_parent() -> None:
    """Ends this worker as soon as its parent has ended, even if the parent was killed."""
    parent = parent_process()
    assert parent
    parent.join()
    os._exit(0)
