"""In these cases, quick clients ask for more work than one worker can do."""

from concurrent.futures import ThreadPoolExecutor
from statistics import median
from time import sleep

from benchmarks.overload.clients import (
    looping,
    one_worker,
    percentile,
    send_at_fixed_rate,
    tally,
    timed_calls,
    typical_seconds,
)
from benchmarks.timing import report
from benchmarks.wrk import four_player_request
from hanakado import nekonoko
from tests import crowd as load
from tests.crowd import answer
from tests.servers import wait_until

DEFAULT_SEARCH = load.search(20_000)


def report_wait(what: str, waited: float, yardstick: float, remark: str = "") -> None:
    times = f"{waited * 1000:.1f} ms and {yardstick * 1000:.0f} ms"
    report(what, f"{waited / yardstick:.3f}x", f"{times}  {remark}")


def light_calls_among_searches() -> None:
    with one_worker() as (_, crowd):
        one_search = typical_seconds(crowd, load.search())
        with looping(crowd, load.search(), clients=16):
            for name, request in (("legal-moves", load.LIGHT), ("/healthz", load.HEALTH)):
                p99 = percentile(timed_calls(crowd, request, duration=5), 99)
                report_wait(f"16 searchers: p99 of {name} / one search", p99, one_search)


def searches_among_reviews() -> None:
    with one_worker() as (_, crowd):
        one_review = typical_seconds(crowd, load.largest_review())
        with looping(crowd, load.largest_review(), clients=20) as statuses:
            times = timed_calls(crowd, DEFAULT_SEARCH, duration=30)
            remark = f"{len(times)} searches and {statuses.count(200)} reviews"
    report_wait(
        "20 reviewers: p90 of suggest / one review", percentile(times, 90), one_review, remark
    )


def light_calls_among_pictures() -> None:
    with one_worker() as (_, crowd):
        one_search = typical_seconds(crowd, DEFAULT_SEARCH)
        with looping(crowd, load.PICTURES, clients=32) as statuses:
            p99 = percentile(timed_calls(crowd, load.LIGHT, duration=10), 99)
    report_wait("32 on pictures: p99 of legal-moves / one search", p99, one_search, tally(statuses))


def good_bulks_after_a_slow_one() -> None:
    position = nekonoko.new(4, seed=1).to_notation()
    with one_worker() as (_, crowd), ThreadPoolExecutor(20) as pool:
        crowd.ask(load.bulk(f"{position}~corner_jumps-any"))
        sleep(2)
        statuses = [each.status for each in pool.map(crowd.ask, [load.bulk(position)] * 20)]
    report("20 good bulks after a slow one", f"{statuses.count(200)} answered", tally(statuses))


def five_times_the_capacity() -> None:
    batch = {"requests": [four_player_request(seed) for seed in range(1000)]}
    requests = {
        "largest searches": load.search(),
        # A default search takes little longer than its refusal, so it would not test the lane.
        "searches of 150,000": load.search(150_000),
        "batches of 1,000": load.post(f"{load.NEKONOKO}/legal-moves/batch", batch),
    }
    for name, request in requests.items():
        with one_worker() as (server, crowd):
            capacity = 1 / typical_seconds(crowd, request, rounds=9)
            ratios, refusal_times = [], []
            for _ in range(3):
                peak = send_at_fixed_rate(server.port, [request], 1.2 * capacity).answers_a_second
                overloaded = send_at_fixed_rate(server.port, [request], 5 * peak)
                ratios.append(overloaded.answers_a_second / peak)
                refusal_times.append(overloaded.refusal_seconds)
        remark = f"of {peak:.1f} a second; a 503 takes {median(refusal_times) * 1000:.0f} ms"
        report(f"{name}: answers at 5x the load / at the peak", f"{median(ratios):.2f}x", remark)


def refusals_close_their_connections() -> None:
    with one_worker() as (_, crowd):
        callers = [crowd.send(load.search()) for _ in range(60)]
        # These take all the memory for bodies, so the next uploads are refused.
        for _ in range(20):
            crowd.send(load.UNFINISHED_UPLOAD)
        callers += [crowd.send(load.padded_request(2 * load.MIB)) for _ in range(20)]
        refused = [caller for caller in callers if answer(caller).status == 503]
        closed = sum(caller.recv(1) == b"" for caller in refused)
    report("503s that were read whole, and then closed", f"{closed} of {len(refused)}")


def hang_ups() -> None:
    with one_worker() as (server, crowd):
        for _ in range(40):
            crowd.send(load.search()).close()

        def statuses() -> list[int]:
            return [line["status"] for line in server.log() if "suggest" in line.get("path", "")]

        wait_until(lambda: len(statuses()) == 40, "a log line for each search")
        run = statuses().count(200)
        report("40 searches whose clients hang up", f"{run} run", tally(statuses()))


CASES = [
    light_calls_among_searches,
    searches_among_reviews,
    light_calls_among_pictures,
    good_bulks_after_a_slow_one,
    five_times_the_capacity,
    refusals_close_their_connections,
    hang_ups,
]
