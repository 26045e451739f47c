"""Compares gunicorn's worker classes and HTTP parsers under wrk, with one worker of each kind."""

import socket
from contextlib import ExitStack

import requests

from benchmarks.timing import report
from benchmarks.wrk import four_player_request, speed_ratio, take_turns, typical
from tests.servers import STOCK_GUNICORN, hanakado_serve, running

APP = "hanakado_service:app"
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
    print("Requests, against sync with the Python parser")
    with ExitStack() as stack:
        servers = {}
        for kind, flags in KINDS.items():
            for parser in ("python", "fast"):
                command = [*STOCK_GUNICORN, *flags, f"--http-parser={parser}", APP]
                servers[f"{kind}, {parser} parser"] = stack.enter_context(running(command))
        servers["hanakado serve"] = stack.enter_context(hanakado_serve("--workers", "1"))
        body = four_player_request(12)
        cases = {name: (server.url + PATH, [body]) for name, server in servers.items()}
        loads = take_turns(cases, rounds=11)
        for name, server in servers.items():
            goes_on = answers_despite_stalled_clients(server.url, server.port)
            remark = f"{typical(loads[name])}; stalled clients {'pass' if goes_on else 'block it'}"
            report(name, f"{speed_ratio(loads[name], loads['sync, python parser']):.2f}x", remark)


if __name__ == "__main__":
    main()
