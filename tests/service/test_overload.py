"""These tests put a real server under load. benchmarks/overload.py has what needs a clock."""

import json
import os
import select
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest

from hanakado import nekonoko
from tests import crowd as load
from tests.crowd import MIB, Crowd, answer, metric
from tests.servers import serving, serving_with_its_log_unread, wait_until

pytestmark = pytest.mark.timed


@pytest.fixture
def start(launcher):
    """A function that starts one worker with some settings, and returns it and a `Crowd`."""
    with ExitStack() as stack:

        def start_one_worker(**settings):
            server = stack.enter_context(serving(launcher, **settings))
            return server, stack.enter_context(Crowd(server))

        yield start_one_worker


def status(connection):
    response = answer(connection)
    if response.status == 503:
        assert json.loads(response.body)["code"] == "overloaded"
        assert int(response.getheader("Retry-After")) >= 1
        assert response.getheader("Connection") == "close"
    return response.status


def has_answer(connection):
    return bool(select.select([connection], [], [], 0)[0])


def logged(server, operation):
    return [line for line in server.log() if line.get("path", "").endswith(operation)]


def test_light_calls_batches_and_cheap_searches_pass_a_queue_of_reviews(start):
    server, crowd = start(max_wait=600)
    *_, last = [crowd.send(load.largest_review()) for _ in range(30)]
    wait_until(lambda: metric(server, "hanakado_waiting", lane="search") > 20, "a queue")
    for request in (load.LIGHT, load.HEALTH, load.BIG_ANSWER, load.search(20_000)):
        assert crowd.ask(request).status == 200
    assert not has_answer(last)
    wait_until(lambda: logged(server, "review")[1:], "a review that has waited")
    assert logged(server, "review")[1]["wait_ms"] > 0
    assert metric(server, "hanakado_wait_seconds_sum", lane="search") > 0


def test_whoever_would_wait_too_long_is_told_so(start):
    server, crowd = start(max_wait=1)
    statuses = list(map(status, [crowd.send(load.search()) for _ in range(60)]))
    assert set(statuses) == {200, 503}
    assert metric(server, "hanakado_shed_total", cause="wait") == statuses.count(503)
    assert crowd.ask(load.search()).status == 200


def test_a_cheap_batch_passes_small_ones_that_ask_for_much(start):
    server, crowd = start(max_wait=600)
    *_, last = [crowd.send(load.COSTLY_BATCH) for _ in range(8)]
    wait_until(lambda: metric(server, "hanakado_waiting", lane="batch") > 2, "a queue")
    turn = load.post(f"{load.NEKONOKO}/new/batch", {"requests": [{"players": 2}]})
    assert (crowd.ask(turn).status, has_answer(last)) == (200, False)


@pytest.mark.slow
def test_a_hopeless_batch_is_refused_with_the_time_of_the_work_ahead(start):
    _, crowd = start(max_wait=2)
    responses = map(answer, [crowd.send(load.COSTLY_BATCH) for _ in range(40)])
    pauses = [int(each.getheader("Retry-After")) for each in responses if each.status == 503]
    assert max(pauses) >= 2


@pytest.mark.slow
def test_a_slow_request_leaves_no_trace_on_later_ones(start):
    _, crowd = start()
    position = nekonoko.new(4, seed=1).to_notation()
    assert crowd.ask(load.bulk(f"{position}~corner_jumps-any")).status == 200
    with ThreadPoolExecutor(20) as pool:
        responses = pool.map(crowd.ask, [load.bulk(position)] * 20)
    assert {response.status for response in responses} == {200}


@pytest.mark.slow
def test_ordinary_bursts_just_get_answers(start):
    _, crowd = start()
    small_batch = load.post(f"{load.NEKONOKO}/new/batch", {"requests": [{"players": 2}] * 3})
    for request in (load.LIGHT, small_batch, load.search(100), load.PICTURES):
        callers = [crowd.send(request[:-1]) for _ in range(200)]
        for caller in callers:
            caller.sendall(request[-1:])
        assert set(map(status, callers)) == {200}
    largest = load.post(f"{load.NEKONOKO}/new/batch", b'{"requests": []}'.ljust(2 * MIB))
    with ThreadPoolExecutor(12) as pool:
        for batch in (load.BIG_ANSWER, largest):
            assert {response.status for response in pool.map(crowd.ask, [batch] * 12)} == {200}


