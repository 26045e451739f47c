"""Opens many plain sockets at once, for the tests and the benchmark of overload."""

import json
import re
import resource
import socket
from http.client import HTTPResponse
from pathlib import Path

import requests
from prometheus_client.parser import text_string_to_metric_families

from hanakado import detective, nekonoko
from tests.playing import random_game

NEKONOKO, DETECTIVE = "/v1/games/nekonoko", "/v1/games/four-corner-detective"
MIB = 2**20


def head(path, length):
    return f"POST {path} HTTP/1.1\r\nHost: x\r\nContent-Length: {length}\r\n\r\n".encode()


def post(path, body):
    text = body if isinstance(body, bytes) else json.dumps(body).encode()
    return head(path, len(text)) + text


def search(simulations=500_000):
    state = nekonoko.new(4, seed=1).to_dict()
    return post(f"{NEKONOKO}/suggest", {"state": state, "simulations": simulations})


def largest_review():
    states, moves = random_game(nekonoko, 1, 4)
    log = {"state": states[0].to_dict(), "moves": [move.to_dict() for move in moves]}
    return post(f"{NEKONOKO}/review", log | {"simulations": 50_000})


def bulk(position, count=10_000):
    return post(f"{NEKONOKO}/bulk", {"positions": [position] * count})


def padded_request(size):
    """Returns a request with a body of `size` bytes, which takes almost no work."""
    return post(f"{NEKONOKO}/new", b'{"players": 2}'.ljust(size))


HEALTH = b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"
LIGHT = post(f"{NEKONOKO}/legal-moves", {"state": nekonoko.new(4, seed=1).to_dict()})
PICTURES = post(f"{NEKONOKO}/new", {"players": 4, "include": ["seats", "picture"]})
BIG_ANSWER = post(
    f"{DETECTIVE}/legal-moves/batch",
    {"requests": [{"state": detective.new(5, seed=1).to_dict()}] * 1000},
)
# This batch is small, but asks for a lot of work.
COSTLY_BATCH = post(
    f"{NEKONOKO}/new/batch",
    {"requests": [{"players": 4, "include": ["seats", "score", "legal_moves", "text"]}] * 500},
)
CHUNKED_HEAD = (
    f"POST {NEKONOKO}/new HTTP/1.1\r\nHost: x\r\nTransfer-Encoding: chunked\r\n\r\n".encode()
)

# Each of these requests stops before its end.
UNFINISHED_UPLOAD = padded_request(2 * MIB)[:-1]
UNFINISHED_CHUNK = CHUNKED_HEAD + b"1fffff\r\n" + b" " * 2_000_000
STALLED = head(f"{NEKONOKO}/new", 14) + b'{"playe'
STALLED_WITH_LONG_HEAD = STALLED.replace(b"Host: x", b"Host: x" + b"\r\nX: %s" % (b"x" * 8000) * 90)


class Crowd:
    """A Crowd opens connections to a server, and closes them all at the end of a `with` block."""

    def __init__(self, server):
        self._port, self._sockets = server.port, []
        hard = resource.getrlimit(resource.RLIMIT_NOFILE)[1]
        resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 8192) if hard > 0 else 8192, hard))

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        for connection in self._sockets:
            connection.close()

    def send(self, request):
        """Sends a request on a new connection, and returns that connection."""
        connection = socket.create_connection(("127.0.0.1", self._port), timeout=60)
        self._sockets.append(connection)
        connection.sendall(request)
        return connection

    def ask(self, request):
        """Sends a request on a new connection, and returns the response."""
        with self.send(request) as connection:
            return answer(connection)


def answer(connection):
    """Returns the next response on a connection, with its whole `body`."""
    response = HTTPResponse(connection)
    response.begin()
    response.body = response.read()
    return response


def metric(server, name, **labels):
    """Returns the sum of a metric's samples that have these labels."""
    text = requests.get(f"{server.url}/metrics", timeout=30).text
    samples = (
        sample for family in text_string_to_metric_families(text) for sample in family.samples
    )
    return sum(s.value for s in samples if s.name == name and labels.items() <= s.labels.items())


def megabytes(server, figure="VmHWM"):
    """Returns the resident memory of the first worker, by default at its peak."""
    status = Path(f"/proc/{server.worker_pids()[0]}/status").read_text()
    return int(re.findall(rf"{figure}:\s+(\d+)", status)[0]) / 1024


def metrics_folder(server):
    """Returns the folder in which the newest worker stores its metrics."""
    mapped_files = Path(f"/proc/{server.worker_pids()[-1]}/maps").read_text()
    return Path(re.search(r"(/\S*/hanakado-[\w-]+)/hanakado-\d+\.metrics", mapped_files)[1])
