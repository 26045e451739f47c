"""Operators' own programs run the application, with real servers and real extensions."""

import json
import re
import shutil
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest
import requests

from hanakado import nekonoko
from tests import crowd as load
from tests.chromium import chromium, playwright
from tests.crowd import Crowd, answer, metric
from tests.servers import (
    BIN,
    GUNICORN,
    free_port,
    listens,
    running,
    wait_until,
)

REQUESTS = "hanakado_request_duration_seconds_count"
START = "from flask import abort, request\nimport hanakado_service\n"
START += "app = hanakado_service.create_app()\n"


def uwsgi(port):
    if not (BIN / "uwsgi").exists():
        pytest.skip("uWSGI is not installed")
    address, home = f"--http-socket=127.0.0.1:{port}", f"--home={BIN.parent}"
    return [BIN / "uwsgi", address, home, "--master", "--processes=2", "--need-app", "--module"]


COMMANDS = {
    "ours": lambda port: [*GUNICORN[:-1], f"--bind=127.0.0.1:{port}", "--workers=1"],
    "sync": lambda port: [BIN / "gunicorn", f"--bind=127.0.0.1:{port}", "--no-control-socket"],
    "gevent": lambda port: [*COMMANDS["sync"](port), "--worker-class=gevent"],
    "flask": lambda port: [BIN / "flask", "--app=club", "run", f"--port={port}"],
    "uwsgi": uwsgi,
}


@contextmanager
def serving_program(folder, program, server="ours", env=None):
    """Saves a program as `club.py`, and serves its `app`."""
    (folder / "club.py").write_text(program)
    port = free_port()
    command = COMMANDS[server](port) + ([] if server == "flask" else ["club:app"])
    with running(command, env, f"http://127.0.0.1:{port}", folder) as started:
        yield started


def servers(quick, *slow):
    cases = [quick, *(pytest.param(name, marks=pytest.mark.slow) for name in slow)]
    return pytest.mark.parametrize("kind", cases)


@servers("ours", "sync", "gevent", "flask", "uwsgi")
def test_hooks_read_the_body_and_hear_of_the_end(tmp_path, kind):
    program = f"""{START}
@app.before_request
def read_before():
    if request.method == "POST":
        print("before:", sorted(request.get_json()), flush=True)

@app.after_request
def read_after(response):
    response.headers["Body-Length"] = len(request.get_data())
    path = request.path
    response.call_on_close(lambda: print("closed:", path, flush=True))
    return response
"""
    search = {"state": nekonoko.new(2, seed=1).to_dict(), "simulations": 100}
    calls = [("new", {"players": 2}, 0), ("suggest", search, 0), ("suggest", search, 300_000)]
    with serving_program(tmp_path, program, kind) as server:
        for operation, body, size in calls:
            text = json.dumps(body).encode().ljust(size)
            # uWSGI passes no chunked body on to an application.
            for data in [text] if kind == "uwsgi" else [text, iter([text])]:
                url, headers = f"{server.url}{load.NEKONOKO}/", {"Content-Type": "application/json"}
                response = requests.post(url + operation, data, headers=headers, timeout=20)
                assert response.status_code == 200
                assert response.headers["Body-Length"] == str(len(text))
            assert f"before: {sorted(body)}" in server.output()
        for operation in ("new", "suggest"):
            line = f"closed: {load.NEKONOKO}/{operation}"
            wait_until(lambda line=line: line in server.output(), "the callback")


@pytest.mark.slow
def test_a_hook_checks_keys_in_redis_and_those_that_it_refuses_never_wait(tmp_path):
    pytest.importorskip("redis")
    if not shutil.which("redis-server"):
        pytest.skip("Redis is not installed")
    port = free_port()
    program = f"""{START}
import redis
keys = redis.Redis("127.0.0.1", {port})
keys.sadd("keys", "good")

@app.before_request
def check_key():
    if request.method == "POST" and not keys.sismember("keys", request.headers.get("Key", "")):
        abort(401)
"""

    def with_key(request):
        return request.replace(b"Host: x", b"Host: x\r\nKey: good")

    command = ["redis-server", "--bind", "127.0.0.1", "--port", str(port), "--save", ""]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as redis:
        try:
            wait_until(lambda: listens(port), "Redis")
            env = {"HANAKADO_MAX_WAIT": "600"}
            with serving_program(tmp_path, program, env=env) as server, Crowd(server) as crowd:
                for request in [load.LIGHT, load.search(100)] * 6:
                    assert crowd.ask(with_key(request)).status == 200
                for _ in range(30):
                    crowd.send(with_key(load.largest_review()))
                wait_until(lambda: metric(server, "hanakado_waiting") > 5, "a queue")
                assert answer(crowd.send(load.largest_review())).status == 401
                assert [line["wait_ms"] for line in server.log() if line.get("status") == 401] == [
                    0
                ]
        finally:
            redis.terminate()


