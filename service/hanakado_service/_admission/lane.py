"""A lane lets expensive requests run one at a time, and chooses which one is next.

The requests wait in queues by their cost, and each queue is first come, first served. The queues
share the lane's time equally, which is known as fair queuing. So cheap requests overtake an
expensive one, but only until they have had as much time as it needs, and nobody starves.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from math import log
from time import monotonic
from typing import TypeVar

import gevent
from gevent.event import Event
from gevent.threadpool import ThreadPool
from gevent.util import wrap_errors

from hanakado_service import _metrics as metrics
from hanakado_service._admission.connection import Connection
from hanakado_service._admission.memory import MemoryBudget
from hanakado_service._admission.refusals import shed
from hanakado_service._http.calls import Cost

_Result = TypeVar("_Result")

# Each queue takes costs that are four times those of the queue before it.
COST_RATIO_OF_QUEUES = 4
_CHEAPEST_QUEUE_SECONDS = 0.001


@dataclass(eq=False)
class _Turn:
    cost: Cost
    is_given: Event = field(default_factory=Event)


@dataclass(eq=False)
class _Queue:
    turns: list[_Turn] = field(default_factory=list)
    seconds_used: float = 0

    def seconds_used_after_next_turn(self) -> float:
        return self.seconds_used + self.turns[0].cost.seconds


class Lane:
    """A lane gives a request its turn when no other is running, and its memory is free."""

    def __init__(self, name: str, memory: MemoryBudget) -> None:
        self._name = name
        self._memory = memory
        # A lane keeps to one thread, because the memory that a thread frees stays with it.
        self._thread = ThreadPool(1)
        self._queues: defaultdict[int, _Queue] = defaultdict(_Queue)
        self._is_busy = False
        self._seconds_used_at_last_turn = 0.0  # This is the figure of the queue that had the turn.
        metrics.WAITING.start_at_zero(name)
        memory.on_release.append(self._give_next_turn)

    def is_free_for(self, cost: Cost) -> bool:
        """Tells whether the lane is idle, and has the memory to run such a request."""
        return not self._is_busy and self._memory.has_room_for(cost.memory)

    @contextmanager
    def turn(self, cost: Cost, max_wait: float, connection: Connection) -> Iterator[None]:
        """Waits for the lane and for the request's memory, and has both in the block.

        It raises a 503 `Problem` at once if the costs ahead add up to more than `max_wait`. It
        raises one later if the wait turns out to be too long, or if server or client leaves.
        """
        queue = self._queue_for(cost)
        seconds_ahead = sum(turn.cost.seconds for turn in queue.turns)
        if seconds_ahead > max_wait:
            raise shed("wait", retry_after=seconds_ahead)
        arrived, turn = monotonic(), _Turn(cost)
        self._join(queue, turn)
        if has_to_wait := not turn.is_given.is_set():
            gevent.wait([turn.is_given, connection.stop_waiting], max_wait, count=1)
        if not turn.is_given.is_set():
            cause = "wait" if self._is_busy else "bytes"
            self._leave(queue, turn)
            self._give_next_turn()  # The next in this queue may need less memory.
            raise shed(cause, retry_after=seconds_ahead)
        started = monotonic()
        metrics.WAIT_SECONDS.observe(started - arrived, self._name)
        try:
            if has_to_wait and connection.has_hung_up():
                raise shed("abandoned")
            yield
        finally:
            # Work that takes longer than its cost uses up only its own queue's time.
            queue.seconds_used += max(cost.seconds, monotonic() - started)
            self._is_busy = False
            self._memory.release(cost.memory)  # This calls `_give_next_turn`.

    def run(self, work: Callable[[], _Result]) -> _Result:
        """Calls a function in the lane's thread, for the request that has the turn."""
        # gevent would print an exception that leaves a thread, so it comes back as a value.
        outcome: _Result | Exception = self._thread.apply(wrap_errors((Exception,), work))
        if isinstance(outcome, Exception):
            raise outcome
        return outcome

    def _queue_for(self, cost: Cost) -> _Queue:
        relative_cost = max(1, cost.seconds / _CHEAPEST_QUEUE_SECONDS)
        return self._queues[int(log(relative_cost, COST_RATIO_OF_QUEUES))]

    def _join(self, queue: _Queue, turn: _Turn) -> None:
        if not queue.turns:
            # A queue must not save up time while it is empty, so it starts level with the others.
            queue.seconds_used = self._seconds_used_at_last_turn
        queue.turns.append(turn)
        metrics.WAITING.add(1, self._name)
        self._give_next_turn()

    def _leave(self, queue: _Queue, turn: _Turn) -> None:
        queue.turns.remove(turn)
        metrics.WAITING.add(-1, self._name)

    def _give_next_turn(self) -> None:
        if self._is_busy:
            return
        ready_queues = [
            queue
            for queue in self._queues.values()
            if queue.turns and self._memory.has_room_for(queue.turns[0].cost.memory)
        ]
        if not ready_queues:
            return
        queue = min(ready_queues, key=_Queue.seconds_used_after_next_turn)
        turn = queue.turns[0]
        self._leave(queue, turn)
        self._is_busy = True
        self._seconds_used_at_last_turn = queue.seconds_used
        self._memory.reserve(turn.cost.memory)
        turn.is_given.set()
