"""In these cases, clients are slow to send or to read, and no proxy stands before the worker."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from time import perf_counter, sleep
from typing import Any

from benchmarks.limits import filled
from benchmarks.overload.clients import (
    Outcome,
    one_worker,
    outcome_of,
    percentile,
    send_at_fixed_rate,
    tally,
    timed_calls,
)
from benchmarks.timing import report
from tests import crowd as load
from tests.crowd import megabytes


def light_calls(crowd: Any) -> str:
    """Returns a remark on how long light calls take now."""
    return f"legal-moves takes {percentile(timed_calls(crowd, load.LIGHT, 1), 50) * 1000:.1f} ms"


def honest_uploads() -> None:
    request = load.padded_request(1_500_000)
    parts = [request[start : start + 50_000] for start in range(0, len(request), 50_000)]
    for per_second in (8, 16, 32):
        with one_worker() as (server, _):
            result = send_at_fixed_rate(server.port, parts, per_second, duration=17, pause=0.1)
        what = f"uploads of 1.5 MB over 3 s, {per_second} a second"
        report(what, f"{result.answers_a_second:.1f}/s", "are answered")


def late_readers() -> None:
    with one_worker() as (server, crowd):
        readers = [crowd.send(load.BIG_ANSWER) for _ in range(48)]
        sleep(7)
        remark = f"{light_calls(crowd)}; {tally(map(outcome_of, readers))}"
        report("48 big answers, read late", f"{megabytes(server):.0f} MB", remark)


def unfinished_uploads() -> None:
    with one_worker() as (server, crowd):
        for _ in range(150):
            crowd.send(load.UNFINISHED_UPLOAD)
        remark = f"{light_calls(crowd)}; a batch gets {crowd.ask(load.BIG_ANSWER).status}"
        report("150 unfinished uploads", f"{megabytes(server):.0f} MB", remark)


def stalled_bodies() -> None:
    for clients in (1000, 1100):
        with one_worker() as (server, crowd):
            for _ in range(clients):
                crowd.send(load.STALLED)
            sleep(1)  # The worker is still accepting them.
            health = max(timed_calls(crowd, load.HEALTH, duration=3))
            remark = f"{megabytes(server):.0f} MB; legal-moves gets {crowd.ask(load.LIGHT).status}"
        report(f"{clients:,} stalled bodies: slowest /healthz", f"{health * 1000:.0f} ms", remark)


def long_heads() -> None:
    """gunicorn reads these before the middleware sees them, so only a proxy can limit them."""
    with one_worker() as (server, crowd):
        before = megabytes(server)
        for _ in range(50):
            crowd.send(load.STALLED_WITH_LONG_HEAD)
        remark = light_calls(crowd)
        each = (megabytes(server) - before) / 50
    report("stalled clients with 720 KB of headers: each", f"{each:.1f} MB", remark)


def the_worst_mix() -> None:
    """Sends the JSON that takes the most memory, while stalled clients use up all else."""
    deeply_nested = (b"[" * 99 + b"]" * 99 + b",", b'{"":' * 99 + b"0" + b"}" * 99 + b",")
    worst_bodies = [filled(b"[", item, b'{"a":0,"a":0}]') for item in deeply_nested]
    requests = [load.post(f"{load.NEKONOKO}/new", body) for body in worst_bodies]
    requests += [load.search(), load.BIG_ANSWER]
    large_and_stalled = [load.BIG_ANSWER, load.UNFINISHED_UPLOAD, load.UNFINISHED_CHUNK]
    with one_worker() as (server, crowd), ThreadPoolExecutor(8) as pool:
        end = perf_counter() + 25

        def keep_asking(request: bytes) -> list[Outcome]:
            outcomes = []
            while perf_counter() < end:
                with suppress(OSError), crowd.send(request) as connection:
                    outcomes.append(outcome_of(connection))
                sleep(0.1)
            return outcomes

        askers = [pool.submit(keep_asking, request) for request in requests * 2]
        for second in range(20):
            # The connections run out in the last seconds, so the large requests get theirs first.
            for request in (large_and_stalled * 2 if second >= 8 else []) + [load.STALLED] * 55:
                with suppress(OSError):
                    crowd.send(request)
            sleep(1)
        outcomes = tally(outcome for asker in askers for outcome in asker.result())
        report("all of it at once, with the worst JSON", f"{megabytes(server):.0f} MB", outcomes)


CASES = [
    honest_uploads,
    late_readers,
    unfinished_uploads,
    stalled_bodies,
    long_heads,
    the_worst_mix,
]
