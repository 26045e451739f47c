"""A match loses no stored game, and counts no game that says nothing about its bots."""

import json
import pickle
import subprocess
import sys
from base64 import b64encode
from contextlib import closing, suppress
from dataclasses import replace
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from unittest.mock import patch

import pytest

from hanakado import InvalidRequest, nekonoko
from hanakado_bots import BadBot, Forfeit, Match, Standings, Table, _bot_process
from tests.clients.bots.golden import GOLDEN, without_new_fields
from tests.playing import blame

MATCH = Match("nekonoko", ("greedy", "random"), deals=2, seed=1, seconds_a_move=5.0)
FIRST_MOVE = "def bot(view, moves): return moves[0]\n"


@pytest.fixture
def log(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path / "games.jsonl"


def against_random(bot, **changes):
    return replace(MATCH, bots=(bot, "random"), **changes)


def metas(log):
    return [json.loads(line)["meta"] for line in log.read_text().splitlines()]


def assert_same_games(log, stored_text):
    games, stored = (
        [*map(json.loads, text.splitlines())] for text in (log.read_text(), stored_text)
    )
    assert without_new_fields(games, stored) == stored


@pytest.fixture
def ask():
    """Gives a function that lets a user's bot make some moves, and returns them or the forfeits."""
    processes = []

    def ask(name, seconds_a_move, moves):
        processes.append(_bot_process.BotProcess(name, seconds_a_move))
        table, outcomes = Table(nekonoko, 2, None, 1), []
        for _ in range(moves):
            try:
                table.ask(processes[-1])
                outcomes.append(table.moves[-1].id)
            except Forfeit as forfeit:
                outcomes.append(str(forfeit))
        return outcomes

    yield ask
    for process in processes:
        process._stop()


def test_a_log_is_replaced_only_on_request(log):
    log.write_text("my games")
    with pytest.raises(InvalidRequest, match="not empty"):
        next(MATCH.play(1, log=log))
    assert log.read_text() == "my games"
    list(MATCH.play(1, log=log, overwrite=True))
    assert len(metas(log)) == 4


@pytest.mark.parametrize(
    ("attributes", "arguments", "pointer"),
    [
        ({}, {"jobs": -1}, "/jobs"),
        ({}, {"jobs": 1.5}, "/jobs"),
        ({}, {"resume": True}, "/overwrite"),
        ({}, {"resume": "no"}, "/resume"),
        ({}, {"stop": None}, "/stop"),
        ({}, {"log": ""}, "/log"),
        ({"game": "chess"}, {}, "/game"),
        ({"bots": "ab"}, {}, "/bots"),
        ({"deals": 0}, {}, "/deals"),
        ({"seed": None}, {}, "/seed"),
        ({"seconds_a_move": float("nan")}, {}, "/seconds_a_move"),
        ({"rules": {"group_points": [1] * 8}}, {}, "/rules/group_points"),
    ],
)
def test_a_bad_argument_is_refused_before_the_log_is_touched(log, attributes, arguments, pointer):
    log.write_text("my games")
    arguments = {"jobs": 1, "log": log, "overwrite": True} | arguments
    assert blame(replace(MATCH, **attributes).play, **arguments) == ("invalid_request", pointer)
    assert log.read_text() == "my games"


def test_a_game_may_be_given_by_its_short_name():
    match = replace(MATCH, game="detective", bots=("touch", "random"))
    match.check()
    assert match == replace(match, game="four-corner-detective")


def test_a_log_that_is_in_use_is_refused_until_its_match_ends(log):
    with closing(MATCH.play(1, log=log)) as first:
        next(first)
        for how in ("resume", "overwrite"):
            with pytest.raises(InvalidRequest, match="another match is writing"):
                next(MATCH.play(1, log=log, **{how: True}))
        list(first)
    assert [meta["number"] for meta in metas(log)] == [1, 2, 3, 4]
    assert len(list(MATCH.play(1, log=log, resume=True))) == 2


def test_play_checks_the_bots_first(log):
    with pytest.raises(BadBot, match="cannot load nowhere:bot: ModuleNotFoundError"):
        against_random("nowhere:bot").play(1, log=log)
    assert not log.exists()


@pytest.mark.slow
def test_a_bot_is_found_beside_the_script_that_plays_the_match(tmp_path):
    (tmp_path / "proj").mkdir()
    (tmp_path / "proj/mybot.py").write_text(FIRST_MOVE)
    (tmp_path / "proj/run.py").write_text(
        "from hanakado_bots import Match\n"
        "if __name__ == '__main__':\n"
        "    [deal] = Match('nekonoko', ('mybot:bot', 'random'), 1, 1).play(1)\n"
        "    print([result.reason for result in deal])\n"
    )
    printed = subprocess.check_output([sys.executable, "proj/run.py"], cwd=tmp_path, text=True)
    assert printed == "['', '']\n"


BOT_OF_MANY_FILES = """
import colorsys, functools, pathlib, helper

notes = pathlib.Path("notes.txt").read_text()
weights = functools.cache(pathlib.Path("weights.txt").read_text)

def bot(view, moves):
    pathlib.Path("notes.txt").write_text(notes + ".")
    return moves[len(weights()) % helper.WALKS]
"""
FILES = {"mine.py": BOT_OF_MANY_FILES, "helper.py": "WALKS = 4\n", "weights.txt": "1"}


def write_files(files, folder):
    for name, text in files.items():
        (folder / name).write_text(text)


@pytest.mark.slow
def test_a_log_is_resumed_only_with_the_same_timeout_and_the_same_files(log):
    write_files(FILES | {"notes.txt": ""}, log.parent)
    match = against_random("mine:bot")
    list(replace(match, deals=1).play(1, log=log))
    stored = log.read_text()
    assert [sorted(files) for files in metas(log)[1]["files"]] == [[], sorted(FILES)]

    with pytest.raises(InvalidRequest, match="its timeout is 5 s, not 9 s"):
        next(replace(match, seconds_a_move=9).play(1, log=log, resume=True))
    # The weights are read at the first move, so their change is seen only in a new game.
    for name, error in [("helper.py", InvalidRequest), ("weights.txt", BadBot)]:
        write_files(FILES | {name: FILES[name] + "\n"}, log.parent)
        with pytest.raises(error, match=f"mine:bot is no longer the same bot: its file {name}"):
            list(match.play(1, log=log, resume=True))
        assert log.read_text() == stored
    write_files(FILES, log.parent)
    assert len(list(match.play(1, log=log, resume=True))) == 2


@pytest.mark.parametrize(
    ("new_code", "message"), [(FIRST_MOVE, "mine.py has changed"), ("def", "SyntaxError")]
)
@pytest.mark.slow
def test_a_bot_that_is_edited_during_a_match_stops_it(log, new_code, message):
    code = """
import os, subprocess
def bot(view, moves):
    subprocess.run(["mv", "new.py", "mine.py"])
    os._exit(1)
"""
    write_files({"mine.py": code, "new.py": new_code}, log.parent)
    with pytest.raises(BadBot, match=message):
        list(against_random("mine:bot").play(1, log=log))
    assert len(metas(log)) == 1


def test_a_log_that_a_verdict_may_have_ended_is_not_taken_for_one_of_fixed_length(log):
    list(replace(MATCH, deals=1, until_sure=True).play(1, log=log))
    with pytest.raises(InvalidRequest, match="it was played until sure"):
        next(replace(MATCH, deals=1).play(1, log=log, resume=True))
    assert len(list(MATCH.play(1, log=log, resume=True))) == 2


def test_a_stored_log_with_a_users_bot_goes_on(log):
    write_files({"mine.py": FIRST_MOVE}, log.parent)
    stored = (GOLDEN.parent / "v2/arena-log.jsonl").read_text()
    log.write_text(stored.splitlines(keepends=True)[0])
    list(against_random("mine:bot", deals=1).play(1, log=log, resume=True))
    assert_same_games(log, stored)


def test_a_log_of_release_1_with_an_unused_rule_goes_on_as_it_did(log):
    stored = (GOLDEN / "arena-log-unused-rule.jsonl").read_text()
    log.write_text(stored.splitlines(keepends=True)[0])
    match = replace(MATCH, rules={"group_points": [1, 2, 3, 4, 5, 6, 7, 8]})
    list(match.play(1, log=log, resume=True))
    assert_same_games(log, stored)


@pytest.mark.slow
def test_loading_at_the_first_move_is_not_charged_but_a_slow_move_is(log, ask):
    code = """
import functools, time
load = functools.cache(lambda: time.sleep(1.2))
def bot(view, moves):
    load()
    if view.ply == 2:
        time.sleep(600)
    return 1
def slow(view, moves): time.sleep(0.5)
"""
    write_files({"mine.py": code}, log.parent)
    assert ask("mine:bot", 1, moves=3) == [1, 1, "stalled: no answer in 1 s"]
    assert ask("mine:slow", 0.05, moves=1) == ["stalled: no answer in 0.05 s"]


def test_a_bot_that_only_hangs_is_awaited_once(log, ask, monkeypatch):
    write_files({"mine.py": "import time\ndef bot(view, moves): time.sleep(600)"}, log.parent)
    process = _bot_process.BotProcess
    monkeypatch.setattr(_bot_process, "_SECONDS_FOR_A_LATE_ANSWER", 0)
    with patch.object(
        process, "_await_late_answer", autospec=True, side_effect=process._await_late_answer
    ) as wait:
        assert ask("mine:bot", 0.01, moves=2) == ["stalled: no answer in 0.01 s"] * 2
    assert wait.call_count == 1


class Handler(BaseHTTPRequestHandler):
    """Answers with the move 0, until the server's `trouble` starts at request `trouble_from`."""

    def do_POST(self):
        self.rfile.read(int(self.headers["Content-Length"]))
        server = self.server
        server.authorizations.append(self.headers["Authorization"])
        trouble = server.trouble if len(server.authorizations) >= server.trouble_from else None
        if trouble == "freeze":
            server.test_ended.wait()
        if trouble in ("freeze", "hang up"):
            return
        with suppress(ConnectionError):
            self.send_response(trouble if isinstance(trouble, int) else 200)
            self.send_header("Content-Length", "9" if trouble == "cut short" else "1")
            self.end_headers()
            self.wfile.write(b"0")

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server():
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.authorizations, server.trouble, server.trouble_from = [], None, 0
        server.test_ended = Event()
        server.address = f"127.0.0.1:{server.server_port}"
        Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.test_ended.set()
        server.shutdown()


def test_a_match_whose_server_stops_ends_with_an_error_and_can_be_resumed(log, server):
    match = against_random(f"http://{server.address}")
    server.trouble, server.trouble_from = "hang up", 20
    with pytest.raises(BadBot, match=f"cannot reach http://{server.address}"):
        list(match.play(1, log=log))
    assert [meta["forfeit"] for meta in metas(log)] == [None] * 2
    server.trouble = None
    list(match.play(1, log=log, resume=True))
    assert [meta["forfeit"] for meta in metas(log)] == [None] * 4


@pytest.mark.parametrize("trouble", ["freeze", "cut short", 401, 503])
def test_an_answer_that_is_not_the_bots_is_no_forfeit(server, ask, monkeypatch, trouble):
    monkeypatch.setattr(_bot_process, "_SECONDS_FOR_A_LATE_ANSWER", 0.01)
    server.trouble, server.trouble_from = trouble, 2
    with pytest.raises(BadBot, match="cannot reach"):
        ask(f"http://{server.address}", 0.3 if trouble == "freeze" else 60, moves=2)


def test_a_password_is_sent_and_never_shown(log, server):
    match = against_random(f"http://aki:made-up%2Fpw@{server.address}/", deals=1)
    standings = Standings(match)
    standings.add(*match.play(1, log=log))
    assert set(server.authorizations) == {f"Basic {b64encode(b'aki:made-up/pw').decode()}"}
    assert standings.to_dict()["bots"][0]["name"] == f"http://aki:***@{server.address}/"
    for text in (log.read_text(), repr(match), str(pickle.dumps(standings))):
        assert "made-up" not in text

    log.write_text(log.read_text().replace("***", "an-old-one"))  # Release 1 logged it.
    assert len(list(match.play(1, log=log, resume=True))) == 1
    with pytest.raises(InvalidRequest, match=r"its bots are http://aki:\*\*\*@"):
        next(MATCH.play(1, log=log, resume=True))


@pytest.mark.parametrize(
    "name",
    [
        "http://aki:made-up@127.0.0.1:port",
        "http://aki:made-up/pw@127.0.0.1",
        "http://made-up@127.0.0.1:port",
        "htp://aki:made-up@127.0.0.1",
        "aki:made-up@127.0.0.1",
    ],
)
def test_a_mistyped_url_does_not_show_its_password(name):
    with pytest.raises(BadBot, match="cannot") as refusal:
        against_random(name).check()
    assert "made-up" not in str(refusal.value)
