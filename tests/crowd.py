"""Many clients at once, on plain sockets, for the tests and the benchmark of overload."""

import json
import re
import resource
import socket
from http.client import HTTPResponse
from pathlib import Path

import requests
from prometheus_client.parser import text_string_to_metric_families

from hanakado import detective, nekonoko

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


HEALTH = b"GET /healthz HTTP/1.1\r\nHost: x\r\n\r\n"
LIGHT = post(f"{NEKONOKO}/legal-moves", {"state": nekonoko.new(4, seed=1).to_dict()})
BIG_ANSWER = post(
    f"{DETECTIVE}/legal-moves/batch",
    {"requests": [{"state": detective.new(5, seed=1).to_dict()}] * 1000},
)
UNFINISHED_UPLOAD = head(f"{NEKONOKO}/new", 2 * MIB) + b" " * (2 * MIB - 1)
STALLED = head(f"{NEKONOKO}/new", 14) + b'{"playe'


class Crowd:
    """Its connections are closed on leaving a `with` block."""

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
        connection = socket.create_connection(("127.0.0.1", self._port), timeout=60)
        self._sockets.append(connection)
        connection.sendall(request)
        return connection

    def ask(self, request):
        with self.send(request) as connection:
            return answer(connection)


def answer(connection):
    """The response, with its `body` read."""
    response = HTTPResponse(connection)
    response.begin()
    response.body = response.read()
    return response


def metric(server, name, **labels):
    text = requests.get(f"{server.url}/metrics", timeout=30).text
    samples = (
        sample for family in text_string_to_metric_families(text) for sample in family.samples
    )
    return sum(s.value for s in samples if s.name == name and labels.items() <= s.labels.items())


def megabytes(server, figure="VmHWM"):
    """Of the first worker, by default at its peak."""
    status = Path(f"/proc/{server.worker_pids()[0]}/status").read_text()
    return int(re.findall(rf"{figure}:\s+(\d+)", status)[0]) / 1024
