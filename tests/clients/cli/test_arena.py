import json
import signal
import socket
import threading
import tracemalloc
from collections import defaultdict
from contextlib import closing
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from itertools import groupby, permutations
from operator import itemgetter

import pytest

from hanakado import nekonoko
from hanakado_bots import Match
from tests.servers import wait_until

BOTS = """
import os, subprocess, time

def first(view, moves, feeling=None):
    print("thinking aloud")
    assert view.to_dict()["viewer"] == {"player": moves[0].player}
    return moves[0]

def patient(view, moves, feeling):
    return view.suggest(**feeling.to_dict()).move.id if feeling.touches == 9 else None

def spawns(view, moves):
    subprocess.Popen(["sleep", "600"])
    print("my turn", flush=True)
    sum(range(10**12))  # This holds the GIL, so no other thread can run.
def spawns_later(view, moves, turns=[]):
    turns.append(view)
    return moves[0] if len(turns) < 100 else spawns(view, moves)
def raises(view, moves): return 1 / 0
def dies(view, moves): os._exit(1)
def stalls(view, moves): return moves[0] if view.ply < 2 else time.sleep(60)
def plays_illegally(view, moves): return {"die": "d4", "path": "nw"}
def returns_none(view, moves): pass
def returns_a_set(view, moves): return {1, 2}
"""


@pytest.fixture
def arena(hanakado_process, tmp_path):
    """Give a function that runs a match, with the bots above as `mine`, and returns its report.

    A match has one job unless it asks for more, because each job takes time to start.
    """
    (tmp_path / "mine.py").write_text(BOTS)
    return lambda command, *more: json.loads(
        hanakado_process(f"arena --seed 1 --jobs 1 --json {command}", *more)
    )


def read_log(folder):
    """Return the games in the log `games.jsonl`."""
    return [json.loads(line) for line in (folder / "games.jsonl").read_text().splitlines()]


def test_the_report_is_the_same_on_any_number_of_cores(arena):
    report = arena("nekonoko search=300 greedy random --games 100")
    assert report == arena("nekonoko search=300 greedy random --games 100 --jobs 3")
    assert sum(report["by_seat"]["win_shares"]) == pytest.approx(1)
    shares = [bot["win_share"] for bot in report["bots"]]
    assert report["games"] == 102
    assert sum(shares) == pytest.approx(1)
    assert shares == sorted(shares, reverse=True)
    assert all(bot["interval"][0] < bot["win_share"] < bot["interval"][1] for bot in report["bots"])


def test_the_text_report(hanakado_process):
    lines = hanakado_process("arena detective touch=16 random --games 20 --seed 1").splitlines()
    assert lines[0].split("  ")[-1] == "forfeits"
    assert lines[1].split()[:5] == ["touch=16", "100.0%", "65.4%", "to", "100.0%"]
    assert lines[0].split()[5:8] == ["won", "shared", "lost"]
    assert [line.split()[5:8] for line in lines[1:3]] == [["20", "0", "0"], ["0", "0", "20"]]
    assert lines[7].split() == ["all", "bots", "50.0%", "50.0%"]
    assert lines[-1] == "The win was shared in 0.0% of the finished games."


def test_seats_rotate_over_the_same_deals_and_dice(arena, tmp_path):
    rules = '{"hidden_holdings": true}'
    report = arena("nekonoko mine:first random --games 4 --jobs 2 --log games.jsonl --rules", rules)
    assert report["bots"][0]["forfeits"] == []
    games = read_log(tmp_path)
    deals = [(game["state"], [move["dice"] for move in game["moves"]]) for game in games]
    assert deals[0] == deals[1] != deals[2] == deals[3]
    for number, game in enumerate(games):
        assert {move["id"] for move in game["moves"] if move["player"] == number % 2} == {0}


@pytest.mark.parametrize(
    ("game", "bots"),
    [("nekonoko", "greedy random"), ("four-corner-detective", "mine:patient mine:first")],
)
def test_replay_accepts_the_log(arena, tmp_path, http, game, bots):
    report = arena(f"{game} {bots} --games 10 --log games.jsonl")
    lines = (tmp_path / "games.jsonl").read_text().splitlines()
    ends = [http.post(f"/v1/games/{game}/replay", data=line).json["state"] for line in lines]
    assert [end["finished"] for end in ends] == [True] * 10
    assert report["bots"][0]["win_share"] > 0.5


@pytest.mark.parametrize(
    ("bot", "reason"),
    [
        ("raises", "crashed: ZeroDivisionError: division by zero"),
        ("dies", "crashed: its process ended"),
        ("stalls --timeout 0.2", "stalled: no answer in 0.2 s"),
        ("plays_illegally", "illegal move (jump_needs_six)"),
        ("returns_none", "illegal move (invalid_request)"),
        ("returns_a_set", "crashed: TypeError"),
    ],
)
def test_a_bad_bot_forfeits_and_the_run_goes_on(arena, bot, reason):
    good, bad = arena(f"nekonoko random mine:{bot} --games 4")["bots"]
    assert (good["win_share"], good["forfeits"], good["mean_total"]) == (1, [], None)
    assert [forfeit["game"] for forfeit in bad["forfeits"]] == [1, 2, 3, 4]
    assert all(forfeit["reason"].startswith(reason) for forfeit in bad["forfeits"])


