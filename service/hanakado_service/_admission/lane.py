"""A lane lets expensive requests run one at a time, and chooses which one is next.

The requests wait in queues by their cost, and each queue is first come, first served. The queues
share the lane's time equally, which is known as fair queuing. So cheap requests overtake an
expensive one, but only until they have had as much time as it needs, and nobody starves.
"""

from collections import defaultdict
from dataclasses import dataclass, field
from math import log
from time import monotonic
from typing import get_args

import gevent
from gevent.event import Event

from hanakado_service import _metrics as metrics
from hanakado_service._admission.memory import MemoryBudget
from hanakado_service._admission.pricing import Cost
from hanakado_service._admission.refusals import shed
from hanakado_service._operations.definition import LaneName

# Each queue takes costs that are four times those of the queue before it.
_COST_RATIO_OF_QUEUES = 4
_CHEAPEST_QUEUE_SECONDS = 0.001
# These are created on import, while there is known to be room for their files.
_METRICS_BY_LANE = {
    name: (metrics.WAITING.labels(name), metrics.WAIT_SECONDS.labels(name))
    for name in get_args(LaneName)
}


@dataclass(eq=False)
class Turn:
    """A Turn is one request's place in a lane, from its arrival until its work is done."""

    cost: Cost
    is_given: Event = field(default_factory=Event)
    had_to_wait: bool = False
    started: float = 0


@dataclass(eq=False)
class _Queue:
    turns: list[Turn] = field(default_factory=list)
    seconds_used: float = 0

    def seconds_used_after_next_turn(self) -> float:
        return self.seconds_used + self.turns[0].cost.seconds


class Lane:
    """A lane gives a request its turn when no other is running, and its memory is free."""

    def __init__(self, name: str, memory: MemoryBudget, max_wait: float) -> None:
        self._memory = memory
        self._max_wait = max_wait
        self._queues: defaultdict[int, _Queue] = defaultdict(_Queue)
        self._is_busy = False
        self._seconds_used_at_last_turn = 0.0  # This is the figure of the queue that had the turn.
        self._waiting_metric, self._wait_metric = _METRICS_BY_LANE[name]
        memory.on_release.append(self._give_next_turn)

    def is_free_for(self, cost: Cost) -> bool:
        """Tells whether the lane is idle, and has the memory to run such a request."""
        return not self._is_busy and self._memory.has_room_for(cost.memory)

    def wait_for_turn(self, cost: Cost, stop_waiting: Event) -> Turn:
        """Returns when the request may run, with its memory reserved. Call `end_turn` afterwards.

        It raises a 503 `Problem` at once if the costs ahead add up to more than the longest wait.
        It raises one later if the wait turns out to be too long, or if `stop_waiting` is set.
        """
        queue = self._queue_for(cost)
        seconds_ahead = sum(turn.cost.seconds for turn in queue.turns)
        if seconds_ahead > self._max_wait:
            raise shed("wait", retry_after=seconds_ahead)
        arrived = monotonic()
        turn = Turn(cost)
        self._join(queue, turn)
        if not turn.is_given.is_set():
            turn.had_to_wait = True
            gevent.wait([turn.is_given, stop_waiting], self._max_wait, count=1)
        if not turn.is_given.is_set():
            cause = "wait" if self._is_busy else "bytes"
            self._leave(queue, turn)
            self._give_next_turn()  # The next in this queue may need less memory.
            raise shed(cause, retry_after=seconds_ahead)
        self._wait_metric.observe(turn.started - arrived)
        return turn

    def end_turn(self, turn: Turn) -> None:
        """Frees the request's memory, and gives the next request its turn."""
        # Work that takes longer than its cost uses up the time of its own queue, not of the others.
        seconds = max(turn.cost.seconds, monotonic() - turn.started)
        self._queue_for(turn.cost).seconds_used += seconds
        self._is_busy = False
        self._memory.release(turn.cost.memory)  # This calls `_give_next_turn`.

    def _queue_for(self, cost: Cost) -> _Queue:
        relative_cost = max(1, cost.seconds / _CHEAPEST_QUEUE_SECONDS)
        return self._queues[int(log(relative_cost, _COST_RATIO_OF_QUEUES))]

    def _join(self, queue: _Queue, turn: Turn) -> None:
        if not queue.turns:
            # A queue must not save up time while it is empty, so it starts level with the others.
            queue.seconds_used = self._seconds_used_at_last_turn
        queue.turns.append(turn)
        self._waiting_metric.inc()
        self._give_next_turn()

    def _leave(self, queue: _Queue, turn: Turn) -> None:
        queue.turns.remove(turn)
        self._waiting_metric.dec()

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
        turn.started = monotonic()
        turn.is_given.set()
