"""One worker under its own users, on loopback. Every load is bounded. Linux."""

import asyncio
import re
import signal
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from functools import partial
from http.client import HTTPException
from statistics import median, quantiles
from time import perf_counter, sleep
from typing import Any

from benchmarks.limits import filled
from benchmarks.timing import report, seconds
from benchmarks.wrk import four_player_request
from tests import crowd as load
from tests.crowd import Crowd, answer, megabytes, metric
from tests.servers import hanakado_serve, serving_with_its_log_unread, wait_until


@contextmanager
def one_worker() -> Iterator[tuple[Any, Any]]:
    with hanakado_serve("--workers", "1") as server, Crowd(server) as crowd:
        yield server, crowd


def status(connection: Any) -> int | str:
    try:
        return int(answer(connection).status)
    except (OSError, HTTPException):
        return "cut"


def tally(outcomes: Any) -> str:
    return ", ".join(f"{count} x {kind}" for kind, count in Counter(outcomes).most_common())


def looping(crowd: Any, request: bytes, until: float) -> None:
    connection = crowd.send(request)
    while (response := answer(connection)) and perf_counter() < until:
        sleep(0.1 if response.status == 503 else 0)
        connection.sendall(request)


def light_calls_among_searches() -> None:
    with one_worker() as (_, crowd), ThreadPoolExecutor(16) as pool:
        one_search = median(seconds(lambda: crowd.ask(load.search())) for _ in range(3))
        until = perf_counter() + 10
        searchers = [pool.submit(looping, crowd, load.search(), until) for _ in range(16)]
        times: dict[bytes, list[float]] = {load.LIGHT: [], load.HEALTH: []}
        while perf_counter() < until:
            for request, taken in times.items():
                started = perf_counter()
                assert crowd.ask(request).status == 200
                taken.append(perf_counter() - started)
            sleep(0.01)
        for searcher in searchers:
            searcher.result()
    for name, taken in zip(("legal-moves", "/healthz"), times.values(), strict=True):
        p99 = quantiles(taken, n=100)[98]
        remark = f"{p99 * 1000:.1f} ms of {one_search * 1000:.0f}"
        report(f"16 searchers: p99 of {name} / one search", f"{p99 / one_search:.3f}x", remark)


def late_readers() -> None:
    with one_worker() as (server, crowd):
        readers = [crowd.send(load.BIG_ANSWER) for _ in range(48)]
        sleep(8)
        outcomes = tally(map(status, readers))
        report("48 big answers, read late", f"{megabytes(server):.0f} MB", outcomes)


def unfinished_uploads() -> None:
    with one_worker() as (server, crowd):
        for _ in range(150):
            crowd.send(load.UNFINISHED_UPLOAD)
        sleep(1.5)
        remark = f"a batch then gets {crowd.ask(load.BIG_ANSWER).status}"
        report("150 unfinished uploads", f"{megabytes(server):.0f} MB", remark)


def the_worst_mix() -> None:
    path = f"{load.NEKONOKO}/new"
    bombs = [
        filled(b"[", item, b'{"a":0,"a":0}]')
        for item in (b"[" * 99 + b"]" * 99 + b",", b'{"":' * 99 + b"0" + b"}" * 99 + b",")
    ]
    long_head = load.STALLED.replace(b"Host: x", b"Host: x" + b"\r\nX: %s" % (b"x" * 8000) * 90)
    chunked = load.STALLED.split(b"Content")[0] + b"Transfer-Encoding: chunked\r\n\r\n1fffff\r\n"
    hoarders = [load.BIG_ANSWER, load.UNFINISHED_UPLOAD, long_head, chunked + b" " * 2_000_000]
    requests = [*(load.post(path, bomb) for bomb in bombs), load.search(), load.BIG_ANSWER]
    with one_worker() as (server, crowd), ThreadPoolExecutor(8) as pool:
        until = perf_counter() + 25

        def keep_asking(request: bytes) -> list[int | str]:
            outcomes = []
            while perf_counter() < until:
                with suppress(OSError), crowd.send(request) as connection:
                    outcomes.append(status(connection))
                sleep(0.1)
            return outcomes

        askers = [pool.submit(keep_asking, request) for request in requests * 2]
        for second in range(20):
            for request in [load.STALLED] * 150 + hoarders * (second >= 10) * 2:
                with suppress(OSError):
                    crowd.send(request)
            sleep(1)
        outcomes = tally(outcome for asker in askers for outcome in asker.result())
        report("all of it at once, with the worst JSON", f"{megabytes(server):.0f} MB", outcomes)


