"""The commands work in a Python that lacks what only Unix has, as on Windows."""

import json
import os
import subprocess

import pytest
import requests

from hanakado import nekonoko
from tests.playing import random_game
from tests.servers import BIN, free_port, running

# Every Python process runs this first, also the arena's workers. It imports the standard library
# and click before it takes the names away, because on this platform they do need them.
WITHOUT_UNIX = """
import concurrent.futures.process, multiprocessing.connection, multiprocessing.popen_spawn_posix
import multiprocessing.resource_tracker, os, signal, socket, socketserver, subprocess, sys
import click._termui_impl

for name in ("fcntl", "grp", "pty", "pwd", "resource", "termios", "tty"):
    sys.modules[name] = None
for name in ("gevent", "greenlet", "gunicorn", "gunicorn_h1c"):
    sys.modules[name] = None
on_windows = {"SIGABRT", "SIGFPE", "SIGILL", "SIGINT", "SIGSEGV", "SIGTERM", "SIG_DFL", "SIG_IGN"}
unix_only = {
    signal: [name for name in vars(signal) if name.startswith("SIG") and name not in on_windows]
    + ["alarm", "pthread_sigmask", "setitimer"],
    os: ["fork", "getuid", "killpg", "register_at_fork", "sched_getaffinity", "setsid", "sysconf"],
    socket: ["AF_UNIX", "TCP_QUICKACK"],
}
for module, names in unix_only.items():
    for name in names:
        vars(module).pop(name, None)
multiprocessing.resource_tracker._HAVE_SIGMASK = False
multiprocessing.popen_fork.Popen.kill = multiprocessing.popen_fork.Popen.terminate

# On Windows, the ends of a pipe are no instances of `Connection`.
class PipeConnection(multiprocessing.connection._ConnectionBase):
    vars().update(
        {k: v for k, v in vars(multiprocessing.connection.Connection).items() if callable(v)}
    )

def Pipe(duplex=True):
    return [PipeConnection(end.detach()) for end in socket.socketpair(socket.AddressFamily.AF_UNIX)]

multiprocessing.connection.Pipe = Pipe
multiprocessing.reduction.register(PipeConnection, multiprocessing.connection.reduce_connection)
"""


@pytest.fixture
def without_unix(tmp_path):
    (tmp_path / "sitecustomize.py").write_text(WITHOUT_UNIX)
    return {"PYTHONPATH": str(tmp_path)}


@pytest.fixture
def hanakado(without_unix):
    def run(*arguments, typed=""):
        command, env = [BIN / "hanakado", *arguments], os.environ | without_unix
        return subprocess.run(
            command, input=typed, env=env, capture_output=True, text=True, timeout=60
        )

    return run


def test_a_game_can_be_played_scored_and_reviewed(hanakado):
    states, moves = random_game(nekonoko, 1, 2)
    for done, words in [
        (hanakado("play", "nekonoko", typed="q\n"), "Your move"),
        (hanakado("score", "nekonoko", "-", typed=json.dumps(nekonoko.FACTS.example_sheet)), "win"),
        (hanakado("review", "-", typed=states[0].to_notation(moves[:2])), "luck"),
    ]:
        assert (done.returncode, done.stderr) == (0, "")
        assert words in done.stdout


def test_built_in_bots_play_a_match(hanakado):
    done = hanakado("arena", "nekonoko", "greedy", "random", "--games=4")
    assert (done.returncode, "4 games" in done.stdout) == (0, True), done.stderr


@pytest.mark.parametrize("arguments", [["serve"], ["arena", "nekonoko", "json:dumps", "random"]])
def test_what_needs_unix_says_so(hanakado, arguments):
    done = hanakado(*arguments)
    assert ("Unix" in done.stderr, "Traceback" in done.stderr) == (True, False)
    assert done.returncode != 0


def test_flasks_own_server_serves_the_api(without_unix):
    command = [BIN / "flask", "--app=hanakado_service", "run", f"--port={(port := free_port())}"]
    with running(command, without_unix, f"http://127.0.0.1:{port}") as server:
        response = requests.post(
            f"{server.url}/v1/games/nekonoko/new", '{"players": 2}', timeout=30
        )
        assert response.status_code == 200
        assert "nekonoko/new" in requests.get(f"{server.url}/metrics", timeout=30).text
