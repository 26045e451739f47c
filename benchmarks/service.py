"""Compares the service with a bare Flask echo, and its other calls with `legal-moves`.

Each server has one worker, which leaves a core for wrk. The service has its logs and metrics on.
An optional argument on the command line sets the number of rounds.
"""

import json
import sys
import tracemalloc
from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import urlsplit

from benchmarks.timing import report
from benchmarks.wrk import (
    Cases,
    Measurement,
    four_player_request,
    four_player_state,
    speed_ratio,
    take_turns,
    typical,
)
from hanakado import LEVELS, Game, Referee, detective, nekonoko
from hanakado_service import create_app
from tests.playing import random_game
from tests.servers import GUNICORN, hanakado_serve, running

DEFAULT_ROUNDS = 21
BATCH_SIZES = (100, 1000)
BULK_SIZES = (1000, 10_000)
TURN_INCLUDES = ["seats", "legal_moves", "score", "details"]
NAMES = ["Aki", "Ben", "Cho", "Dai"]
TURN_WITH_TEXT = {"include": ["seats", "legal_moves", "score", "text"], "names": NAMES}
HOSTED_GAMES: dict[str, tuple[Game, dict[str, Any]]] = {
    "Nekonoko": (nekonoko, {}),
    "Nekonoko, hidden holdings": (nekonoko, {"hidden_holdings": True}),
    "Detective": (detective, {}),
}

Results = dict[str, list[Measurement]]


def hosted_turns(game: Game, rules: dict[str, Any]) -> list[dict[str, Any]]:
    """Returns every turn of 60 random games for four, shuffled as a busy host would send them.

    No request is like the ones just before it, so the server cannot just repeat its last pictures.
    """
    turns = []
    for seed in range(60):
        states, moves = random_game(game, seed, 4, **rules)
        for state, move in zip(states, moves, strict=False):
            turns.append({"state": state.to_dict(), "move": {"id": move.id, "player": move.player}})
    Random(1).shuffle(turns)
    return turns


def refereed_games(
    game: Game, rules: dict[str, Any], seats: list[dict[str, Any]]
) -> list[list[dict[str, Any]]]:
    """Returns 60 games in which people move at random, each as its list of requests for `act`."""
    random, games = Random(1), []
    for _ in range(60):
        ruling = Referee.start(game, seats, rules=rules)
        requests = []
        while ruling.waiting_for:
            seat = random.choice(ruling.waiting_for)
            message = ruling.record.show().seats[seat]
            assert message is not None
            move = {"id": random.choice(message.state.legal_ids(seat))}
            action = {"ticket": message.ticket, "move": move}
            requests.append({"record": ruling.record.to_dict(), "seat": seat, "action": action})
            ruling = ruling.record.act(seat, action)
        games.append(requests)
    return games


def referee_cases(service_url: str) -> Cases:
    """Returns cases for all the moves of a game, and for its two slowest points.

    The last move makes the result and the log. The one before it that ends a round has the longest
    record to replay, and changes every message.
    """
    cases = {}
    for name, (game, rules) in HOSTED_GAMES.items():
        url = f"{service_url}/v1/games/{game.FACTS.id}/referee/act"
        games = refereed_games(game, rules, [{"name": name} for name in NAMES])
        every_move = [request for requests in games for request in requests]
        Random(1).shuffle(every_move)
        moves_in_a_round = len(NAMES) if game.FACTS.simultaneous else 1
        points = {
            "any move": every_move,
            "late": [requests[-1 - moves_in_a_round] for requests in games],
            "last move": [requests[-1] for requests in games],
        }
        for point, requests in points.items():
            cases[f"act, {name}, {point}"] = (url, requests)
            with_pictures = [request | {"include": ["picture"]} for request in requests]
            cases[f"act, {name}, {point}, pictures"] = (url, with_pictures)
    return cases


def cases_against_bots(service_url: str) -> Cases:
    """Returns cases for all the moves of one person who plays Nekonoko against three bots."""
    cases = {}
    for level in (LEVELS[0], LEVELS[-1]):
        games = refereed_games(nekonoko, {}, [{"name": NAMES[0]}, *[{"level": level}] * 3])
        every_move = [request for requests in games for request in requests]
        Random(1).shuffle(every_move)
        url = f"{service_url}/v1/games/nekonoko/referee/act"
        cases[f"act, Nekonoko, against three bots of level {level}"] = (url, every_move)
    return cases


