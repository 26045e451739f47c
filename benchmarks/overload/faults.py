"""In these cases, the trouble comes from what is around the server, and not from its clients."""

import shutil
import signal
from time import sleep
from typing import Any

from benchmarks.overload.clients import one_worker, outcome_of, tally
from benchmarks.timing import report
from tests import crowd as load
from tests.crowd import Crowd, metric, metrics_folder
from tests.servers import (
    fill_shared_memory,
    replace_workers,
    serving_with_its_log_unread,
    with_small_shared_memory,
)


def sigterm() -> None:
    for pause in (0.03, 0):
        with one_worker() as (server, crowd):
            callers = []
            for _ in range(20):
                callers.append(crowd.send(load.search()))
                sleep(pause)
            server.process.send_signal(signal.SIGTERM)
            outcomes = list(map(outcome_of, callers))
        what = f"SIGTERM after 20 searches, {pause * 1000:.0f} ms apart"
        report(what, f"{outcomes.count('cut')} cut", tally(outcomes))


def unread_log() -> None:
    with serving_with_its_log_unread("hanakado") as server, Crowd(server) as crowd:
        statuses = [crowd.ask(load.LIGHT).status for _ in range(2000)]
        dropped = metric(server, "hanakado_log_lines_dropped_total")
    report("nobody reads the log: lines dropped", f"{dropped:.0f}", tally(statuses))


def idle_load_balancer() -> None:
    with one_worker() as (_, crowd):
        connections = [crowd.send(load.LIGHT) for _ in range(20)]
        for connection in connections:
            outcome_of(connection)
        sleep(60)
        for connection in connections:
            connection.sendall(load.LIGHT)
        outcomes = list(map(outcome_of, connections))
    report("20 connections, after 60 idle seconds", f"{outcomes.count('cut')} cut", tally(outcomes))


def deleted_metrics_folder() -> None:
    with one_worker() as (server, crowd):
        shutil.rmtree(metrics_folder(server))
        report_calls_around_a_reload("the metrics' folder is deleted", server, crowd)


def full_shared_memory() -> None:
    prefix = with_small_shared_memory(1024)
    if prefix is None:
        report("/dev/shm fills up", "not run", "it cannot mount a file system here")
        return
    with one_worker(prefix=prefix) as (server, crowd):
        fill_shared_memory(server)
        report_calls_around_a_reload("/dev/shm fills up", server, crowd)


def report_calls_around_a_reload(what: str, server: Any, crowd: Any) -> None:
    requests = [load.LIGHT, load.HEALTH, load.PICTURES, load.search(100), load.BIG_ANSWER]
    outcomes = [outcome_of(crowd.send(request)) for request in requests]
    replace_workers(server)
    outcomes += [outcome_of(crowd.send(request)) for request in requests]
    report(f"{what}, and then SIGHUP", f"{outcomes.count('cut')} cut", tally(outcomes))


CASES = [sigterm, unread_log, idle_load_balancer, deleted_metrics_folder, full_shared_memory]
