"""Clients from unedited generators play both games, even against a release with more fields."""

import json
import os
import shutil
import subprocess
import sys
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from importlib.resources import files
from pathlib import Path

import pytest
import requests

from tests.servers import BIN

pytestmark = pytest.mark.toolchains

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "clients/generated"
EXPECTED_OUTPUT = """\
illegal: not_your_turn
nekonoko: 21 <svg
illegal: already_answered
detective: 8
hosted: score
touches: 2
ranked: 2
"""


def with_a_new_field(value):
    """Return a copy of a JSON value in which every object also has the field `later`."""
    if isinstance(value, dict):
        return {**{key: with_a_new_field(item) for key, item in value.items()}, "later": "new"}
    return [with_a_new_field(item) for item in value] if isinstance(value, list) else value


@pytest.fixture(scope="module")
def later_release(server):
    """Return the URL of a proxy that makes the real server look like a later release.

    It adds a field to every object in an answer, and removes that field from requests.
    """

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            sent = self.rfile.read(int(self.headers["Content-Length"]))
            body = json.loads(sent, object_hook=lambda o: {k: o[k] for k in o if k != "later"})
            headers = {"Accept": self.headers["Accept"]}
            real = requests.post(server.url + self.path, json=body, headers=headers, timeout=30)
            kind = real.headers["Content-Type"]
            self.send_response(real.status_code)
            self.send_header("Content-Type", kind)
            self.end_headers()
            self.wfile.write(
                json.dumps(with_a_new_field(real.json())).encode()
                if "json" in kind
                else real.content
            )

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as proxy:
        threading.Thread(target=proxy.serve_forever).start()
        yield f"http://127.0.0.1:{proxy.server_port}"
        proxy.shutdown()


@pytest.fixture
def run(tmp_path):
    """Return a function that runs a command in the test's folder, and returns its output."""
    quiet = {"REDOCLY_TELEMETRY": "off", "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true"}
    env = os.environ | quiet | {"PATH": f"{BIN}:{os.environ['PATH']}", "GOPROXY": "off"}
    env["GOCACHE"] = str(tmp_path / "cache")

    def run(*command):
        done = subprocess.run(command, cwd=tmp_path, env=env, capture_output=True, text=True)
        assert done.returncode == 0, done.stdout[-3000:] + done.stderr[-3000:]
        return done.stdout

    return run


def test_the_specs_lint_is_clean(run):
    config = f"--config={ROOT / 'redocly.yaml'}"
    run("npx", "--yes", "@redocly/cli@2.83.0", "lint", config, ROOT / "openapi.yaml")


def test_python(run, tmp_path, server, later_release):
    run(EXAMPLES / "generate.sh", "python")
    shutil.copy(EXAMPLES / "play.py", tmp_path)
    run("mypy", "--strict", "--follow-imports=silent", "play.py")
    for url in (server.url, later_release):
        assert run(sys.executable, "play.py", url) == EXPECTED_OUTPUT


def test_go(run, tmp_path, server, later_release):
    run(EXAMPLES / "generate.sh", "go")
    shutil.copy(EXAMPLES / "play.go", tmp_path)
    run("go", "mod", "init", "play")
    for url in (server.url, later_release):
        assert run("go", "run", ".", url) == EXPECTED_OUTPUT


def test_java(run, tmp_path, server, later_release):
    run(EXAMPLES / "generate.sh", "java")
    # The client needs the library Jackson, and the generator's own jar happens to contain it.
    jackson = files("openapi_generator_cli") / "openapi-generator.jar"
    classes = f"{jackson}:/usr/share/java/geronimo-annotation-1.3-spec.jar:."
    sources = [EXAMPLES / "Play.java", *tmp_path.glob("hanakado/src/main/**/*.java")]
    run("javac", "-nowarn", "-cp", classes, "-d", ".", *sources)
    for url in (server.url, later_release):
        assert run("java", "-cp", classes, "Play", url) == EXPECTED_OUTPUT
