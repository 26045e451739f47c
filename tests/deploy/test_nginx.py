"""deploy/nginx.conf in a real nginx, before two real replicas."""

import os
import shutil
import signal
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
import requests

from hanakado_client import Client
from tests.servers import free_port, hanakado_serve, running, wait_until

NGINX = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
SITE = (Path(__file__).parents[2] / "deploy/nginx.conf").read_text()
NEW = "/v1/games/nekonoko/new"

pytestmark = pytest.mark.skipif(not NGINX, reason="nginx is not installed")


def replica(port=0):
    return hanakado_serve("--workers", "1", "--port", str(port))


@contextmanager
def nginx(folder, first, second):
    port = free_port()
    site = SITE.replace("listen 8080", f"listen 127.0.0.1:{port}")
    site = site.replace(":8001 ", f":{first.port} ").replace(":8002 ", f":{second.port} ")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    folders = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    user = "user root;" if os.geteuid() == 0 else ""  # or workers could not write to the folder
    (folder / "nginx.conf").write_text(
        f"{user} daemon off; pid {folder}/pid; error_log stderr; events {{}}"
        f"http {{ access_log off; {folders} {site} }}"
    )
    command = [NGINX, "-e", "stderr", "-c", folder / "nginx.conf"]
    with running(command, url=f"http://127.0.0.1:{port}") as proxy:
        yield proxy


class Load:
    """Whole games from several threads, with no retries: the first failure fails the test."""

    def __init__(self, url):
        self._games = []
        self._stopping = threading.Event()
        self._pool = ThreadPoolExecutor()
        self._players = [self._pool.submit(self._play, url) for _ in range(6)]

    def _play(self, url):
        with Client(url, retries=0) as client:
            for game in [client.nekonoko, client.detective] * 500:
                if self._stopping.is_set():
                    return
                state = game.new(2)
                while not state["finished"]:
                    state = game.apply(state, game.legal_moves(state)[0])["state"]
                self._games.append(game.score(state)["winners"])

    def goes_on(self):
        target = len(self._games) + 12
        wait_until(lambda: len(self._games) >= target or self._failures(), "more games", 60)
        return not self._failures()

    def _failures(self):
        return [player.result() for player in self._players if player.done()]

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self._stopping.set()
        self._pool.shutdown()
        self._failures()


def calls_served(server):
    return server.output().count('/apply"')


def test_games_go_on_through_a_kill_a_restart_and_stalled_clients(tmp_path):
    with ExitStack() as stack:
        first, second = stack.enter_context(replica()), stack.enter_context(replica())
        proxy = stack.enter_context(nginx(tmp_path, first, second))
        with Load(proxy.url) as load:
            assert load.goes_on()
            assert min(calls_served(first), calls_served(second)) > 0

            first.kill()
            assert load.goes_on()
            first = stack.enter_context(replica(first.port))

            second.process.send_signal(signal.SIGTERM)
            assert second.process.wait(30) == 0
            assert load.goes_on()
            second = stack.enter_context(replica(second.port))
            wait_until(lambda: calls_served(second), "the restarted replica to be used")

            for _ in range(50):
                stalled = stack.enter_context(socket.create_connection(("127.0.0.1", proxy.port)))
                stalled.sendall(
                    f"POST {NEW} HTTP/1.1\r\nHost: x\r\nContent-Length: 14\r\n\r\n".encode()
                )
                stalled.sendall(b'{"playe')
            assert load.goes_on()


def test_the_proxys_own_refusals_are_problem_documents(tmp_path):
    def code(response):
        if response.status_code == 200:
            return "ok"
        assert response.headers["Content-Type"] == "application/problem+json"
        assert response.json()["status"] == response.status_code
        return response.json()["code"]

    def post(path, data):
        return code(requests.post(proxy.url + path, data=data, timeout=30))

    with replica() as only, nginx(tmp_path, only, only) as proxy:
        assert code(requests.get(f"{proxy.url}/metrics", timeout=30)) == "not_found"
        assert post(NEW, b'{"players": 2}'.ljust(2**21)) == "ok"
        assert post(NEW, b'{"players": 2}'.ljust(2**21 + 1)) == "too_large"
        with ThreadPoolExecutor(80) as pool:
            flood = pool.map(lambda _: post(f"{NEW}/batch", b'{"requests": []}'), range(160))
            assert set(flood) == {"ok", "rate_limited"}
        only.stop()
        assert post(NEW, b'{"players": 2}') == "unavailable"
