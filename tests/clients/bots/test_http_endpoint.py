"""A bot behind a URL keeps its connection, whatever its server does between two requests."""

import socket
import sys
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from urllib.error import HTTPError

import pytest

from hanakado_bots import Match
from hanakado_bots._http_endpoint import HttpEndpoint


class Handler(BaseHTTPRequestHandler):
    """Answers with the move 0. A request's body can ask for trouble."""

    protocol_version = "HTTP/1.1"

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        self.server.requests.append((self.client_address, self.path, self.headers))
        if body == b"crash":
            self.close_connection = True
            return
        answer = b"1" * 100_000 if body == b"say too much" else b"0"
        self.send_response(500 if body == b"fail" else 200)
        self.send_header("Content-Length", str(len(answer)))
        self.end_headers()
        self.wfile.write(answer)
        self.close_connection = body == b"hang up"

    def do_CONNECT(self):
        self.server.requests.append((self.client_address, self.path, self.headers))
        self.send_error(403)

    def handle(self):
        with suppress(ConnectionError):
            super().handle()


@pytest.fixture
def bot():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.requests = []
        server.url = f"http://127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.shutdown()


def connections(bot):
    return len({address for address, _, _ in bot.requests})


def test_a_whole_match_takes_one_connection(bot):
    list(Match("nekonoko", (bot.url, "random"), deals=2, seed=1).play(jobs=1))
    assert (len(bot.requests), connections(bot)) == (32, 1)


@pytest.mark.parametrize("trouble", [b"hang up", b"say too much"])
def test_a_connection_that_cannot_be_used_again_is_replaced(bot, trouble):
    endpoint = HttpEndpoint(f"{bot.url}?level=2")
    endpoint.post(trouble, {})
    assert endpoint.post(b"", {}).body == b"0"
    assert [path for _, path, _ in bot.requests] == ["/?level=2"] * 2
    assert connections(bot) == 2


def test_a_failed_request_does_not_spoil_the_next(bot):
    endpoint = HttpEndpoint(bot.url)
    with pytest.raises(ConnectionError):
        endpoint.post(b"crash", {})
    with pytest.raises(HTTPError, match="500"):
        endpoint.post(b"fail", {})
    assert endpoint.post(b"", {}).body == b"0"
    assert (len(bot.requests), connections(bot)) == (3, 2)


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux has TCP_QUICKACK")
def test_a_response_is_acknowledged_at_once(bot, monkeypatch):
    options = []
    monkeypatch.setattr(socket.socket, "setsockopt", lambda _, *option: options.append(option))
    endpoint = HttpEndpoint(bot.url)
    for _ in range(2):
        endpoint.post(b"", {})
    assert options.count((socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)) == 2


def test_a_proxy_from_the_environment_gets_the_requests(bot, monkeypatch):
    # The test's server stands in for the proxy, so the bot's host is never looked up.
    for name in ("http_proxy", "https_proxy"):
        monkeypatch.setenv(name, f"http://aki:p%40ss@127.0.0.1:{bot.server_port}")
    monkeypatch.setenv("no_proxy", "")
    endpoint = HttpEndpoint("http://bot.invalid/move")
    assert [endpoint.post(b"", {}).body for _ in range(2)] == [b"0", b"0"]
    assert connections(bot) == 1
    with pytest.raises(OSError, match="403"):
        HttpEndpoint("https://bot.invalid/move").post(b"", {})
    paths = [path for _, path, _ in bot.requests]
    assert paths == ["http://bot.invalid/move", "http://bot.invalid/move", "bot.invalid:443"]
    assert {headers["Proxy-Authorization"] for *_, headers in bot.requests} == {
        "Basic YWtpOnBAc3M="
    }