def build_cases(service_url: str, echo_url: str) -> Cases:
    game_url = f"{service_url}/v1/games/nekonoko"
    single = [four_player_request(12)]
    cases = {
        "echo": (f"{echo_url}/echo", single),
        "legal-moves": (f"{game_url}/legal-moves", single),
        "score": (f"{game_url}/score", single),
    }
    for size in BATCH_SIZES:
        batch = {"requests": [four_player_request(seed) for seed in range(size)]}
        cases[f"batch {size}"] = (f"{game_url}/legal-moves/batch", [batch])
    for size in BULK_SIZES:
        bulk = {
            "positions": [four_player_state(seed).to_notation() for seed in range(size)],
            "moves": [index % 4 for index in range(size)],  # The ids 0 to 3 are always legal.
            "seeds": list(range(size)),
        }
        cases[f"bulk {size}"] = (f"{game_url}/bulk", [bulk])
    for name, (game, rules) in HOSTED_GAMES.items():
        url = f"{service_url}/v1/games/{game.FACTS.id}/apply"
        turns = hosted_turns(game, rules)
        cases[name] = (url, [turn | {"include": TURN_INCLUDES} for turn in turns])
        with_pictures = [turn | {"include": [*TURN_INCLUDES, "picture"]} for turn in turns]
        cases[f"{name}, with pictures"] = (url, with_pictures)
        cases[f"{name}, with text"] = (url, [turn | TURN_WITH_TEXT for turn in turns])
    return cases | referee_cases(service_url) | cases_against_bots(service_url)


def peak_bytes(url: str, bodies: list[Any]) -> int:
    """Answers the first body in this process, and returns the most memory that Python held."""
    client = create_app().test_client()
    path = urlsplit(url).path
    text = json.dumps(bodies[0])
    client.post(path, data=text)  # The first request fills caches, so it is not measured.
    tracemalloc.start()
    client.post(path, data=text)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    return peak


def report_single_calls(results: Results) -> None:
    print("Requests, for a four-player Nekonoko state")
    for name in ("echo", "legal-moves", "score"):
        ratio = speed_ratio(results[name], results["echo"])
        report(f"{name} / echo", f"{ratio:.2f}x", str(typical(results[name])))


def report_hosted_turns(results: Results) -> None:
    print("Hosted turns for four players, against legal-moves")
    for game in HOSTED_GAMES:
        for name in (game, f"{game}, with text", f"{game}, with pictures"):
            ratio = speed_ratio(results[name], results["legal-moves"])
            report(name, f"{ratio:.2f}x", str(typical(results[name])))


def report_referee(results: Results) -> None:
    print("The referee for four seats, against legal-moves")
    for name in results:
        if name.startswith("act, "):
            ratio = speed_ratio(results[name], results["legal-moves"])
            report(name, f"{ratio:.2f}x", str(typical(results[name])))


def report_positions_a_second(results: Results) -> None:
    print("Positions")
    rows = [(f"legal-moves, batch of {size}", f"batch {size}", size) for size in BATCH_SIZES]
    rows.append(("bulk of 10,000, with moves", "bulk 10000", 10_000))
    for what, name, size in rows:
        ratio = size * speed_ratio(results[name], results["legal-moves"])
        positions_a_second = size * typical(results[name]).per_second
        report(f"{what} / single calls", f"{ratio:.1f}x", f"{positions_a_second:,.0f}/s")


def report_scaling(cases: Cases, results: Results) -> None:
    print("At ten times the positions")
    report("time of a batch", f"{speed_ratio(results['batch 100'], results['batch 1000']):.1f}x")
    report("time of bulk", f"{speed_ratio(results['bulk 1000'], results['bulk 10000']):.1f}x")
    small_peak = peak_bytes(*cases["bulk 1000"])
    large_peak = peak_bytes(*cases["bulk 10000"])
    report("memory of bulk", f"{large_peak / small_peak:.1f}x", f"{large_peak / 2**20:.1f} MB")


def main() -> None:
    rounds = int(sys.argv[1]) if len(sys.argv) > 1 else DEFAULT_ROUNDS
    # The echo runs under the same gunicorn configuration as the service.
    echo_command = [*GUNICORN, "--workers=1", "benchmarks.echo:app"]
    with hanakado_serve("--workers", "1") as service, running(echo_command, cwd=Path.cwd()) as echo:
        cases = build_cases(service.url, echo.url)
        results = take_turns(cases, rounds)
    report_single_calls(results)
    report_hosted_turns(results)
    report_referee(results)
    report_positions_a_second(results)
    report_scaling(cases, results)


if __name__ == "__main__":
    main()
