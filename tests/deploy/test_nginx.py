"""These tests run deploy/nginx.conf in a real nginx, in front of real replicas."""

import signal
import socket
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
import requests

from hanakado import Referee, nekonoko
from hanakado_client import Client
from tests import crowd as load
from tests.chromium import chromium, playwright
from tests.crowd import Crowd, answer, metric
from tests.proxy import NGINX, nginx, replica
from tests.servers import wait_until

NEW = "/v1/games/nekonoko/new"

pytestmark = [pytest.mark.timed, pytest.mark.skipif(not NGINX, reason="nginx is not installed")]


class Load:
    """Whole games from several threads, by default without retries. A failure fails the test."""

    def __init__(self, url, retries=0):
        self._retries = retries
        self._games = []
        self._stopping = threading.Event()
        self._pool = ThreadPoolExecutor()
        self._players = [self._pool.submit(self._play, url) for _ in range(6)]

    def _play(self, url):
        with Client(url, retries=self._retries) as client:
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


@pytest.mark.slow
def test_games_go_on_without_retries_through_a_restart_and_stalled_clients(tmp_path):
    with ExitStack() as stack:
        first, second = stack.enter_context(replica()), stack.enter_context(replica())
        proxy = stack.enter_context(nginx(tmp_path, first, second))
        with Load(proxy.url) as games:
            assert games.goes_on()
            assert min(calls_served(first), calls_served(second)) > 0

            second.process.send_signal(signal.SIGTERM)
            assert second.process.wait(30) == 0
            assert games.goes_on()
            second = stack.enter_context(replica(second.port))
            wait_until(lambda: calls_served(second), "the restarted replica to be used")

            for _ in range(50):
                stalled = stack.enter_context(socket.create_connection(("127.0.0.1", proxy.port)))
                stalled.sendall(
                    f"POST {NEW} HTTP/1.1\r\nHost: x\r\nContent-Length: 14\r\n\r\n".encode()
                )
                stalled.sendall(b'{"playe')
            assert games.goes_on()


@pytest.mark.slow
def test_a_crowd_and_a_kill_cost_no_game_and_the_python_client_sees_no_error(tmp_path):
    state = nekonoko.new(4, seed=1)

    def work_hard(number):
        with Client(proxy.url) as client:
            for _ in range(3):
                assert client.nekonoko.suggest(state.to_dict(), simulations=100_000)["ranked"]
                lines = [state.to_notation()] * 5000
                assert client.nekonoko.bulk(lines, [number % 4] * 5000)["errors"] == []
                answers = client.nekonoko.legal_moves_batch([{"state": state.to_dict()}] * 1000)
                assert all(isinstance(moves, list) for moves in answers)

    with ExitStack() as stack:
        first, second = stack.enter_context(replica()), stack.enter_context(replica())
        proxy = stack.enter_context(nginx(tmp_path, first, second))
        crowd, pool = stack.enter_context(Crowd(proxy)), stack.enter_context(ThreadPoolExecutor(16))
        for request in [load.BIG_ANSWER, load.UNFINISHED_UPLOAD, load.STALLED] * 8:
            crowd.send(request)
        for _ in range(10):
            crowd.send(load.search()).close()
        with Load(proxy.url, retries=4) as games:
            workers = [pool.submit(work_hard, number) for number in range(16)]
            wait_until(lambda: "/bulk" in first.output(), "work under way")
            first.kill()
            assert games.goes_on()
            for worker in workers:
                worker.result()


def test_slow_and_stalled_clients_never_reach_a_replica(tmp_path):
    with replica() as only, nginx(tmp_path, only, only) as proxy, Crowd(proxy) as crowd:
        for request in [load.UNFINISHED_UPLOAD, load.UNFINISHED_CHUNK, load.STALLED] * 30:
            crowd.send(request)
        assert answer(crowd.send(load.STALLED_WITH_LONG_HEAD[:40_000])).status == 431
        assert metric(only, "hanakado_held_bytes") == 0
        assert metric(only, "hanakado_connections") <= 2  # These are nginx's idle one, and ours.

        # Without nginx, this many unread answers would use up the replica's memory.
        for count in range(1, 14):
            crowd.send(load.BIG_ANSWER)
            wait_until(lambda n=count: only.output().count("/batch") == n, "the answer")
        wait_until(lambda: metric(only, "hanakado_held_bytes") == 0, "nginx to take them", 5)
        assert crowd.ask(load.padded_request(2 * load.MIB)).status == 200
        assert metric(only, "hanakado_shed_total") == 0


