"""The clients that the cases of the overload benchmark share."""

import asyncio
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from http.client import HTTPException
from statistics import median
from threading import Event
from time import perf_counter, sleep
from typing import Any, NamedTuple

from benchmarks.timing import seconds
from tests.crowd import Crowd, answer
from tests.servers import serving

Outcome = int | str  # This is an HTTP status, or "cut" if the connection ended without an answer.

_WARM_UP_SECONDS = 2


@contextmanager
def one_worker(**settings: Any) -> Iterator[tuple[Any, Any]]:
    """Starts `hanakado serve` with one worker, and yields it with a `Crowd` of its clients."""
    with serving("hanakado", **settings) as server, Crowd(server) as crowd:
        yield server, crowd


def outcome_of(connection: Any) -> Outcome:
    try:
        return int(answer(connection).status)
    except (OSError, HTTPException):
        return "cut"


def tally(outcomes: Iterable[Outcome]) -> str:
    return ", ".join(f"{count} x {kind}" for kind, count in Counter(outcomes).most_common())


def typical_seconds(crowd: Any, request: bytes, rounds: int = 5) -> float:
    """Returns the median time of a request on an idle server."""
    return median(seconds(lambda: crowd.ask(request)) for _ in range(rounds))


@contextmanager
def looping(crowd: Any, request: bytes, clients: int) -> Iterator[list[int]]:
    """Keeps clients sending a request during a `with` block, and yields their statuses."""
    statuses: list[int] = []
    must_stop = Event()

    def loop() -> None:
        connection = crowd.send(b"")
        while not must_stop.is_set():
            connection.sendall(request)
            statuses.append(status := answer(connection).status)
            if status == 503:
                connection.close()
                sleep(0.1)
                connection = crowd.send(b"")

    with ThreadPoolExecutor(clients) as pool:
        loops = [pool.submit(loop) for _ in range(clients)]
        try:
            yield statuses
        finally:
            must_stop.set()
        for each in loops:
            each.result()


def timed_calls(crowd: Any, request: bytes, duration: float, pause: float = 0.01) -> list[float]:
    """Sends a request again and again, and returns the times. A refusal counts as infinite."""
    times = []
    end = perf_counter() + duration
    while (started := perf_counter()) < end:
        status = crowd.ask(request).status
        times.append(perf_counter() - started if status == 200 else float("inf"))
        sleep(pause)
    return times


def percentile(values: list[float], percent: int) -> float:
    return sorted(values)[len(values) * percent // 100]


class Throughput(NamedTuple):
    """A Throughput has the answers a second, and the median seconds that a refusal took."""

    answers_a_second: float
    refusal_seconds: float


def send_at_fixed_rate(
    port: int, parts: list[bytes], per_second: float, duration: float = 10, pause: float = 0
) -> Throughput:
    """Sends a request at a fixed rate, whatever the answers, with a `pause` between its `parts`."""
    sender = _FixedRateSender(port, parts, pause)
    started = asyncio.run(sender.run(per_second, duration))
    first = started + _WARM_UP_SECONDS + pause * (len(parts) - 1)
    last = started + duration
    answers = sum(first <= moment < last for moment in sender.answered_at)
    return Throughput(answers / (last - first), median(sender.refusal_seconds or [0]))


class _FixedRateSender:
    def __init__(self, port: int, parts: list[bytes], pause: float) -> None:
        self.answered_at: list[float] = []
        self.refusal_seconds: list[float] = []
        self._port, self._parts, self._pause = port, parts, pause
        self._idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []

    async def run(self, per_second: float, duration: float) -> float:
        """Makes all the calls, and returns the moment at which it started."""
        started = perf_counter()
        async with asyncio.TaskGroup() as calls:
            for number in range(int(per_second * duration)):
                await asyncio.sleep(started + number / per_second - perf_counter())
                calls.create_task(self._call())
        for _, writer in self._idle:
            writer.close()
        return started

    async def _call(self) -> None:
        started = perf_counter()
        reader, writer = await self._connection()
        with suppress(OSError, asyncio.IncompleteReadError):
            for part in self._parts[:-1]:
                writer.write(part)
                await asyncio.sleep(self._pause)
            writer.write(self._parts[-1])
            head = await reader.readuntil(b"\r\n\r\n")
            await reader.readexactly(int(re.findall(rb"Content-Length: (\d+)", head)[0]))
            if head.startswith(b"HTTP/1.1 200"):
                self.answered_at.append(perf_counter())
                self._idle.append((reader, writer))
                return
            self.refusal_seconds.append(perf_counter() - started)
        writer.close()

    async def _connection(self) -> tuple[asyncio.StreamReader, asyncio.StreamWriter]:
        while self._idle:
            reader, writer = self._idle.pop()
            if not reader.at_eof():
                return reader, writer
            writer.close()
        return await asyncio.open_connection("127.0.0.1", self._port)
