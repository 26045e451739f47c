"""Long work waits its turn in a lane, and runs in that lane's thread, off the event loop."""

from collections import deque
from collections.abc import Callable, Hashable
from dataclasses import dataclass, field
from time import monotonic
from traceback import clear_frames
from typing import Any

from gevent import sleep
from gevent.event import Event
from gevent.threadpool import ThreadPool

from hanakado_service._http.jobs import Job
from hanakado_service._http.problems import Problem
from hanakado_service._server import metrics
from hanakado_service._server.budget import Budget

_GLANCE = 1.0  # seconds between a waiter's looks at its client and the clock
_WEIGHT_OF_THE_LATEST = 0.25


@dataclass(eq=False)
class _Waiter:
    job: Job
    arrived: float = field(default_factory=monotonic)
    call: Event = field(default_factory=Event)
    too_late: bool = False


class Lane:
    """First come, first served. Whoever would wait over `max_wait` is told as soon as we know."""

    def __init__(self, name: str, budget: Budget, max_wait: float) -> None:
        self.max_wait = max_wait
        self._budget = budget
        self._waits = metrics.WAIT.labels(name)
        self._thread = ThreadPool(1)
        self._running = False
        self._waiters: deque[_Waiter] = deque()
        self._seconds: dict[Hashable, float] = {}  # that each kind of job has lately taken
        self._backlog = 0.0  # the seconds of all who wait

    def __len__(self) -> int:
        return len(self._waiters)

    def run(
        self, job: Job, is_abandoned: Callable[[], bool], waited: Callable[[float], None]
    ) -> bytes:
        waiter = _Waiter(job)
        try:
            self._wait(waiter, is_abandoned)
        finally:
            waited(monotonic() - waiter.arrived)
        self._waits.observe(monotonic() - waiter.arrived)
        self._running = True
        self._budget.others += job.max_bytes
        try:
            *outcome, seconds = self._thread.apply(_timed_outcome, (job,))
            self._learn(job.kind, seconds)
        finally:
            self._running = False
            self._budget.others -= job.max_bytes
            self.call_next()
        if isinstance(outcome[0], Exception):
            raise outcome.pop()  # from no variable, which would make a cycle that holds the body
        # The next job starts first, so that it runs while this answer is being sent.
        answer: bytes = outcome[0]
        self._budget.others += len(answer)
        sleep(0)
        self._budget.others -= len(answer)
        return answer

    def check_backlog(self) -> None:
        if self._backlog > self.max_wait:
            raise self._refusal("wait")

    def call_next(self) -> None:
        if waiter := self._next():
            waiter.call.set()

    def _next(self) -> _Waiter | None:
        """The first for whom there is room, so that one huge job holds up no others."""
        fitting = (w for w in self._waiters if self._budget.has_room_for(w.job.max_bytes))
        return None if self._running else next(fitting, None)

    def _wait(self, waiter: _Waiter, is_abandoned: Callable[[], bool]) -> None:
        self.check_backlog()
        self._waiters.append(waiter)
        self._backlog += self._seconds.get(waiter.job.kind, 0)
        try:
            while not is_abandoned():
                is_first = self._waiters[0] is waiter and not self._running
                if is_first:
                    self._budget.make_room_for_job(waiter.job.max_bytes)
                if self._budget.has_room_for(waiter.job.max_bytes) and self._next() is waiter:
                    return
                seconds_left = waiter.arrived + self.max_wait - monotonic()
                if waiter.too_late or seconds_left <= 0:
                    raise self._refusal("bytes" if is_first else "wait")
                waiter.call.clear()
                waiter.call.wait(min(_GLANCE, seconds_left))
            metrics.SHED.labels("abandoned").inc()
            raise Problem(499, "abandoned", "the client hung up before its turn")
        finally:
            self._waiters.remove(waiter)
            seconds = 0 if waiter.too_late else self._seconds.get(waiter.job.kind, 0)
            self._backlog = self._backlog - seconds if self._waiters else 0
            self.call_next()

    def _learn(self, kind: Hashable, seconds: float) -> None:
        """Works out every wait anew, now that we know more."""
        earlier = self._seconds.get(kind, seconds)
        self._seconds[kind] = earlier + _WEIGHT_OF_THE_LATEST * (seconds - earlier)
        self._backlog, now = 0, monotonic()
        for waiter in self._waiters:
            waiter.too_late |= now + self._backlog > waiter.arrived + self.max_wait
            if waiter.too_late:
                waiter.call.set()
            else:
                self._backlog += self._seconds.get(waiter.job.kind, 0)

    def _refusal(self, cause: str) -> Problem:
        metrics.SHED.labels(cause).inc()
        return Problem.overloaded("the server cannot start this soon", self._backlog)


def _timed_outcome(job: Job) -> tuple[Any, float]:
    """Timed here, since the event loop may be slow to notice that it is done."""
    started = monotonic()
    return _outcome_of(job), monotonic() - started


def _outcome_of(job: Job) -> bytes | Exception:
    """gevent would print an error that left its thread, message and all."""
    try:
        return job.run()
    except Exception as error:
        cause: BaseException | None = error
        while cause:  # their variables hold the parsed body, which is counted only until now
            clear_frames(cause.__traceback__)
            cause = cause.__context__
        return error