def test_the_metrics_are_hidden_behind_a_path_prefix_too(tmp_path):
    with replica() as only, nginx(tmp_path, only, only, "/games") as proxy, Crowd(proxy) as crowd:
        for path in ("metrics", "metrics/", "/metrics", "%6detrics", "healthz"):
            response = crowd.ask(f"GET /games/{path} HTTP/1.1\r\nHost: x\r\n\r\n".encode())
            assert response.status == (200 if path == "healthz" else 404)


@pytest.mark.slow
def test_the_pages_work_behind_a_path_prefix(tmp_path):
    with (
        replica() as only,
        nginx(tmp_path, only, only, "/games") as proxy,
        chromium() as browser,
    ):
        page = browser.new_page()
        seen = []
        page.on("response", lambda response: seen.append((response.url, response.status)))
        page.goto(f"{proxy.url}/games/")
        playwright().expect(page.locator(".moves button").first).to_be_enabled()
        page.goto(f"{proxy.url}/games/docs")
        page.locator("#operations-Nekonoko-nekonokoNew button").first.click()
        page.get_by_role("button", name="Try it out").click()
        page.get_by_role("button", name="Execute").click()
        playwright().expect(page.locator(".live-responses-table")).to_contain_text('"board"')
    assert all(url.startswith(f"{proxy.url}/games/") and status < 400 for url, status in seen)


def test_the_proxys_own_refusals_are_problem_documents(tmp_path):
    def code(response):
        if response.status_code == 200:
            return "ok"
        assert response.headers["Content-Type"] == "application/problem+json"
        assert response.json()["status"] == response.status_code
        assert response.headers["X-Request-ID"].isalnum()
        assert response.headers["Access-Control-Allow-Origin"] == "*"
        assert ("Retry-After" in response.headers) == (response.status_code in (429, 503))
        assert ("Allow" in response.headers) == (response.status_code == 405)
        return response.json()["code"]

    def post(path, data):
        return code(requests.post(proxy.url + path, data=data, timeout=30))

    with replica() as only, nginx(tmp_path, only, only) as proxy:
        assert code(requests.get(f"{proxy.url}/metrics", timeout=30)) == "not_found"
        assert post(NEW, b'{"players": 2}'.ljust(2**21)) == "ok"
        assert post(NEW, b'{"players": 2}'.ljust(2**21 + 1)) == "too_large"
        assert code(requests.request("TRACE", proxy.url, timeout=30)) == "method_not_allowed"
        assert code(requests.get(proxy.url, headers={"Host": "a/b"}, timeout=30)) == "bad_request"
        assert code(requests.get(proxy.url, headers={"A": "a" * 9000}, timeout=30)) == "too_large"
        assert post("/" + "a" * 9000, b"") == "too_large"
        with ThreadPoolExecutor(80) as pool:
            flood = pool.map(lambda _: post(f"{NEW}/batch", b'{"requests": []}'), range(160))
            assert set(flood) == {"ok", "rate_limited"}
        only.stop()
        assert post(NEW, b'{"players": 2}') == "unavailable"


@pytest.mark.slow
def test_a_page_can_read_a_refusal_that_meets_its_preflight(tmp_path):
    call = """async (url) => {
        const headers = {"Content-Type": "application/json"};
        return (await (await fetch(url, {method: "POST", headers, body: "{}"})).json()).code;
    }"""
    with replica() as only, nginx(tmp_path, only, only) as proxy, chromium() as browser:
        page = browser.new_page()
        page.goto(f"{only.url}/healthz")  # Its port makes this another origin than the proxy.
        only.stop()
        assert page.evaluate(call, proxy.url + NEW) == "unavailable"


@pytest.mark.slow
def test_a_preflight_over_the_rate_passes(tmp_path):
    def preflight(_):
        headers = {"Origin": "https://app.example", "Access-Control-Request-Method": "POST"}
        return requests.options(f"{proxy.url}{NEW}/batch", headers=headers, timeout=30).status_code

    with replica() as only, nginx(tmp_path, only, only) as proxy, ThreadPoolExecutor(80) as pool:
        assert set(pool.map(preflight, range(160))) == {200, 204}


def test_starting_games_of_bots_meets_the_limit_on_searches_and_turns_do_not(tmp_path):
    def statuses(call, body):
        request = load.post(f"{load.NEKONOKO}/referee/{call}", body)
        return [answer(caller).status for caller in [crowd.send(request) for _ in range(80)]]

    ruling = Referee.start(nekonoko, [{}, {}])
    action = {"ticket": ruling.seats[0].ticket, "move": {"id": 0}}
    turn = {"record": ruling.record.to_dict(), "seat": 0, "action": action}
    with replica() as only, nginx(tmp_path, only, only) as proxy, Crowd(proxy) as crowd:
        assert statuses("start", {"seats": [{"level": 1}] * 4}).count(429) > 20
        assert set(statuses("act", turn)) == {200}