async def offer(
    port: int, request: bytes, per_second: float, duration: float = 10
) -> tuple[float, float]:
    """Sends at a fixed rate, whatever comes. Gives the answers a second, and a 503's time."""
    idle: list[tuple[asyncio.StreamReader, asyncio.StreamWriter]] = []
    served: list[float] = []
    refused: list[float] = []

    async def call() -> None:
        sent = perf_counter()
        while idle and idle[-1][0].at_eof():
            idle.pop()[1].close()
        reader, writer = idle.pop() if idle else await asyncio.open_connection("127.0.0.1", port)
        with suppress(OSError, asyncio.IncompleteReadError):
            writer.write(request)
            head = await reader.readuntil(b"\r\n\r\n")
            await reader.readexactly(int(re.findall(rb"Content-Length: (\d+)", head)[0]))
            if head.startswith(b"HTTP/1.1 200"):
                served.append(perf_counter())
            else:
                refused.append(perf_counter() - sent)
            if b"Connection: close" not in head:
                idle.append((reader, writer))
                return
        writer.close()

    started = perf_counter()
    async with asyncio.TaskGroup() as calls:
        for number in range(int(per_second * duration)):
            await asyncio.sleep(started + number / per_second - perf_counter())
            calls.create_task(call())
    for _, writer in idle:
        writer.close()
    in_time = sum(started + 2 <= moment < started + duration for moment in served)
    return in_time / (duration - 2), median(refused or [0])


def five_times_the_capacity() -> None:
    batch = {"requests": [four_player_request(seed) for seed in range(1000)]}
    kinds = {
        "largest searches": load.search(),
        "default searches": load.search(20_000),
        "batches of 1,000": load.post(f"{load.NEKONOKO}/legal-moves/batch", batch),
    }
    for name, request in kinds.items():
        with one_worker() as (server, crowd):
            capacity = 1 / median(seconds(partial(crowd.ask, request)) for _ in range(9))
            ratios, waits = [], []
            for _ in range(3):
                peak, _ = asyncio.run(offer(server.port, request, 1.2 * capacity))
                useful, refusal = asyncio.run(offer(server.port, request, 5 * peak))
                ratios.append(useful / peak)
                waits.append(refusal)
            remark = f"of {peak:.1f} a second; a 503 takes {median(waits) * 1000:.0f} ms"
            report(
                f"{name}: answers at 5x the load / at the peak", f"{median(ratios):.2f}x", remark
            )


def hang_ups() -> None:
    with one_worker() as (server, crowd):
        for _ in range(40):
            crowd.send(load.search()).close()

        def logged() -> list[int]:
            return [line["status"] for line in server.log() if "suggest" in line.get("path", "")]

        wait_until(lambda: len(logged()) == 40, "40 lines")
        report("40 searches whose clients hang up", f"{logged().count(200)} run", tally(logged()))


def sigterm() -> None:
    for pause in (0.03, 0):
        with one_worker() as (server, crowd):
            callers = []
            for _ in range(20):
                callers.append(crowd.send(load.search()))
                sleep(pause)
            server.process.send_signal(signal.SIGTERM)
            outcomes = list(map(status, callers))
            what = f"SIGTERM after 20 searches, {pause * 1000:.0f} ms apart"
            report(what, f"{outcomes.count('cut')} cut", tally(outcomes))


def unread_log() -> None:
    with serving_with_its_log_unread() as server, Crowd(server) as crowd:
        outcomes = [crowd.ask(load.LIGHT).status for _ in range(2000)]
        dropped = metric(server, "hanakado_log_lines_dropped_total")
        report("nobody reads the log", f"{dropped:.0f} lost", tally(outcomes))


def stalled_bodies() -> None:
    with one_worker() as (server, crowd):
        for _ in range(1100):
            crowd.send(load.STALLED)
        took = seconds(lambda: crowd.ask(load.HEALTH))
        remark = f"status {crowd.ask(load.HEALTH).status}, {megabytes(server):.0f} MB"
        report("1,100 stalled bodies: /healthz", f"{took * 1000:.0f} ms", remark)


CASES: list[Callable[[], None]] = [
    light_calls_among_searches,
    late_readers,
    unfinished_uploads,
    the_worst_mix,
    five_times_the_capacity,
    hang_ups,
    sigterm,
    unread_log,
    stalled_bodies,
]

if __name__ == "__main__":
    for case in CASES:
        if case.__name__ in sys.argv or not sys.argv[1:]:
            case()