def test_a_client_that_has_hung_up_while_it_waited_gets_a_503_and_no_work(start):
    server, crowd = start(max_wait=600)
    for _ in range(40):
        crowd.send(load.search()).close()
    half_closed = crowd.send(load.search())
    half_closed.shutdown(socket.SHUT_WR)
    assert status(half_closed) == 503
    codes = [(line["status"], line["code"]) for line in logged(server, "suggest")]
    assert codes.count((499, "abandoned")) == 40  # Only the first search did not have to wait.
    assert metric(server, "hanakado_shed_total", cause="abandoned") == 40


@pytest.mark.slow
def test_after_sigterm_even_those_not_yet_accepted_get_an_answer(start):
    server, crowd = start(graceful_timeout=10, max_wait=600)
    [worker] = server.worker_pids()
    os.kill(worker, signal.SIGSTOP)
    # The reviews must take longer than the five seconds that a stopping worker lets them wait.
    requests = [load.largest_review()] * 200 + [load.LIGHT] * 1260
    callers = [crowd.send(request) for request in requests]
    os.kill(worker, signal.SIGTERM)
    server.process.send_signal(signal.SIGTERM)
    os.kill(worker, signal.SIGCONT)
    assert set(map(status, callers)) == {200, 503}
    for caller in callers:
        caller.close()
    assert server.process.wait(30) == 0


@pytest.mark.slow
def test_a_log_that_nobody_reads_loses_lines_and_counts_them(launcher):
    with serving_with_its_log_unread(launcher) as server, Crowd(server) as crowd:
        assert {crowd.ask(load.LIGHT).status for _ in range(800)} == {200}
        dropped = metric(server, "hanakado_log_lines_dropped_total")
        written = [json.loads(line) for line in os.read(server.log.fileno(), MIB).splitlines()]
        assert 0 < dropped == 800 - sum(line["message"] == "request" for line in written)


@pytest.mark.slow
def test_answers_that_are_read_late_come_whole_within_the_budget(start):
    server, crowd = start(max_wait=4)
    readers = [crowd.send(load.BIG_ANSWER) for _ in range(30)]
    wait_until(lambda: metric(server, "hanakado_shed_total"), "a refusal")
    assert 20 * MIB < metric(server, "hanakado_held_bytes") <= 144 * MIB
    assert set(map(status, readers)) == {200, 503}
    wait_until(lambda: metric(server, "hanakado_held_bytes") < MIB, "the memory to be freed")


@pytest.mark.slow
def test_an_answer_that_is_never_read_is_freed_at_its_deadline(start):
    server, crowd = start(request_timeout=2)
    crowd.send(load.BIG_ANSWER)
    wait_until(lambda: logged(server, "batch"), "the answer")
    wait_until(lambda: metric(server, "hanakado_held_bytes") == 0, "the memory to be freed")
    assert {line["level"] for line in server.log()} == {"info"}


def test_an_upload_with_no_room_is_refused_whole_and_those_under_way_finish(start):
    server, crowd = start()
    uploads = [crowd.send(load.UNFINISHED_UPLOAD) for _ in range(20)]
    wait_until(lambda: metric(server, "hanakado_held_bytes") == 40 * MIB, "the reservations")

    newcomer = crowd.send(load.padded_request(2 * MIB))  # It sends everything before it reads.
    assert status(newcomer) == 503
    assert newcomer.recv(1) == b""
    assert metric(server, "hanakado_shed_total", cause="bytes") == 1
    assert crowd.ask(load.LIGHT).status == 200

    for upload in uploads:
        upload.sendall(b" ")
    assert set(map(status, uploads)) == {200}


def test_the_health_check_answers_when_stalled_clients_have_all_the_connections(start):
    server, crowd = start()
    first, *_, last = [crowd.send(load.STALLED) for _ in range(1100)]
    assert status(last) == 503
    assert crowd.ask(load.HEALTH).status == 200
    assert metric(server, "hanakado_connections") > 1024
    assert metric(server, "hanakado_shed_total", cause="connections") >= 1100 - 1024
    first.sendall(b'rs": 2}')
    assert status(first) == 200


def test_a_low_limit_on_open_files_is_logged_and_most_of_the_files_are_used(start):
    server, crowd = start(prefix=["sh", "-c", 'ulimit -n 128; exec "$@"', "sh"])
    assert "allows a worker only 96 of its 1152 connections" in server.output()
    callers = [crowd.send(load.STALLED) for _ in range(80)]
    for caller in reversed(callers):
        caller.sendall(b'rs": 2}')
        assert status(caller) == 200
