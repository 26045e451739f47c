import json
import subprocess
import sys
from dataclasses import replace

import pytest

from hanakado import nekonoko
from hanakado_service import create_app

NEW = "/v1/games/nekonoko/new"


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


def test_cors_is_off_by_default(http):
    headers = http.options(NEW, headers={"Origin": "https://app.example"}).headers
    assert not [name for name, _ in headers if name.startswith("Access-Control")]


@pytest.mark.parametrize(
    ("setting", "origin", "allowed"),
    [
        ("https://a.example, https://b.example", "https://b.example", "https://b.example"),
        ("https://a.example", "https://a.example.org", None),
        ("https://a.example", "http://a.example", None),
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


def test_a_range_past_the_end_says_where_the_end_is(http):
    response = http.get("/playground/app.js", headers={"Range": "bytes=9999999-"})
    assert (response.status_code, response.content_type) == (416, "application/problem+json")
    assert (
        response.headers["Content-Range"] == f"bytes */{len(http.get('/playground/app.js').data)}"
    )


def in_a_fresh_python(script):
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