@pytest.mark.slow
def test_sentry_hears_of_a_failure_also_in_a_lane(tmp_path):
    pytest.importorskip("sentry_sdk")
    program = f"""
import sentry_sdk
from sentry_sdk.transport import Transport

class Printer(Transport):
    def capture_envelope(self, envelope):
        if event := envelope.get_event():
            error = event["exception"]["values"][-1]
            source = error["mechanism"]["type"]
            print("Sentry:", error["type"], source, flush=True)

sentry_sdk.init("http://key@127.0.0.1/1", transport=Printer)
{START}
from hanakado import nekonoko
bulk = nekonoko.bulk
nekonoko.bulk = lambda positions, **fields: 1 / len(positions) and bulk(positions, **fields)
"""
    with serving_program(tmp_path, program) as server, Crowd(server) as crowd:
        assert crowd.ask(load.bulk("", 0)).status == 500
        assert server.output().count("Sentry:") == 1
        assert "Sentry: ZeroDivisionError flask" in server.output()
        assert "Traceback" not in server.output()


def program_in_the_docs(name):
    page = (Path(__file__).parents[2] / "docs/deployment.md").read_text("utf-8")
    return re.search(rf"^# {name}\n(.*?)^```", page, re.MULTILINE | re.DOTALL)[1]


def test_the_key_check_in_the_docs(tmp_path):
    def post(key):
        url, headers = f"{server.url}{load.NEKONOKO}/new", {"Authorization": f"Bearer {key}"}
        return requests.post(url, json={"players": 2}, headers=headers, timeout=30).json()

    with serving_program(tmp_path, program_in_the_docs("keyed.py"), env={"API_KEY": "k"}) as server:
        assert "state" in post("k")
        assert post("wrong")["code"] == post("é")["code"] == "unauthorized"


def test_the_mount_in_the_docs_keeps_the_lanes(tmp_path):
    with serving_program(tmp_path, program_in_the_docs("mounted.py")) as server:
        with Crowd(server) as crowd:
            assert crowd.ask(load.search(100).replace(b"/v1", b"/games/v1")).status == 200
        assert requests.get(f"{server.url}/games", timeout=30).url == f"{server.url}/games/"
        report = requests.get(f"{server.url}/games/metrics", timeout=30).text
    assert 'hanakado_wait_seconds_count{lane="search"} 1.0' in report


HOST_WITH_METRICS = """
import os, random
import prometheus_client as prometheus
from flask import Flask
from prometheus_client.multiprocess import MultiProcessCollector
from werkzeug.middleware.dispatcher import DispatcherMiddleware
import hanakado_service

app = Flask(__name__)
app.wsgi_app = DispatcherMiddleware(app.wsgi_app, {"/games": hanakado_service.create_app()})
logins = prometheus.Counter("club_logins", "Logins.", ["member"])
folder = os.environ.get("PROMETHEUS_MULTIPROC_DIR")
random.seed(1)
dice = random.getstate()

@app.get("/login/<member>")
def login(member):
    assert (os.environ.get("PROMETHEUS_MULTIPROC_DIR"), random.getstate()) == (folder, dice)
    logins.labels(member).inc()
    return ""

@app.get("/metrics")
def metrics():
    registry = prometheus.CollectorRegistry() if folder else prometheus.REGISTRY
    if folder:
        MultiProcessCollector(registry)
    return prometheus.generate_latest(registry)
"""


@pytest.mark.parametrize("has_folder", [False, True], ids=["one process", "multiprocess mode"])
@servers("sync", "ours")
def test_a_host_and_the_service_each_show_only_their_own_metrics(tmp_path, kind, has_folder):
    def get(path):
        response = requests.get(server.url + path, timeout=30)
        assert response.status_code == 200
        return response.text

    env = {"PROMETHEUS_MULTIPROC_DIR": str(tmp_path)} if has_folder else {}
    with serving_program(tmp_path, HOST_WITH_METRICS, kind, env) as server:
        for path in ("/login/aki", "/games/healthz", "/login/ben"):
            get(path)
        theirs, ours = get("/metrics"), get("/games/metrics")
    assert ('{member="aki"} 1' in theirs, '{member="ben"} 1' in theirs) == (True, True)
    assert ("hanakado" in theirs, "club" in ours, "/healthz" in ours) == (False, False, True)


@pytest.mark.slow
def test_uwsgi_finds_the_application_and_its_processes_share_their_metrics(tmp_path):
    port, env = free_port(), {"PROMETHEUS_MULTIPROC_DIR": str(tmp_path)}
    command = [*uwsgi(port), "hanakado_service:app"]
    with running(command, env, f"http://127.0.0.1:{port}") as server, Crowd(server) as crowd:
        with ThreadPoolExecutor(8) as pool:
            assert {each.status for each in pool.map(crowd.ask, [load.LIGHT] * 40)} == {200}
        assert metric(server, REQUESTS, route=f"{load.NEKONOKO}/legal-moves") == 40


@pytest.mark.slow
def test_the_playground_loads_under_a_prefix_without_its_slash():
    command, env = [*GUNICORN, "--workers=1"], {"SCRIPT_NAME": "/games"}
    with running(command, env) as server, chromium() as browser:
        page = browser.new_page()
        page.goto(f"{server.url}/games")
        playwright().expect(page.locator(".moves button").first).to_be_enabled()
