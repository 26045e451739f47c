"""Why `hanakado serve` uses gevent and the C parser: one worker of each kind, under wrk."""

import socket
from contextlib import ExitStack

import requests

from benchmarks.timing import report
from benchmarks.wrk import four_player_request, load, median_load
from tests.servers import BIN, running

PATH = "/v1/games/nekonoko/legal-moves"
KINDS = {
    "sync": ["--worker-class=sync"],
    "gthread, 4 threads": ["--worker-class=gthread", "--threads=4"],
    "gevent": ["--worker-class=gevent"],
}


def answers_despite_stalled_clients(url: str, port: int) -> bool:
    with ExitStack() as stack:
        for _ in range(10):
            stalled = stack.enter_context(socket.create_connection(("127.0.0.1", port)))
            stalled.sendall(
                f"POST {PATH} HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{{".encode()
            )
        try:
            return requests.get(f"{url}/healthz", timeout=2).ok
        except requests.Timeout:
            return False


def main() -> None:
    print("Requests per second, against sync with the Python parser")
    first = None
    for kind, flags in KINDS.items():
        for parser in ("python", "fast"):
            options = [
                *flags,
                f"--http-parser={parser}",
                "--bind=127.0.0.1:0",
                "--no-control-socket",
            ]
            with running([BIN / "gunicorn", *options, "hanakado_service:create_app()"]) as server:
                body = four_player_request(12)
                figures = median_load([load(server.url + PATH, body) for _ in range(3)])
                goes_on = answers_despite_stalled_clients(server.url, server.port)
            first = first or figures
            remark = f"{figures}; {'goes on' if goes_on else 'is blocked'} with 10 stalled clients"
            report(
                f"{kind}, {parser} parser", f"{figures.per_second / first.per_second:.2f}x", remark
            )


if __name__ == "__main__":
    main()
