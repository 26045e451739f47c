"""Measures the most expensive requests that the limits allow, and a worker's memory over time.

It reads memory use from /proc, so it runs only on Linux.
"""

import json
from collections.abc import Iterator
from itertools import cycle
from time import perf_counter
from typing import Any, NamedTuple

import requests

from benchmarks.timing import report
from hanakado import detective, nekonoko
from hanakado_service._http.body import MAX_BODY_BYTES
from hanakado_service._http.endpoints import ENDPOINTS
from tests.crowd import DETECTIVE, NEKONOKO, megabytes
from tests.playing import random_game
from tests.servers import hanakado_serve

MAX_BATCH_REQUESTS = 1000
BATCH_ENVELOPE_BYTES = 20  # This leaves room for the text around a batch's requests.
OPERATION_COUNTS_TO_REPORT = (50_000, 250_000, 500_000, 750_000, 1_050_000)


class Case(NamedTuple):
    """A Case is one expensive request. A body that is an iterator is sent in chunks."""

    description: str
    path: str
    body: bytes | Iterator[bytes]


class Call(NamedTuple):
    """A Call is one ordinary request, and the number of operations that it holds."""

    path: str
    body: bytes
    operations: int


def compact_json(document: Any) -> bytes:
    return json.dumps(document, separators=(",", ":"), ensure_ascii=False).encode()


def full_batch(request: Any) -> bytes:
    """Returns a batch that repeats the request as often as the limits allow."""
    bytes_per_request = len(compact_json(request)) + len(",")
    most_that_fit = (MAX_BODY_BYTES - BATCH_ENVELOPE_BYTES) // bytes_per_request
    return compact_json({"requests": [request] * min(MAX_BATCH_REQUESTS, most_that_fit)})


def filled(start: bytes, item: bytes, end: bytes) -> bytes:
    """Returns the longest allowed body that has copies of `item` between `start` and `end`."""
    copies = (MAX_BODY_BYTES - len(start) - len(end)) // len(item)
    return start + item * copies + end


def slowest_scoring_state() -> nekonoko.State:
    """Returns a new Nekonoko game with the most players and the options that cost the most time."""
    rules = {"board_scoring": "line_majority", "hidden_holdings": True}
    return nekonoko.new(4, seed=1, rules=rules)


def widest_endgame() -> dict[str, Any]:
    """Returns a state, five turns before the end, that takes the solver as long as possible.

    It has the slowest scoring and the most legal moves. Every earlier kitten has left the field,
    so different targets lead to different boards, and the solver can share little work.
    """
    rules = {"board_scoring": "line_majority", "corner_jump": "any"}
    state = nekonoko.new(2, seed=1, rules=rules, roll=False)
    while state.ply < 11:
        state = state.roll((1, 6)).apply(0, roll=False)
    return state.roll((2, 6)).to_dict()


def large_batches() -> list[Case]:
    five_players = detective.new(5, seed=1)
    state = five_players.to_dict()
    whole_log = [{"player": ply % 5, "guess": "3 4 5 8"} for ply in range(20)]
    full_deck = [int(move.guess) for move in five_players.legal_moves()]
    # A misspelt name is expensive, because the error message looks for the nearest right name.
    misspelt_fields = {f"simulation_players_{number}": 0 for number in range(30)}
    misspelt_position = f"{slowest_scoring_state().to_notation()}~corner_jumps-any"
    return [
        Case(
            "a full batch of Detective moves",
            f"{DETECTIVE}/legal-moves/batch",
            full_batch({"state": state}),
        ),
        Case(
            "a full batch of whole logs",
            f"{DETECTIVE}/replay/batch",
            full_batch({"state": state, "moves": whole_log}),
        ),
        Case(
            "a full batch of full decks",
            f"{DETECTIVE}/new/batch",
            full_batch({"players": 5, "deck": full_deck}),
        ),
        Case(
            "a full batch of misspelt fields",
            f"{NEKONOKO}/new/batch",
            full_batch(misspelt_fields),
        ),
        Case(
            "10,000 misspelt positions",
            f"{NEKONOKO}/bulk",
            compact_json({"positions": [misspelt_position] * 10_000}),
        ),
    ]


