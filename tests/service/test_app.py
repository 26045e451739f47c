"""These tests check the application without a server: its log, its headers and its memory."""

import gc
import json
import logging
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from urllib.parse import urljoin

import pytest

from hanakado import nekonoko
from hanakado_service import create_app
from hanakado_service._server.logs import JsonHandler

NEW = "/v1/games/nekonoko/new"
# These are C0, DEL, C1, and Unicode's line and paragraph separators.
CONTROL_CHARACTERS = "".join(map(chr, [*range(0x20), *range(0x7F, 0xA0), 0x2028, 0x2029]))


def test_the_health_check_fails_with_the_core_and_the_log_quotes_nothing(http, monkeypatch, capfd):
    def broken(*args, **kwargs):
        raise RuntimeError("s3cret")

    monkeypatch.setattr(nekonoko, "new", broken)
    response = http.get("/healthz")
    log = capfd.readouterr().err
    failure = json.loads(log.splitlines()[0])
    assert (response.status_code, response.json["code"]) == (500, "internal_error")
    assert failure["request_id"] == response.headers["X-Request-ID"]
    assert failure["traceback"][-1].endswith("in broken")
    assert "s3cret" not in log + response.text


def test_the_health_check_gives_up_on_a_game_that_does_not_end(http, monkeypatch):
    monkeypatch.setattr(nekonoko, "FACTS", replace(nekonoko.FACTS, longest_log=23))
    assert http.get("/healthz").status_code == 500


def test_the_log_level_can_silence_requests(monkeypatch, capfd):
    monkeypatch.setenv("HANAKADO_LOG_LEVEL", "WARNING")
    assert create_app().test_client().get("/healthz").status_code == 200
    assert capfd.readouterr().err == ""


def read_one_log_line(capfd):
    """Return the fields of the only line in the log, which must have no raw control character."""
    line = capfd.readouterr().err.removesuffix("\n")
    assert not set(line) & set(CONTROL_CHARACTERS)
    return json.loads(line)


@pytest.mark.parametrize(("field", "key"), [("path", "PATH_INFO"), ("method", "REQUEST_METHOD")])
def test_control_characters_in_a_request_are_escaped_in_the_log(http, capfd, field, key):
    for character in CONTROL_CHARACTERS[:-2]:  # WSGI passes on only Latin-1 characters.
        http.get("/", environ_overrides={key: f"/a{character}b"})
        assert read_one_log_line(capfd)[field] == f"/a{character}b"


def test_control_characters_in_the_servers_own_messages_are_escaped_in_the_log(capfd):
    message = f"猫 \\{CONTROL_CHARACTERS} é"
    JsonHandler().emit(logging.makeLogRecord({"msg": message, "levelname": "WARNING"}))
    assert read_one_log_line(capfd)["message"] == message


def test_large_requests_from_four_threads_never_turn_garbage_collection_off(http, monkeypatch):
    real_new = nekonoko.new
    was_enabled = []

    def watched_new(**fields):
        was_enabled.append(gc.isenabled())
        return real_new(**fields)

    def send_large_requests(_):
        client = http.application.test_client()
        client.post(f"{NEW}/batch", json={"requests": [{"players": 2}] * 99})
        client.post(NEW, data=b'{"players": 2}'.ljust(100_000))

    monkeypatch.setattr(nekonoko, "new", watched_new)
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(send_large_requests, range(40)))
    assert gc.isenabled()
    assert (len(was_enabled), all(was_enabled)) == (4000, True)


def test_a_refused_body_is_freed_without_a_garbage_collection(http):
    body = json.dumps({"players": [[]] * 100_000})
    gc.collect()
    gc.disable()
    try:
        assert http.post(NEW, data=body).status_code == 422
        assert gc.collect() < 10_000
    finally:
        gc.enable()


def test_the_description_names_its_own_server_also_behind_a_path_prefix(http):
    [server] = http.get("/openapi.json").json["servers"]
    base_url = urljoin("https://example.org/games/openapi.json", server["url"])
    assert base_url == "https://example.org/games/"


def test_cors_is_off_by_default(http):
    headers = http.options(NEW, headers={"Origin": "https://app.example"}).headers
    assert not [name for name, _ in headers if name.startswith("Access-Control")]


@pytest.mark.parametrize(
    ("setting", "origin", "allowed"),
    [
        ("https://a.example, https://b.example", "https://b.example", "https://b.example"),
        ("https://a.example", "https://a.example.org", None),
        ("https://a.example", "http://a.example", None),
        ("https://a.example:443", "https://a.example", "https://a.example"),
        ("http://a.example:80", "http://a.example", "http://a.example"),
        ("http://a.example:443", "http://a.example", None),
        ("*", "https://c.example", "*"),
    ],
)
def test_cors_for_configured_origins(monkeypatch, setting, origin, allowed):
    monkeypatch.setenv("HANAKADO_CORS_ORIGINS", setting)
    http = create_app().test_client()
    preflight = http.options(NEW, headers={"Origin": origin})
    refusal = http.post(NEW, headers={"Origin": origin})
    for response in (preflight, refusal):
        assert response.headers.get("Access-Control-Allow-Origin") == allowed
        assert response.headers["Vary"] == "Origin"
    assert ("Content-Type" in preflight.headers.get("Access-Control-Allow-Headers", "")) == bool(
        allowed
    )


@pytest.mark.parametrize(
    ("accept", "media_type"),
    [("text/plain;q=0", "image/svg+xml"), ("text/plain, */*;q=0", "text/plain")],
)
def test_a_quality_of_zero_is_no_wish(http, accept, media_type):
    body = {"state": nekonoko.new(2).to_dict()}
    response = http.post("/v1/games/nekonoko/render", json=body, headers={"Accept": accept})
    assert response.mimetype == media_type


def test_a_range_past_the_end_says_where_the_end_is(http):
    response = http.get("/playground/app.js", headers={"Range": "bytes=9999999-"})
    assert (response.status_code, response.content_type) == (416, "application/problem+json")
    assert (
        response.headers["Content-Range"] == f"bytes */{len(http.get('/playground/app.js').data)}"
    )


def in_a_fresh_python(script):
    """Run a script in a new process without gunicorn or gevent, and return the words it prints."""
    start = "import sys; sys.modules['gunicorn'] = sys.modules['gevent'] = None\n"
    start += "from hanakado_service import create_app; http = create_app().test_client()\n"
    return subprocess.check_output([sys.executable, "-c", start + script], text=True).split()


def test_it_needs_no_gunicorn():
    assert in_a_fresh_python(f"print(http.post({NEW!r}, json={{'players': 2}}).status_code)") == [
        "200"
    ]


@pytest.mark.skipif(sys.platform != "linux", reason="it limits memory as Linux does")
def test_running_out_of_memory_is_not_the_callers_fault():
    script = f"""
import resource
body = b"[" + b"0," * 1_000_000 + b"0]"
size = int(open("/proc/self/statm").read().split()[0]) * resource.getpagesize()
resource.setrlimit(resource.RLIMIT_AS, (size + 12_000_000,) * 2)
response = http.post({NEW!r}, data=body)
print(response.status_code, response.json["code"], response.headers["Retry-After"])"""
    assert in_a_fresh_python(script) == ["503", "overloaded", "1"]
