import json
import re
import runpy
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, closing, contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
import requests

from hanakado_client import Client, ConnectionFailed
from tests.servers import hanakado_serve, wait_until

EXAMPLE = Path(__file__).parents[3] / "clients/python/examples/host.py"
GOLDEN = Path(__file__).parents[2] / "golden"
Host = runpy.run_path(str(EXAMPLE))["Host"]

AN_HOUR = 3600
TWO_PEOPLE = [{}, {}]
LOST_CONNECTION = "lost connection"

both_games = pytest.mark.parametrize("game", ["nekonoko", "detective"])
outages = pytest.mark.parametrize("fault", [LOST_CONNECTION, 429, 502, 503, 504])


def action_for(message):
    return {"ticket": message["ticket"], "move": (message["legal_moves"] or [{"id": 0}])[0]}


def kinds_in(messages):
    return {event["kind"] for message in messages for event in message["events"]}


class Gateway(ThreadingHTTPServer):
    """A proxy before the real server. While it has a `fault`, that is what each call gets."""

    def __init__(self, server_url):
        super().__init__(("127.0.0.1", 0), Forwarding)
        self.server_url, self.url = server_url, f"http://127.0.0.1:{self.server_port}"
        self.fault, self.failed_calls = None, 0

    def wait_for_failed_calls(self, count):
        total = self.failed_calls + count
        wait_until(lambda: self.failed_calls >= total, "the host to try again", seconds=10)