def bodies_that_are_hard_to_parse() -> list[Case]:
    new = f"{NEKONOKO}/new"
    nested_lists = b"[" * 100 + b"]" * 100 + b","
    nested_objects = b'{"":{"":{"":{}}}},'
    repeated_name = b'{"a":0,"a":0}]'
    return [
        Case("100,000 unknown keys", new, compact_json({f"key{n}": 0 for n in range(100_000)})),
        Case("2 MiB of empty objects", f"{new}/batch", filled(b'{"requests":[', b"{},", b"{}]}")),
        Case("2 MiB of nested lists", new, filled(b"[", nested_lists, b"0]")),
        Case(
            "2 MiB of nested objects, then a repeated name",
            new,
            filled(b"[", nested_objects, repeated_name),
        ),
        Case(
            "2 MiB of nested lists, then a repeated name",
            new,
            filled(b"[", nested_lists, repeated_name),
        ),
        Case(
            "2 MiB of spaces in a code",
            f"{DETECTIVE}/new",
            filled(b'{"players":1,"cards":[["', b" ", b'",0,0,0,0]]}'),
        ),
        Case("200,000 one-byte chunks", new, (b" " for _ in range(200_000))),
    ]


def largest_analyses() -> list[Case]:
    search = {"state": slowest_scoring_state().to_dict(), "simulations": 500_000}
    states, moves = random_game(nekonoko, 1, 4, board_scoring="line_majority")
    log = [move.to_dict() for move in moves]
    review = {"state": states[0].to_dict(), "moves": log, "simulations": 50_000}
    endgame = widest_endgame()
    return [
        Case("the largest search", f"{NEKONOKO}/suggest", compact_json(search)),
        Case("the largest review", f"{NEKONOKO}/review", compact_json(review)),
        Case(
            "the widest endgame, before the roll",
            f"{NEKONOKO}/evaluate",
            compact_json({"state": endgame | {"dice": None}}),
        ),
        Case("the widest exact endgame", f"{NEKONOKO}/suggest", compact_json({"state": endgame})),
    ]


def measure_worst_requests() -> None:
    print("One request on a fresh worker: seconds, and the worker's peak memory")
    for case in large_batches() + bodies_that_are_hard_to_parse() + largest_analyses():
        with hanakado_serve("--workers", "1") as server:
            started = perf_counter()
            response = requests.post(server.url + case.path, data=case.body, timeout=60)
            elapsed = perf_counter() - started
            peak = megabytes(server)
        remark = f"{peak:.0f} MB, status {response.status_code}"
        report(case.description, f"{elapsed:.2f} s", remark)


def calls_to_every_endpoint() -> list[Call]:
    """Returns a good request, a bad request and, where there is one, a batch for each endpoint."""
    calls = []
    for endpoint in ENDPOINTS:
        good = endpoint.operation.example
        bad = {**good, "state": {"players": "none"}}
        calls.append(Call(endpoint.path, compact_json(good), 1))
        calls.append(Call(endpoint.path, compact_json(bad), 1))
        if endpoint.operation.batched:
            batch = [good] * 90 + [bad] * 10
            body = compact_json({"requests": batch})
            calls.append(Call(f"{endpoint.path}/batch", body, len(batch)))
    return calls


def measure_memory_over_time() -> None:
    print("A worker's memory, with every operation in turn: singly, in batches, and refused")
    calls = cycle(calls_to_every_endpoint())
    operations = 0
    with hanakado_serve("--workers", "1") as server, requests.Session() as session:
        for target in OPERATION_COUNTS_TO_REPORT:
            while operations < target:
                call = next(calls)
                session.post(server.url + call.path, data=call.body, timeout=60)
                operations += call.operations
            report(f"after {target:,} operations", f"{megabytes(server, 'VmRSS'):.1f} MB")


if __name__ == "__main__":
    measure_worst_requests()
    measure_memory_over_time()
