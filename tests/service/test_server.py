"""These tests send ordinary requests to the service under a real gunicorn."""

import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing
from http.client import HTTPConnection

import pytest
import requests
from prometheus_client.parser import text_string_to_metric_families

from tests.crowd import Crowd, answer, search
from tests.servers import STOCK_GUNICORN, running, serving, wait_until

NEW = "/v1/games/nekonoko/new"


def post(server, path, **body):
    response = requests.post(server.url + path, json=body, timeout=30)
    assert response.status_code == 200, response.text
    return response.json()


def half_sent(server):
    connection = HTTPConnection("127.0.0.1", server.port, timeout=30)
    connection.request("GET", "/healthz")  # so that a worker has surely taken the connection
    connection.getresponse().read()
    connection.request("POST", NEW, b'{"players"', {"Content-Length": "14"})
    return closing(connection)


@pytest.mark.parametrize(("game", "plies"), [("nekonoko", 21), ("four-corner-detective", 12)])
def test_a_whole_game(service, game, plies):
    path = f"/v1/games/{game}"
    start = state = post(service, f"{path}/new", players=3)["state"]
    log = []
    while not state["finished"]:
        player = state["to_move"][-1]
        view = post(service, f"{path}/view", state=state, player=player)["state"]
        move = post(service, f"{path}/legal-moves", state=view, player=player)["moves"][-1]
        assert post(service, f"{path}/validate", state=view, move=move)["legal"]
        state = post(service, f"{path}/apply", state=state, move=move)["state"]
        log.append(move)
    assert state["ply"] == plies
    assert post(service, f"{path}/score", state=state)["winners"]
    assert post(service, f"{path}/replay", state=start, moves=log)["state"] == state


def test_preloaded_forked_workers_never_repeat_each_others_deals():
    # Each worker serves one request, so every deal comes from a fresh fork of the same master.
    options = ["--preload", "--workers=2", "--max-requests=1"]
    with running([*STOCK_GUNICORN, *options, "hanakado_service:create_app()"]) as server:
        deals = [str(post(server, NEW, players=4)["state"]["board"]) for _ in range(12)]
        assert len(set(server.worker_pids())) >= 12
    assert len(set(deals)) == len(deals)


def test_stalled_clients_hold_up_no_one(service):
    with ExitStack() as stack:
        for _ in range(50):
            stack.enter_context(half_sent(service))
        assert requests.get(f"{service.url}/healthz", timeout=5).json() == {"status": "ok"}


def test_a_page_from_another_origin_can_read_a_503(launcher):
    with serving(launcher, cors_origins="*", max_wait=0) as server, Crowd(server) as crowd:
        responses = [answer(caller) for caller in [crowd.send(search()) for _ in range(5)]]
    refusal = next(response for response in responses if response.status == 503)
    assert refusal.getheader("Access-Control-Allow-Origin") == "*"
    assert refusal.getheader("X-Request-ID")


def test_metrics_add_up_across_workers_and_their_deaths_with_bounded_labels(launcher):
    with serving(launcher, workers=2) as server:
        with ThreadPoolExecutor(8) as pool:
            list(pool.map(lambda _: post(server, NEW, players=2), range(60)))
        for pid in wait_until(lambda: server.worker_pids()[1:] and server.worker_pids(), "workers"):
            os.kill(pid, signal.SIGKILL)
        wait_until(lambda: len(server.worker_pids()) == 4, "new workers")
        for number in range(10):
            requests.request(f"VERB{number}", f"{server.url}/{number}", timeout=30)
        post(server, NEW, players=2)
        text = requests.get(f"{server.url}/metrics", timeout=30).text
    counts = {
        (sample.labels["route"], sample.labels["status"]): sample.value
        for family in text_string_to_metric_families(text)
        for sample in family.samples
        if sample.name == "hanakado_request_duration_seconds_count"
    }
    assert counts == {(NEW, "200"): 61, ("other", "404"): 10, ("/healthz", "200"): 1}


def test_a_request_is_logged_with_its_id_and_without_its_body(service):
    headers = {"X-Request-ID": "trace-1"}
    response = requests.post(f"{service.url}{NEW}?s3cret", json={"s3cret": 1}, headers=headers)
    assert response.headers["X-Request-ID"] == "trace-1"
    [line] = [line for line in service.log() if line.get("request_id") == "trace-1"]
    assert (line["path"], line["status"], line["code"]) == (NEW, 422, "invalid_request")

    # With too short a length, the rest of a body is read as the next request.
    with socket.create_connection(("127.0.0.1", service.port), timeout=30) as connection:
        connection.sendall(
            f"POST {NEW} HTTP/1.1\r\nHost: x\r\nContent-Length: 1\r\n\r\n{{ s3cret\r\n\r\n".encode()
        )
        assert b"bad_request" in connection.makefile("rb").read()
    assert "s3cret" not in service.output()


def test_a_callers_text_stays_text_in_headers_and_logs(service):
    response = requests.get(f"{service.url}/a%0A%22b%1B", headers={"X-Request-ID": '"<b> \\'})
    request_id = response.headers["X-Request-ID"]
    assert request_id.isalnum()
    assert [line["path"] for line in service.log() if line.get("request_id") == request_id] == [
        '/a\n"b\x1b'
    ]
