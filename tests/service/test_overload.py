"""A real server under a crowd. benchmarks/overload.py has what needs a clock."""

import json
import os
import select
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from hanakado import nekonoko
from tests import crowd as load
from tests.crowd import MIB, Crowd, answer, metric
from tests.servers import BIN, hanakado_serve, running, serving_with_its_log_unread, wait_until

pytestmark = pytest.mark.timed


@contextmanager
def one_worker(*flags):
    with hanakado_serve("--workers", "1", *flags) as server, Crowd(server) as crowd:
        yield server, crowd


def status(connection):
    response = answer(connection)
    if response.status == 503:
        assert json.loads(response.body)["code"] == "overloaded"
        assert int(response.getheader("Retry-After")) >= 1
    return response.status


def searches_logged(server):
    return [line for line in server.log() if line.get("path", "").endswith("suggest")]


def test_light_calls_and_batches_pass_a_queue_of_searches():
    with one_worker("--max-wait", "600") as (server, crowd):
        *_, last = [crowd.send(load.search()) for _ in range(30)]
        wait_until(lambda: metric(server, "hanakado_waiting", lane="search") > 20, "a queue")
        for request in (load.LIGHT, load.HEALTH, load.BIG_ANSWER):
            assert crowd.ask(request).status == 200
        assert not select.select([last], [], [], 0)[0]
        wait_until(lambda: searches_logged(server)[1:], "a search that has waited")
        assert searches_logged(server)[1]["wait_ms"] > 0
        assert metric(server, "hanakado_wait_seconds_sum", lane="search") > 0


@pytest.mark.parametrize("operation", ["evaluate", "review"])
def test_analysis_waits_in_the_lane_of_searches(server, operation):
    body = {"state": nekonoko.new(2).to_dict()} | ({"moves": []} if operation == "review" else {})
    before = metric(server, "hanakado_wait_seconds_count", lane="search")
    with Crowd(server) as crowd:
        assert crowd.ask(load.post(f"{load.NEKONOKO}/{operation}", body)).status == 200
    assert metric(server, "hanakado_wait_seconds_count", lane="search") == before + 1


def test_whoever_would_wait_too_long_is_told_so():
    with one_worker("--max-wait", "1") as (server, crowd):
        statuses = list(map(status, [crowd.send(load.search()) for _ in range(60)]))
        assert set(statuses) == {200, 503}
        assert metric(server, "hanakado_shed_total", cause="wait") == statuses.count(503)
        assert crowd.ask(load.search()).status == 200


def test_a_big_body_that_is_refused_unread_leaves_its_connection_usable():
    with one_worker("--max-wait", "2") as (server, crowd):
        batch = {"requests": [{"players": 4, "include": ["seats", "score"]}] * 600}
        request = load.post(f"{load.NEKONOKO}/new/batch", batch)
        caller = crowd.send(request)
        assert status(caller) == 200
        for _ in range(300):
            crowd.send(request)

        def refused():
            caller.sendall(request)
            return status(caller) == 503

        wait_until(refused, "a refusal")
        caller.sendall(load.LIGHT)
        assert status(caller) == 200
        assert metric(server, "hanakado_shed_total", cause="wait")


def test_ordinary_bursts_just_get_answers():
    with one_worker() as (_, crowd), ThreadPoolExecutor(12) as pool:
        small_batch = load.post(f"{load.NEKONOKO}/new/batch", {"requests": [{"players": 2}] * 3})
        for request in (load.LIGHT, small_batch, load.search(100)):
            callers = [crowd.send(request[:-1]) for _ in range(300)]
            for caller in callers:
                caller.sendall(request[-1:])
            assert set(map(status, callers)) == {200}
        largest = load.post(f"{load.NEKONOKO}/new/batch", b'{"requests": []}'.ljust(2 * MIB))
        for batch in (load.BIG_ANSWER, largest):
            assert {response.status for response in pool.map(crowd.ask, [batch] * 12)} == {200}


def test_work_that_nobody_waits_for_is_dropped_but_not_that_of_one_who_has_only_stopped_sending():
    with one_worker("--max-wait", "600") as (server, crowd):
        for _ in range(40):
            crowd.send(load.search()).close()
        patient = crowd.send(load.search())
        patient.shutdown(socket.SHUT_WR)
        assert status(patient) == 200
        wait_until(lambda: len(searches_logged(server)) == 41, "a line for each")
        codes = [(line["status"], line["code"]) for line in searches_logged(server)]
        assert codes.count((499, "abandoned")) >= 39
        assert metric(server, "hanakado_shed_total", cause="abandoned") >= 39


