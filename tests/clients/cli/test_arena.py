import json
import signal
import subprocess
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.servers import BIN

BOTS = """
import os, time

def first(view, moves, feeling=None):
    print("thinking aloud")
    assert view.to_dict()["viewer"] == {"player": moves[0].player}
    return moves[0]

def patient(view, moves, feeling):
    return view.suggest(**feeling.to_dict()).move.id if feeling.touches == 9 else None

def chatty(view, moves): return print("my turn", flush=True) or moves[0]
def raises(view, moves): return 1 / 0
def dies(view, moves): os._exit(1)
def stalls(view, moves): time.sleep(60)
def cheats(view, moves): return {"die": "d4", "path": "nw"}
def forgets(view, moves): pass
def rambles(view, moves): return {1, 2}
"""


@pytest.fixture
def arena(hanakado, tmp_path):
    (tmp_path / "mine.py").write_text(BOTS)
    return lambda command, *more: json.loads(hanakado(f"arena --seed 1 --json {command}", *more))


def test_the_report_is_the_same_on_any_number_of_cores(arena):
    report = arena("nekonoko search=300 greedy random --games 100 --jobs 1")
    assert report == arena("nekonoko search=300 greedy random --games 100 --jobs 3")
    shares = [bot["win_share"] for bot in report["bots"]]
    assert report["games"] == 102
    assert sum(shares) == pytest.approx(1)
    assert shares == sorted(shares, reverse=True)
    assert all(bot["interval"][0] < bot["win_share"] < bot["interval"][1] for bot in report["bots"])


def test_the_table(hanakado):
    lines = hanakado("arena detective touch=16 random --games 20 --seed 1").splitlines()
    assert lines[0].split("  ")[-1] == "forfeits"
    assert lines[1].split()[:5] == ["touch=16", "100.0%", "83.9%", "to", "100.0%"]


def test_seats_rotate_over_the_same_deals_and_dice(arena, tmp_path):
    rules = '{"hidden_holdings": true}'
    report = arena("nekonoko mine:first random --games 4 --log games.jsonl --rules", rules)
    assert report["bots"][0]["forfeits"] == []
    games = [json.loads(line) for line in (tmp_path / "games.jsonl").read_text().splitlines()]
    luck = [(game["state"], [move["dice"] for move in game["moves"]]) for game in games]
    assert luck[0] == luck[1] != luck[2] == luck[3]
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
        ("cheats", "illegal move (jump_needs_six)"),
        ("forgets", "illegal move (invalid_request)"),
        ("rambles", "crashed: TypeError"),
    ],
)
def test_a_bad_bot_forfeits_and_the_run_goes_on(arena, bot, reason):
    good, bad = arena(f"nekonoko random mine:{bot} --games 4")["bots"]
    assert (good["win_share"], good["forfeits"], good["mean_total"]) == (1, [], None)
    assert [forfeit["game"] for forfeit in bad["forfeits"]] == [1, 2, 3, 4]
    assert all(forfeit["reason"].startswith(reason) for forfeit in bad["forfeits"])


def test_no_process_outlives_a_terminated_arena(arena, tmp_path):
    command = [BIN / "hanakado", "arena", "nekonoko", "mine:chatty", "random", "--games=100000"]
    with subprocess.Popen(command, cwd=tmp_path, stderr=subprocess.PIPE) as run:
        first_line = run.stderr.readline()
        run.terminate()
        run.communicate(timeout=30)  # the pipe closes only when every process that has it is gone
    assert b"my turn" in first_line
    assert run.returncode == -signal.SIGTERM


def test_a_bot_behind_a_url(arena):
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def do_POST(self):
            turn = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
            asked.append(turn)
            self.send_response(500 if self.path == "/broken" else 200)
            self.end_headers()
            self.wfile.write(json.dumps(turn["moves"][0] if turn["touches"] > 1 else None).encode())

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as bot:
        threading.Thread(target=bot.serve_forever, args=[0.01]).start()
        url = f"http://127.0.0.1:{bot.server_port}"
        try:
            working = arena(f"detective {url}/bot random --games 2")["bots"][0]
            broken = arena(f"detective {url}/broken random --games 2")["bots"][0]
        finally:
            bot.shutdown()
    assert working["forfeits"] == []
    assert "HTTP Error 500" in broken["forfeits"][0]["reason"]
    assert asked[0].keys() == {"state", "player", "moves", "readings", "sigma", "touches"}
    assert asked[0]["state"]["players"] == [{"cards": [None] * 5}] * 2
