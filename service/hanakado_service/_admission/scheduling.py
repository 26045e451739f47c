"""Decides where a call's work is done: at once if it is light, and otherwise in a lane."""

from collections.abc import Iterator, Mapping
from contextlib import ExitStack, contextmanager
from functools import partial
from time import monotonic

from hanakado_service._admission.connection import Connection
from hanakado_service._admission.lane import COST_RATIO_OF_QUEUES, Lane
from hanakado_service._admission.memory import MemoryBudget
from hanakado_service._http.calls import Call, Cost
from hanakado_service._http.problems import Problem

# Parsing a larger body would hold up the event loop, and take memory that nobody has reserved.
_PARSED_AT_ONCE_BYTES = 128 * 1024


class Scheduler:
    """Takes one request through the lanes, and reserves its answer's memory until that is sent."""

    def __init__(
        self,
        lanes: Mapping[str, Lane],
        memory: MemoryBudget,
        max_wait: float,
        connection: Connection,
    ) -> None:
        self.seconds_waited = 0.0
        self.answer_bytes = 0
        self._lanes = lanes
        self._memory = memory
        self._max_wait = max_wait
        self._connection = connection

    def answer_in_turn(self, call: Call) -> bytes:
        """Returns the call's answer, or raises a 503 `Problem` if it cannot start soon."""
        if call.size <= _PARSED_AT_ONCE_BYTES:
            cost = call.price()
            if cost is None:
                return call.answer()
        else:
            by_size = call.price_by_size()
            with self._turn(call, by_size) as lane:
                outcome = lane.run(partial(_answer_or_price, call, by_size))
                if isinstance(outcome, bytes):
                    return self._reserved(outcome)
            cost = outcome
        with self._turn(call, cost) as lane:
            return self._reserved(lane.run(call.answer))

    def release_answer(self) -> None:
        self._memory.release(self.answer_bytes)

    def _reserved(self, answer: bytes) -> bytes:
        # This comes before the turn ends, or the next request could take the answer's memory.
        self._memory.reserve(len(answer))
        self.answer_bytes += len(answer)
        return answer

    @contextmanager
    def _turn(self, call: Call, cost: Cost) -> Iterator[Lane]:
        lane = self._lanes[cost.lane]
        if not lane.is_free_for(cost):
            call.free_parsed()  # Only the bytes of a waiting request are budgeted.
        arrived, seconds_left = monotonic(), max(0, self._max_wait - self.seconds_waited)
        with ExitStack() as turn:
            try:
                turn.enter_context(lane.turn(cost, seconds_left, self._connection))
            except Problem:
                self._connection.must_close = True  # The retry can then reach another server.
                raise
            finally:
                self.seconds_waited += monotonic() - arrived
            yield lane


def _answer_or_price(call: Call, estimate: Cost) -> bytes | Cost:
    """Answers a call whose cost is as near to the estimate as those in one queue of a lane are.

    A call that asks for more, or for the other lane, must wait again. For that it returns its cost.
    """
    cost = call.price()
    limit = COST_RATIO_OF_QUEUES * estimate.seconds
    if cost is None or (cost.lane == estimate.lane and cost.seconds < limit):
        return call.answer()
    call.free_parsed()
    return cost