def test_no_process_outlives_a_terminated_arena(arena, start_hanakado):
    run = start_hanakado("arena nekonoko mine:spawns random --timeout 600")
    first_line = run.stderr.readline()
    run.terminate()
    # The pipe closes only when every process that holds it has ended.
    run.communicate(timeout=30)
    assert b"my turn" in first_line
    assert run.returncode == -signal.SIGTERM


def test_ctrl_c_gives_the_standings_so_far_whatever_the_bots_are_doing(
    arena, start_hanakado, tmp_path
):
    match = "arena nekonoko mine:spawns_later random --timeout 600 --jobs 1 --games 40"
    run = start_hanakado(f"{match} --json --log games.jsonl")
    run.stderr.readline()
    wait_until((tmp_path / "games.jsonl").read_text, "the first games")
    run.send_signal(signal.SIGINT)
    printed, stderr = run.communicate(timeout=30)
    assert (run.returncode, b"Traceback" in stderr) == (1, False)
    logged_games = (tmp_path / "games.jsonl").read_text().count("\n")
    assert logged_games == 12
    assert 0 < json.loads(printed)["games"] <= 12


def test_a_huge_match_starts_in_little_memory():
    tracemalloc.start()
    with closing(Match("nekonoko", ("random", "random"), 5_000_000, 1).play(1)) as deals:
        next(deals)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert peak < 20_000_000


def test_everyone_follows_everyone_equally_and_the_log_says_who_sat_where(arena, tmp_path):
    report = arena("nekonoko greedy random search=1 mine:raises --games 24 --log games.jsonl")
    metas = [game["meta"] for game in read_log(tmp_path)]
    assert sorted(tuple(meta["entrants"]) for meta in metas) == list(permutations(range(4)))
    assert len({meta["id"] for meta in metas}) == 24
    for meta in metas:
        assert meta["names"] == [report["bots"][entrant]["name"] for entrant in meta["entrants"]]
        assert (
            meta["forfeit"]["seat"]
            == meta["names"].index("mine:raises")
            == meta["win_shares"].index(0)
        )
    last = read_log(tmp_path)[-1]
    assert nekonoko.new(4, seed=last["meta"]["seed"]).to_dict() == last["state"]


def test_a_share_with_the_luck_taken_out(arena, hanakado_process, tmp_path):
    match = "nekonoko mine:raises random random --games 3 --without-luck --log games.jsonl"
    reported = arena(match)["bots"][1]["without_luck"]["win_share"]
    metas = [game["meta"] for game in read_log(tmp_path)]
    luck = sum(meta["luck"][meta["entrants"].index(1)] for meta in metas) / 3
    assert (reported, luck != 0) == (pytest.approx(0.5 - luck), True)
    assert "without luck" in hanakado_process(f"arena {match} --resume")
    assert "has none" in hanakado_process("arena detective touch random --without-luck", exits=2)


def test_a_url_where_nothing_listens_is_reported_before_the_match(hanakado):
    with socket.socket() as not_listening:
        not_listening.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{not_listening.getsockname()[1]}"
        assert f"cannot reach {url}" in hanakado(f"arena nekonoko {url} random", exits=2)


def test_a_bot_behind_a_url(arena, hanakado):
    requests_by_path = defaultdict(list)

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            turn = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            requests_by_path[self.path].append((self.headers["Hanakado-Game"], turn))
            self.send_response({"/broken": 500, "/down": 502}.get(self.path, 200))
            if self.path == "/wants_ends":
                self.send_header("Hanakado-Notify", "end")
            self.end_headers()
            move = turn["moves"][0] if turn.get("touches", 0) > 1 else None
            self.wfile.write(json.dumps(move).encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as bot:
        threading.Thread(target=bot.serve_forever, args=[0.01]).start()
        url = f"http://127.0.0.1:{bot.server_port}"
        try:
            working = arena(f"detective {url}/bot random --games 2")["bots"][0]
            broken = arena(f"detective {url}/broken random --games 2")["bots"][0]
            arena(f"detective {url}/wants_ends random --games 2")
            stopped = hanakado(f"arena detective {url}/down random --jobs 1 --log log", exits=1)
        finally:
            bot.shutdown()
    assert working["forfeits"] == []
    assert "HTTP Error 500" in broken["forfeits"][0]["reason"]
    documented_fields = {"state", "player", "moves", "history", "readings", "sigma", "touches"}
    assert all(turn.keys() == documented_fields for _, turn in requests_by_path["/bot"])
    assert requests_by_path["/bot"][0][1]["state"]["players"] == [{"cards": [None] * 5}] * 2
    assert all(len(turn["history"]) == turn["state"]["ply"] for _, turn in requests_by_path["/bot"])
    assert "cannot reach" in stopped
    assert "add --resume" in stopped
    last_bodies = []
    for _, requests in groupby(requests_by_path["/wants_ends"], key=itemgetter(0)):
        _, body = list(requests)[-1]
        last_bodies.append(body)
    assert [body["state"]["finished"] for body in last_bodies] == [True, True]
    assert [sum(body["result"]["win_shares"]) for body in last_bodies] == [1, 1]