class Forwarding(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        if fault := self.server.fault:
            self.server.failed_calls += 1
            if fault != LOST_CONNECTION:
                self.send_error(fault)
            return
        headers = {"Content-Type": "application/json"}
        answer = requests.post(self.server.server_url + self.path, body, headers=headers)
        self.send_response(answer.status_code)
        self.send_header("Content-Type", answer.headers["Content-Type"])
        self.end_headers()
        self.wfile.write(answer.content)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def gateway(server):
    with Gateway(server.url) as gateway:
        threading.Thread(target=gateway.serve_forever, args=[0.01]).start()
        yield gateway
        gateway.shutdown()


@pytest.fixture
def patch(monkeypatch):
    """Returns a function that sets globals of the example."""

    def patch(**values):
        for name, value in values.items():
            monkeypatch.setitem(Host.open.__globals__, name, value)

    return patch


@pytest.fixture
def hosting(gateway, tmp_path, monkeypatch, patch):
    """Returns a function that opens a game, and gives its host and what each seat was sent."""
    monkeypatch.chdir(tmp_path)
    patch(SECONDS_TO_DECIDE=AN_HOUR, SECONDS_BETWEEN_TRIES=0.01)

    def hosting(game, seats=TWO_PEOPLE, unreachable=(), game_id=None):
        def send(seat, message):
            if seat in unreachable:
                raise BrokenPipeError
            heard[seat].append(message)

        heard = [[] for _ in seats]
        referee = getattr(stack.enter_context(Client(gateway.url, retries=0)), game).referee
        host = stack.enter_context(closing(Host(referee, game_id or game, send)))
        host.open(seats)
        return host, heard

    with ExitStack() as stack:
        yield hosting


def wait_for_a_time_out(messages):
    wait_until(lambda: "time_out" in kinds_in(messages), "a time-out", seconds=10)


def play_to_the_end(host, heard):
    while not heard[0][-1]["result"]:
        seat = next(seat for seat, messages in enumerate(heard) if messages[-1]["ticket"])
        host.receive(seat, action_for(heard[seat][-1]))


# Deadlines


@both_games
def test_a_silent_player_does_not_hold_up_the_game(hosting, patch, game):
    patch(SECONDS_TO_DECIDE=0.01)
    _, heard = hosting(game, [{}, {"level": 1}])
    wait_until(lambda: heard[1][-1]["result"], "the end of the game")
    assert heard[0][-1]["events"][0]["kind"] == "time_out"


def test_neither_touching_nor_reconnecting_gains_time(hosting, patch):
    patch(time=lambda: 0)
    host, heard = hosting("detective")
    patch(time=lambda: AN_HOUR - 1)
    host.receive(1, action_for(heard[1][-1]))
    host.receive(0, {"ticket": heard[0][-1]["ticket"], "touch": True})
    host.reconnect(0)
    assert heard[0][-1]["feeling"]["touches"] == 2
    patch(time=lambda: AN_HOUR)
    wait_for_a_time_out(heard[0])
    assert {event["seat"] for event in heard[0][-1]["events"] if event["kind"] == "time_out"} == {0}


@both_games
def test_a_player_who_was_in_time_has_the_whole_time_again(hosting, patch, game):
    patch(time=lambda: 0)
    host, heard = hosting(game, [{}, {"level": 1}])
    patch(time=lambda: AN_HOUR - 1)
    host.receive(0, action_for(heard[0][-1]))
    patch(time=lambda: 2 * AN_HOUR - 2)
    time.sleep(0.05)
    assert "time_out" not in kinds_in(heard[0])
    patch(time=lambda: 2 * AN_HOUR - 1)
    wait_for_a_time_out(heard[0])


@both_games
def test_a_restart_keeps_the_deadlines(hosting, gateway, patch, game):
    patch(SECONDS_TO_DECIDE=0.2)
    host, _ = hosting(game)
    gateway.fault = 503  # So that this host cannot make the time-out itself.
    gateway.wait_for_failed_calls(1)
    host.close()
    gateway.fault = None
    patch(SECONDS_TO_DECIDE=AN_HOUR)
    _, heard = hosting(game)
    wait_until(lambda: len(heard[0]) > 1, "a time-out", seconds=10)
    assert "time_out" in kinds_in(heard[0][1:])


def test_games_in_one_database_have_their_own_deadlines(hosting, patch):
    patch(time=lambda: 0)
    hosting("nekonoko", game_id="early")[0].close()
    patch(time=lambda: 1)
    _, late = hosting("nekonoko", game_id="late")
    patch(time=lambda: AN_HOUR + 1)
    wait_for_a_time_out(late[0])
    _, early = hosting("nekonoko", game_id="early")
    wait_for_a_time_out(early[0])


@pytest.mark.parametrize("end", [lambda host: host.receive(0, {"resign": True}), Host.close])
def test_no_thread_outlives_the_game(hosting, end):
    host, _ = hosting("detective")
    clock = host.clock
    end(host)
    wait_until(lambda: not clock.is_alive(), "the clock to stop", seconds=10)


# Trouble with the server


@outages
def test_a_time_out_is_made_when_the_server_is_back(hosting, gateway, patch, fault):
    patch(SECONDS_TO_DECIDE=0.1)
    _, heard = hosting("nekonoko")
    gateway.fault = fault
    gateway.wait_for_failed_calls(1)
    heard[0].clear()
    gateway.fault = None
    wait_for_a_time_out(heard[0])


@outages
def test_a_move_made_in_time_counts_however_long_the_server_is_away(hosting, gateway, patch, fault):
    patch(time=lambda: 0)
    host, heard = hosting("nekonoko")
    gateway.fault = fault
    action = action_for(heard[0][-1])
    host.receive(0, action)
    assert [len(messages) for messages in heard] == [1, 1]
    patch(time=lambda: 2 * AN_HOUR)
    gateway.wait_for_failed_calls(2)
    gateway.fault = None
    wait_until(lambda: len(heard[1]) > 1, "the move")
    [event] = heard[1][1]["events"]
    assert (event["kind"], event["move"]["id"]) == ("move", action["move"]["id"])


def test_calls_that_waited_are_made_in_order(hosting, gateway):
    host, heard = hosting("nekonoko")
    gateway.fault = 503
    host.receive(0, action_for(heard[0][-1]))
    host.reconnect(1)
    host.receive(1, {"resign": True})
    gateway.fault = None
    wait_until(lambda: heard[1][-1]["result"], "the resignation")
    assert [event["kind"] for event in heard[1][-2]["history"]] == ["move"]


@pytest.mark.parametrize("status", [400, 403, 404, 413, 500])
def test_a_call_that_fails_for_good_is_logged_and_stops_nothing(hosting, gateway, caplog, status):
    host, heard = hosting("nekonoko")
    gateway.fault = status
    host.receive(0, {"resign": True})
    gateway.fault = None
    assert len(heard[0]) == 1
    assert f"answered {status}" in caplog.text
    host.receive(0, action_for(heard[0][-1]))
    assert kinds_in(heard[1]) == {"move"}


def test_opening_says_that_the_server_is_away(hosting, gateway):
    gateway.fault = LOST_CONNECTION
    with pytest.raises(ConnectionFailed):
        hosting("nekonoko")


# Trouble with the database


def test_a_move_waits_until_it_can_be_stored(hosting):
    host, heard = hosting("nekonoko")
    host.database.execute("PRAGMA query_only = ON")
    host.receive(0, action_for(heard[0][-1]))
    assert [len(messages) for messages in heard] == [1, 1]
    host.database.execute("PRAGMA query_only = OFF")
    wait_until(lambda: kinds_in(heard[1]) == {"move"}, "the move")


def test_a_player_is_not_told_what_is_wrong_with_the_record(hosting, caplog):
    host, heard = hosting("nekonoko")
    with host.database:
        host.database.execute("UPDATE games SET record = json_set(record, '$.version', 99)")
    host.receive(0, action_for(heard[0][-1]))
    assert len(heard[0]) == 1
    assert "unsupported_version" in caplog.text


@both_games
@pytest.mark.parametrize("version", ["v1", "v2"])
def test_a_stored_database_plays_on(hosting, patch, version, game):
    with closing(sqlite3.connect("games.sqlite")) as database:
        database.executescript((GOLDEN / version / "host-database.sql").read_text())
    patch(time=lambda: 0)
    host, heard = hosting(game, [{}, {}, {}])
    assert heard[0][0]["names"][:2] == ["Aiko", "Ben"]
    assert heard[0][0]["state"]["ply"] >= 3
    patch(time=lambda: AN_HOUR)
    wait_for_a_time_out(heard[0])
    host.reconnect(0)  # This returns only after the time-out has reached everyone.
    play_to_the_end(host, heard)
    assert heard[0][-1]["result"]["reason"] == "score"


# Players and onlookers


@both_games
@pytest.mark.parametrize("junk", [None, [], "0", {"move": {"id": 0}}, {"ticket": "\ud800"}, 1e999])
def test_junk_is_refused_to_its_sender_alone(hosting, game, junk):
    host, heard = hosting(game)
    host.receive(0, junk)
    assert [len(messages) for messages in heard] == [2, 1]
    assert heard[0][1].keys() == {"refused", "text"}


def test_a_move_out_of_turn_is_refused_in_the_players_language(hosting):
    host, heard = hosting("nekonoko", [{}, {"language": "ja"}])
    host.receive(1, action_for(heard[1][-1]))
    assert heard[1][-1]["refused"] == "not_your_turn"
    assert not heard[1][-1]["text"].isascii()


@both_games
def test_a_seat_that_cannot_be_reached_holds_up_nobody(hosting, patch, caplog, game):
    patch(SECONDS_TO_DECIDE=0.01)
    _, heard = hosting(game, unreachable=[0])
    wait_for_a_time_out(heard[1])
    assert "Seat 0 missed a message" in caplog.text


@both_games
def test_reconnecting_reaches_no_rival_and_leaves_no_thread(hosting, game):
    host, heard = hosting(game)
    threads = threading.active_count()
    for _ in range(50):
        host.reconnect(0)
    assert [len(messages) for messages in heard] == [51, 1]
    assert heard[0][-1] == heard[0][0] | {"history": []}
    wait_until(lambda: threading.active_count() <= threads, "the gateway's threads", seconds=10)


def test_opening_again_tells_everyone_and_leaves_no_thread(hosting):
    host, heard = hosting("detective")
    threads = threading.active_count()
    for _ in range(5):
        host.open([])
    assert heard == [6 * messages[:1] for messages in heard]
    wait_until(lambda: threading.active_count() <= threads, "the gateway's threads", seconds=10)


@both_games
def test_a_late_onlooker_hears_of_the_whole_game(hosting, game):
    host, heard = hosting(game, [{}, {"level": 1}])
    early, late = [], []
    host.watch(early.append)
    for _ in range(3):
        host.receive(0, action_for(heard[0][-1]))
    counts = [len(messages) for messages in (early, *heard)]
    host.watch(late.append)
    assert [len(messages) for messages in (early, *heard)] == counts
    play_to_the_end(host, heard)

    def events_in(messages):
        events = [event for each in messages for event in each.get("history", each["events"])]
        return {event["id"] for event in events}

    assert events_in(late) == events_in(early)
    assert late[-1]["result"]
    assert {message["seat"] for message in early + late} == {None}


def test_an_onlooker_who_has_left_is_forgotten(hosting):
    def leave_after_one_message(message):
        leaver.append(message)
        if len(leaver) > 1:
            raise BrokenPipeError

    host, heard = hosting("nekonoko", [{}, {"level": 1}])
    leaver, stayer = [], []
    host.watch(leave_after_one_message)
    host.watch(stayer.append)
    for _ in range(3):
        host.receive(0, action_for(heard[0][-1]))
    assert (len(leaver), len(stayer)) == (2, 4)


# The example as a program


class Script:
    """Plays the two people of the example, which runs as a process of its own."""

    def __init__(self, process):
        self.process, self.messages = process, {}
        self.read_until_heard(2)

    def read_until_heard(self, reader):
        """Reads the messages of one call. The bot's comes last, and changes with each round."""
        while True:
            sent_to, self.messages[sent_to] = json.loads(self.process.stdout.readline())
            if sent_to == reader:
                return self.messages[reader]

    def write_line(self, line):
        self.process.stdin.write(line + b"\n")
        self.process.stdin.flush()

    def move(self, seat):
        self.write_line(json.dumps([seat, action_for(self.messages[seat])]).encode())

    def waiting_for(self):
        return [seat for seat in (0, 1) if self.messages[seat]["ticket"]]

    def play_a_round(self):
        for seat in self.waiting_for():
            self.move(seat)
        self.read_until_heard(2)


@contextmanager
def script(game, url, folder):
    with subprocess.Popen(
        [sys.executable, EXAMPLE, game, "friday", url],
        cwd=folder,
        env={"PYTHONPATH": EXAMPLE.parents[1]},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as process:
        yield Script(process)


@both_games
def test_a_game_whose_server_is_killed_is_finished_on_another(server, tmp_path, game):
    with hanakado_serve("--workers", "1") as doomed, script(game, doomed.url, tmp_path) as before:
        before.play_a_round()
        before.play_a_round()
        doomed.kill()
        before.move(before.waiting_for()[0])
        assert b"no whole answer" in before.process.stderr.readline()
        assert before.process.poll() is None
        before.process.kill()

    with script(game, server.url, tmp_path) as after:
        assert (after.messages[0], after.messages[1]) == (before.messages[0], before.messages[1])
        assert after.messages[0]["state"]["ply"] > 0
        while after.waiting_for():
            after.play_a_round()
    assert after.messages[0]["result"]["winners"]


def test_blank_and_broken_lines_are_skipped(server, tmp_path):
    broken = [b"[0, {", b"7", b"[]", b'["0", {}]', b"[0, {}, 1]", b"\xff\xfe\xfd", b"[" * 100_000]
    with script("detective", server.url, tmp_path) as program:
        for line in [b"", b" \r", *broken]:
            program.write_line(line)
        program.play_a_round()
        complaints = program.process.communicate()[1].splitlines()
    assert program.process.returncode == 0
    assert [line.partition(b":")[0] for line in complaints] == len(broken) * [b"A line was skipped"]


def test_a_line_reconnects_a_player_or_adds_an_onlooker(server, tmp_path):
    with script("nekonoko", server.url, tmp_path) as program:
        program.play_a_round()
        assert None not in program.messages
        for reader in (1, None):
            program.write_line(json.dumps([reader]).encode())
            assert len(program.read_until_heard(reader)["history"]) == 1


def test_it_names_no_part_of_a_game():
    assert not re.search("flower|kitten|pile|corner|touch|dice", EXAMPLE.read_text(), re.IGNORECASE)
