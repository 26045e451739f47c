"""These tests start, reload and stop a real server, also on a machine with faults."""

import os
import shutil
import signal
import subprocess
import sys
from pathlib import Path

import pytest
import requests

from tests import crowd as load
from tests.crowd import Crowd, answer, metric, metrics_folder
from tests.servers import (
    GUNICORN,
    command_and_variables,
    fill_shared_memory,
    listens,
    replace_workers,
    running,
    serving,
    wait_until,
    with_small_shared_memory,
)

REQUESTS = "hanakado_request_duration_seconds_count"
LEGAL_MOVES = f"{load.NEKONOKO}/legal-moves"


def ask(server, request=load.LIGHT):
    with Crowd(server) as crowd:
        return crowd.ask(request).status


def failed_start(command, env=None):
    """Runs a server that must stop at once with an error, and returns its standard error."""
    variables = os.environ | (env or {})
    result = subprocess.run(command, env=variables, capture_output=True, text=True, timeout=30)
    assert result.returncode == 1
    assert "Traceback" not in result.stderr
    return result.stderr


def small_shared_memory(kilobytes):
    return with_small_shared_memory(kilobytes) or pytest.skip("it cannot mount a file system")


def test_gunicorns_command_takes_its_own_flags_and_the_variables():
    variables = {"HANAKADO_WORKERS": "3", "HANAKADO_CORS_ORIGINS": "*", "HANAKADO_PORT": "1"}
    with running([*GUNICORN, "--workers=1", "--log-level=warning"], variables) as server:
        response = requests.get(f"{server.url}/healthz", timeout=30)
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        assert server.output() == f"Hanakado is serving at {server.url}\n"


@pytest.mark.parametrize(
    ("flag", "variables", "words"),
    [
        ("--workers=1", {"HANAKADO_MAX_WAIT": "soon"}, "HANAKADO_MAX_WAIT must be a whole number"),
        ("--preload", {}, "cannot be used with --preload"),
        ("--worker-class=sync", {}, "or --worker-class"),
    ],
)
def test_gunicorns_command_stops_at_a_bad_setting(flag, variables, words):
    assert words in failed_start([*GUNICORN, flag], variables)


def test_sigterm_lets_a_request_finish_and_does_not_wait_for_idle_connections(launcher):
    settings = {"keep_alive": 600, "graceful_timeout": 600}
    with serving(launcher, **settings) as server, Crowd(server) as crowd:
        idle, unfinished = crowd.send(load.LIGHT), crowd.send(load.STALLED)
        assert answer(idle).status == 200
        server.process.send_signal(signal.SIGTERM)
        wait_until(lambda: not listens(server.port), "the listener to close")
        assert idle.recv(1) == b""
        unfinished.sendall(b'rs": 2}')
        assert answer(unfinished).status == 200
        assert server.process.wait(30) == 0


def test_a_worker_writes_the_description_before_it_takes_requests():
    script = """
import os, signal
from hanakado_service import Settings, serve
from hanakado_service._server.worker import Worker

def run(worker):
    from hanakado_service._http.openapi import as_yaml
    print("descriptions:", as_yaml.cache_info().currsize, flush=True)
    os.kill(os.getppid(), signal.SIGTERM)

Worker.run = run
serve(Settings(port=0, workers=1))"""
    assert b"descriptions: 1" in subprocess.check_output([sys.executable, "-c", script], timeout=60)


def test_sigterm_is_not_lost_on_a_worker_that_was_just_forked():
    # This makes the master get SIGTERM, and pass it on, before the worker has its own handlers.
    script = """
import os, signal, time
from hanakado_service import Settings, serve
os.register_at_fork(after_in_child=lambda: (os.kill(os.getppid(), signal.SIGTERM), time.sleep(0.5)))
serve(Settings(port=0, workers=1, graceful_timeout=40))"""
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=60)
    assert (result.returncode, b"Worker exiting" in result.stderr) == (0, True)


def test_a_new_worker_takes_over_the_counts_and_the_files_of_a_dead_one(launcher):
    with serving(launcher) as server, Crowd(server) as crowd:
        folder = metrics_folder(server)
        files = set(folder.iterdir())
        for deaths in (1, 2):
            assert answer(crowd.send(load.LIGHT)).status == 200
            os.kill(server.worker_pids()[-1], signal.SIGKILL)
            wait_until(lambda deaths=deaths: server.worker_pids()[deaths:], "a new worker")
        assert metric(server, REQUESTS, route=LEGAL_MOVES) == 2
        assert metric(server, "hanakado_connections") == 1
        assert set(folder.iterdir()) == files
    assert not folder.exists()


def test_it_serves_on_when_the_metrics_folder_is_deleted(launcher):
    with serving(launcher) as server:
        shutil.rmtree(metrics_folder(server))
        assert (ask(server), metric(server, REQUESTS, route=LEGAL_MOVES)) == (200, 1)
        replace_workers(server)
        assert (ask(server), metric(server, REQUESTS, route=LEGAL_MOVES)) == (200, 1)
        assert metrics_folder(server).is_dir()


@pytest.mark.slow
def test_a_worker_has_its_metrics_file_before_its_first_request():
    with serving("hanakado") as server:
        folder = metrics_folder(server)
        replace_workers(server)
        mapped_files = Path(f"/proc/{server.worker_pids()[-1]}/maps")
        wait_until(lambda: str(folder) in mapped_files.read_text(), "the file")
        shutil.rmtree(folder)
        assert ask(server) == 200


def test_it_stops_at_the_start_if_shared_memory_is_full(launcher):
    command, variables = command_and_variables(launcher)
    message = failed_start([*small_shared_memory(4), *command], variables)
    assert "the workers cannot store their metrics: /dev/shm is full" in message


@pytest.mark.slow
def test_a_server_that_cannot_listen_leaves_no_folder_behind(server):
    command, _ = command_and_variables("hanakado", port=server.port)
    then_list_what_is_left = ["sh", "-c", '"$@"; ls /dev/shm', "sh"]
    command = [*small_shared_memory(1024), *then_list_what_is_left, *command]
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert ("in use" in result.stderr, result.stdout) == (True, "")


def test_it_serves_on_when_shared_memory_fills_up(launcher):
    with serving(launcher, prefix=small_shared_memory(1024)) as server:
        fill_shared_memory(server)
        for operation in ("new", "apply", "score", "view", "replay", "suggest", "bulk"):
            assert ask(server, load.post(f"{load.NEKONOKO}/{operation}", {})) == 422
        assert len(server.worker_pids()) == 1
        replace_workers(server)
        assert (ask(server), metric(server, REQUESTS, route=LEGAL_MOVES)) == (200, 1)
        assert "will not share its metrics: [Errno 28] No space left" in server.output()
        assert len(server.worker_pids()) == 2
