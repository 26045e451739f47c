"""The worst requests within the limits, and a worker's memory over a million operations. Linux."""

import json
from collections.abc import Iterator
from itertools import cycle
from time import perf_counter
from typing import Any

import requests

from benchmarks.timing import report
from hanakado import detective, nekonoko
from hanakado_service._http.body import MAX_BODY_BYTES
from hanakado_service._http.endpoints import ENDPOINTS
from tests.crowd import DETECTIVE, NEKONOKO, megabytes
from tests.playing import random_game
from tests.servers import hanakado_serve


def compact(document: Any) -> bytes:
    return json.dumps(document, separators=(",", ":"), ensure_ascii=False).encode()


def full_batch(body: Any) -> bytes:
    return compact(
        {"requests": [body] * min(1000, (MAX_BODY_BYTES - 20) // (len(compact(body)) + 1))}
    )


def filled(start: bytes, item: bytes, end: bytes) -> bytes:
    return start + item * ((MAX_BODY_BYTES - len(start) - len(end)) // len(item)) + end


def slowest_endgame() -> Any:
    """The dearest scoring, the most first moves, and no kitten yet that would merge two targets."""
    rules = {"board_scoring": "line_majority", "corner_jump": "any"}
    state = nekonoko.new(2, seed=1, rules=rules, roll=False)
    while state.ply < 11:
        state = state.roll((1, 6)).apply(0, roll=False)
    return {"state": state.roll((2, 6)).to_dict()}


def worst_requests() -> Iterator[tuple[str, str, Any]]:
    five = detective.new(5, seed=1)
    log = [{"player": ply % 5, "guess": "3 4 5 8"} for ply in range(20)]
    deck = [int(move.guess) for move in five.legal_moves()]
    near_misses = {f"simulation_players_{n}": 0 for n in range(30)}
    unknown_keys = compact({f"key{n}": 0 for n in range(100_000)})
    hiding = nekonoko.new(
        4, seed=1, rules={"board_scoring": "line_majority", "hidden_holdings": True}
    )
    search = {"state": hiding.to_dict(), "simulations": 500_000}
    new = f"{NEKONOKO}/new"
    yield (
        "a full batch of Detective moves",
        f"{DETECTIVE}/legal-moves/batch",
        full_batch({"state": five.to_dict()}),
    )
    yield (
        "a full batch of whole logs",
        f"{DETECTIVE}/replay/batch",
        full_batch({"state": five.to_dict(), "moves": log}),
    )
    yield (
        "a full batch of full decks",
        f"{DETECTIVE}/new/batch",
        full_batch({"players": 5, "deck": deck}),
    )
    yield "a full batch of misspelt fields", f"{new}/batch", full_batch(near_misses)
    yield (
        "10,000 misspelt positions",
        f"{NEKONOKO}/bulk",
        compact({"positions": [f"{hiding.to_notation()}~corner_jumps-any"] * 10_000}),
    )
    yield "100,000 unknown keys", new, unknown_keys
    yield "2 MiB of empty objects", f"{new}/batch", filled(b'{"requests":[', b"{},", b"{}]}")
    yield "2 MiB of nested lists", new, filled(b"[", b"[" * 100 + b"]" * 100 + b",", b"0]")
    yield (
        "2 MiB of nested objects, then a repeated name",
        new,
        filled(b"[", b'{"":{"":{"":{}}}},', b'{"a":0,"a":0}]'),
    )
    yield (
        "2 MiB of nested lists, then a repeated name",
        new,
        filled(b"[", b"[" * 100 + b"]" * 100 + b",", b'{"a":0,"a":0}]'),
    )
    yield (
        "2 MiB of spaces in a code",
        f"{DETECTIVE}/new",
        filled(b'{"players":1,"cards":[["', b" ", b'",0,0,0,0]]}'),
    )
    yield "a body in one-byte chunks", new, (b" " for _ in range(50_001))
    yield "the largest search", f"{NEKONOKO}/suggest", compact(search)
    states, moves = random_game(nekonoko, 1, 4, board_scoring="line_majority")
    log = [move.to_dict() for move in moves]
    review = {"state": states[0].to_dict(), "moves": log, "simulations": 50_000}
    yield "the largest review", f"{NEKONOKO}/review", compact(review)
    unrolled = {"state": slowest_endgame()["state"] | {"dice": None}}
    yield "the widest endgame, before the roll", f"{NEKONOKO}/evaluate", compact(unrolled)
    yield "the widest exact endgame", f"{NEKONOKO}/suggest", compact(slowest_endgame())


def measure_worst_requests() -> None:
    print("One request on a fresh worker: seconds, and the worker's peak memory")
    for what, path, body in worst_requests():
        with hanakado_serve("--workers", "1") as server:
            started = perf_counter()
            status = requests.post(server.url + path, data=body, timeout=60).status_code
            took, peak = perf_counter() - started, megabytes(server)
        report(what, f"{took:.2f} s", f"{peak:.0f} MB, status {status}")


def measure_memory_over_time() -> None:
    print("A worker's memory, with every operation in turn: singly, in batches, and refused")
    calls: list[tuple[str, bytes, int]] = []
    for endpoint in ENDPOINTS:
        example = endpoint.operation.example
        bad = {**example, "state": {"players": "none"}}
        calls += [(endpoint.path, compact(body), 1) for body in (example, bad)]
        if endpoint.operation.batched:
            calls += [
                (f"{endpoint.path}/batch", compact({"requests": [example] * 90 + [bad] * 10}), 100)
            ]
    with hanakado_serve("--workers", "1") as server, requests.Session() as session:
        done, upcoming = 0, cycle(calls)
        for milestone in (50_000, 250_000, 500_000, 750_000, 1_050_000):
            while done < milestone:
                path, body, operations = next(upcoming)
                session.post(server.url + path, data=body, timeout=60)
                done += operations
            report(f"after {milestone:,} operations", f"{megabytes(server, 'VmRSS'):.1f} MB")


if __name__ == "__main__":
    measure_worst_requests()
    measure_memory_over_time()
