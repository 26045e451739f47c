"""These tests check that a real worker loses no request when it closes a connection or stops."""

import signal
import ssl
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import pytest

from tests import crowd as load
from tests.crowd import Crowd, answer, metric
from tests.servers import (
    GUNICORN,
    Server,
    free_port,
    listens,
    replace_workers,
    running,
    serving,
    wait_until,
)

pytestmark = pytest.mark.timed


def complaints(server):
    return [line for line in server.log() if line["level"] != "info"]


def statuses_of_a_crowd_during(server, disturbance):
    """Sends requests from 32 clients, each on a new connection. A lost request raises."""
    is_over = Event()

    def keep_asking():
        statuses = set()
        while not is_over.is_set():
            with Crowd(server) as crowd:
                connection = crowd.send(b"")
                time.sleep(0.05)  # As on a real network, the request comes after the connection.
                connection.sendall(load.LIGHT)
                statuses.add(answer(connection).status)
        return statuses

    with ThreadPoolExecutor(32) as pool:
        clients = [pool.submit(keep_asking) for _ in range(32)]
        try:
            disturbance()
        finally:
            is_over.set()
            statuses = [client.result() for client in clients]
    return set().union(*statuses)


@pytest.mark.slow
def test_sighup_under_a_crowd_loses_nothing(launcher):
    def reload_often():
        for _ in range(3):
            replace_workers(server)

    with serving(launcher, workers=2) as server:
        assert statuses_of_a_crowd_during(server, reload_often) == {200}
        assert complaints(server) == []


@pytest.mark.slow
def test_max_requests_under_a_crowd_loses_nothing():
    def wait_for_restarts():
        wait_until(lambda: len(server.worker_pids()) > 7, "new workers", 120)

    with running([*GUNICORN, "--workers=2", "--max-requests=200"]) as server:
        assert statuses_of_a_crowd_during(server, wait_for_restarts) == {200}
        assert complaints(server) == []


def test_max_requests_drains_as_sigterm_does():
    flags = ["--workers=1", "--max-requests=4", "--keep-alive=600", "--graceful-timeout=600"]
    with running([*GUNICORN, *flags]) as server, Crowd(server) as crowd:
        idle, unfinished = crowd.send(load.LIGHT), crowd.send(load.HEALTH[:-2])
        assert answer(idle).status == 200
        assert [crowd.ask(load.LIGHT).status for _ in range(2)] == [200, 200]
        idle.settimeout(20)
        assert idle.recv(1) == b""
        unfinished.sendall(b"\r\n")
        assert answer(unfinished).getheader("Connection") == "close"
        wait_until(lambda: server.worker_pids()[1:], "a new worker")
        assert crowd.ask(load.HEALTH).status == 200
        assert complaints(server) == []


@pytest.mark.parametrize("is_stopped", [False, True], ids=["serving", "SIGTERM"])
def test_a_worker_with_a_stalled_client_is_replaced_before_it_exits(is_stopped):
    flags = ["--workers=1", "--max-requests=3", "--graceful-timeout=600"]
    with running([*GUNICORN, *flags]) as server, Crowd(server) as crowd:
        stalled = crowd.send(load.STALLED)
        assert crowd.ask(load.LIGHT).status == 200
        wait_until(lambda: server.worker_pids()[1:], "a new worker", 20)
        callers = [crowd.send(load.LIGHT) for _ in range(10)]
        if is_stopped:
            server.process.send_signal(signal.SIGTERM)
        assert {answer(caller).status for caller in callers} == {200}
        stalled.sendall(b'rs": 2}')
        assert answer(stalled).status == 200
        assert complaints(server) == []


@pytest.mark.slow
def test_workers_that_were_replaced_early_leave_as_many_as_before():
    def living_workers():
        return [pid for pid in server.worker_pids() if Path(f"/proc/{pid}").exists()]

    flags = ["--workers=2", "--max-requests=5", "--graceful-timeout=600"]
    with running([*GUNICORN, *flags]) as server:
        with Crowd(server) as crowd:
            while len(server.worker_pids()) < 5:
                crowd.send(load.STALLED)
                assert crowd.ask(load.LIGHT).status == 200
                time.sleep(0.1)
        wait_until(lambda: len(living_workers()) == 2, "the old workers to exit")
        assert complaints(server) == []


@pytest.mark.slow
def test_a_connection_that_outlasts_the_drain_gets_no_500():
    flags = ["--workers=1", "--max-requests=2", "--graceful-timeout=1"]
    with running([*GUNICORN, *flags]) as server, Crowd(server) as crowd:
        unfinished = crowd.send(load.HEALTH[:-2])
        assert crowd.ask(load.LIGHT).status == 200
        assert unfinished.recv(100) == b""


@pytest.mark.slow
def test_an_idle_tls_connection_is_drained_without_an_error(tmp_path):
    key, certificate, port = tmp_path / "key", tmp_path / "certificate", free_port()
    new_key = ["-newkey", "rsa:2048", "-nodes", "-keyout", key, "-subj", "/CN=localhost"]
    subprocess.run(["openssl", "req", "-x509", *new_key, "-out", certificate], check=True)
    flags = [f"--keyfile={key}", f"--certfile={certificate}"]
    variables = {"HANAKADO_PORT": str(port), "HANAKADO_WORKERS": "1"}
    server = Server([*GUNICORN[:-1], *flags], tmp_path, variables, None)
    server.port = port
    tls = ssl.create_default_context(cafile=certificate)
    try:
        wait_until(lambda: listens(port), "the server")
        with (
            Crowd(server) as crowd,
            tls.wrap_socket(crowd.send(b""), server_hostname="localhost") as idle,
        ):
            for _ in range(2):
                idle.sendall(load.LIGHT)
                assert answer(idle).status == 200
            server.process.send_signal(signal.SIGTERM)
            assert server.process.wait(30) == 0
        assert complaints(server) == []
    finally:
        server.stop()


def test_an_idle_connection_is_closed_after_the_keep_alive_setting(launcher):
    with serving(launcher, keep_alive=1) as server, Crowd(server) as crowd:
        connection = crowd.send(load.LIGHT * 2)  # The second request is read with the first.
        connection.settimeout(30)  # The default would keep it open for longer.
        assert connection.makefile("rb").read().count(b"Connection: keep-alive") == 2
        assert complaints(server) == []


@pytest.mark.slow
def test_an_idle_connection_outlasts_the_deadline_for_headers(launcher):
    with serving(launcher) as server, Crowd(server) as crowd:
        idle, slow_later = crowd.send(load.LIGHT), crowd.send(load.LIGHT)
        assert answer(idle).status == answer(slow_later).status == 200
        slow_later.sendall(load.HEALTH[:-2])
        for slow in (slow_later, crowd.send(load.HEALTH[:-2]), crowd.send(b"")):
            slow.settimeout(30)
            assert slow.recv(1) == b""
        time.sleep(1)
        idle.sendall(load.LIGHT)
        assert answer(idle).status == 200


@pytest.mark.slow
def test_idle_connections_make_room_and_get_no_new_work_refused():
    with serving("hanakado", keep_alive=600) as server, Crowd(server) as crowd:
        connections = []
        for _ in range(1300):
            connections.append(crowd.send(load.LIGHT))
            assert answer(connections[-1]).status == 200
        assert connections[0].recv(1) == b""
        wait_until(lambda: metric(server, "hanakado_connections") < 1024, "room")
        assert crowd.ask(load.LIGHT).getheader("Connection") == "keep-alive"
        connections[1000].sendall(load.LIGHT)
        assert answer(connections[1000]).status == 200