def test_after_sigterm_even_those_not_yet_accepted_get_an_answer():
    with one_worker("--graceful-timeout", "4") as (server, crowd):
        [worker] = server.worker_pids()
        os.kill(worker, signal.SIGSTOP)
        callers = [crowd.send(request) for request in [load.search()] * 40 + [load.LIGHT] * 1400]
        os.kill(worker, signal.SIGTERM)
        server.process.send_signal(signal.SIGTERM)
        os.kill(worker, signal.SIGCONT)
        assert set(map(status, callers)) == {200, 503}
        for caller in callers:
            caller.close()
        assert server.process.wait(30) == 0


def test_a_log_that_nobody_reads_loses_lines_and_counts_them():
    with serving_with_its_log_unread() as server, Crowd(server) as crowd:
        assert {crowd.ask(load.LIGHT).status for _ in range(800)} == {200}
        dropped = metric(server, "hanakado_log_lines_dropped_total")
        written = [json.loads(line) for line in os.read(server.log.fileno(), MIB).splitlines()]
        assert 0 < dropped == 800 - sum(line["message"] == "request" for line in written)


def test_answers_that_are_read_late_come_whole_within_the_budget():
    with one_worker("--max-wait", "2") as (server, crowd):
        readers = [crowd.send(load.BIG_ANSWER) for _ in range(30)]
        wait_until(lambda: metric(server, "hanakado_shed_total", cause="bytes"), "a refusal")
        assert 20 * MIB < metric(server, "hanakado_held_bytes") <= 142 * MIB
        assert set(map(status, readers)) == {200, 503}
        wait_until(lambda: metric(server, "hanakado_held_bytes") < MIB, "the bytes to be let go")


def test_a_batch_that_has_no_room_holds_up_no_other():
    with one_worker("--max-wait", "600") as (server, crowd):
        for _ in range(4):
            crowd.send(load.BIG_ANSWER)
        wait_until(lambda: server.output().count("legal-moves/batch") == 4, "unread answers")
        largest = crowd.send(load.post(f"{load.NEKONOKO}/new", b"{}".ljust(2 * MIB)))
        wait_until(lambda: metric(server, "hanakado_waiting") == 1, "it to wait")
        assert crowd.ask(load.post(f"{load.NEKONOKO}/new/batch", {"requests": []})).status == 200
        assert not select.select([largest], [], [], 0)[0]


@pytest.mark.parametrize(
    "rest",
    [
        b"Transfer-Encoding: chunked\r\n\r\n" + load.HEALTH,
        b"Content-Length: 2000000\r\n\r\n" + load.HEALTH.ljust(2_000_000),
    ],
    ids=["chunked", "long"],
)
def test_a_body_that_goes_unread_ends_its_connection_and_is_never_taken_for_a_request(server, rest):
    with Crowd(server) as crowd:
        heard = crowd.send(b"POST /nowhere HTTP/1.1\r\nHost: x\r\n" + rest).makefile("rb").read()
    assert (heard.count(b"HTTP/1.1"), b"Connection: close" in heard) == (1, True)


def test_a_drain_that_runs_out_of_files_still_answers_those_in_hand():
    command = ["sh", "-c", f"ulimit -n 300; exec {BIN}/hanakado serve --port 0 --workers 1"]
    with running(command) as server, Crowd(server) as crowd:
        searchers = [crowd.send(load.search()) for _ in range(4)]
        wait_until(lambda: metric(server, "hanakado_waiting"), "a queue")
        for _ in range(600):
            crowd.send(load.STALLED)
        server.process.send_signal(signal.SIGTERM)
        assert set(map(status, searchers)) <= {200, 503}


def test_unfinished_uploads_give_way():
    with one_worker() as (server, crowd):
        uploads = [crowd.send(load.UNFINISHED_UPLOAD) for _ in range(40)]
        assert crowd.ask(load.LIGHT).status == 200
        wait_until(lambda: metric(server, "hanakado_shed_total", cause="bytes") >= 28, "refusals")
        assert metric(server, "hanakado_held_bytes") < 26 * MIB
        largest = load.post(f"{load.NEKONOKO}/new", b'{"players": 2}'.ljust(2 * MIB))
        wait_until(lambda: crowd.ask(largest).status == 200, "room")
        assert {status(upload) for upload in select.select(uploads, [], [], 0)[0]} == {503}


@pytest.mark.parametrize("request_", [load.STALLED, b"POST /v1"], ids=["bodies", "heads"])
def test_stalled_clients_give_way(request_):
    with one_worker() as (server, crowd):
        first, *_ = [crowd.send(request_) for _ in range(1300)]
        assert crowd.ask(load.HEALTH).status == 200
        wait_until(lambda: crowd.ask(load.LIGHT).status == 200, "a connection")
        assert status(first) == 503
        assert metric(server, "hanakado_connections") <= 1024 + 128
        assert {line["level"] for line in server.log()} <= {"info", "warning"}
