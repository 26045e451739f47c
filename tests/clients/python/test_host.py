import json
import re
import runpy
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path
from threading import Timer

import pytest

from hanakado_client import Client
from tests.servers import hanakado_serve, wait_until

EXAMPLE = Path(__file__).parents[3] / "clients/python/examples/host.py"
Host = runpy.run_path(str(EXAMPLE))["Host"]

both_games = pytest.mark.parametrize("game", ["nekonoko", "detective"])


def action_for(message):
    return {"ticket": message["ticket"], "move": (message["legal_moves"] or [{"id": 0}])[0]}


class Script:
    """Plays the two people of the example, which runs as a process of its own."""

    def __init__(self, process):
        self.process, self.messages = process, {}
        self._read_until_heard(2)

    def _read_until_heard(self, seat):
        """Reads the messages of one call. The bot's comes last, and changes with each round."""
        sent_to = None
        while sent_to != seat:
            sent_to, self.messages[sent_to] = json.loads(self.process.stdout.readline())

    def write(self, seat):
        print(json.dumps([seat, action_for(self.messages[seat])]), file=self.process.stdin)
        self.process.stdin.flush()

    def waiting_for(self):
        return [seat for seat in (0, 1) if self.messages[seat]["ticket"]]

    def play_a_round(self):
        for seat in self.waiting_for():
            self.write(seat)
        self._read_until_heard(2)


@contextmanager
def script(game, url, folder):
    with subprocess.Popen(
        [sys.executable, EXAMPLE, game, "friday", url],
        cwd=folder,
        env={"PYTHONPATH": EXAMPLE.parents[1]},
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as process:
        yield Script(process)


@both_games
def test_a_game_whose_server_is_killed_is_finished_on_another(server, tmp_path, game):
    with hanakado_serve("--workers", "1") as doomed, script(game, doomed.url, tmp_path) as before:
        before.play_a_round()
        before.play_a_round()
        doomed.kill()
        before.write(before.waiting_for()[0])
        assert "ConnectionFailed" in before.process.communicate()[1]

    with script(game, server.url, tmp_path) as after:
        assert after.messages == before.messages
        assert after.messages[0]["state"]["ply"] > 0
        while after.waiting_for():
            after.play_a_round()
    assert after.messages[0]["result"]["winners"]


@pytest.fixture
def hosting(server, tmp_path, monkeypatch):
    """Returns a function that opens a game, and gives its host and what each seat was sent."""
    monkeypatch.chdir(tmp_path)
    timers = []

    def noted_timer(*arguments):
        timers.append(timer := Timer(*arguments))
        return timer

    monkeypatch.setitem(Host.open.__globals__, "Timer", noted_timer)

    @contextmanager
    def hosting(game, seats):
        heard = [[] for _ in seats]
        with Client(server.url) as client:
            host = Host(getattr(client, game).referee, 1, lambda to, sent: heard[to].append(sent))
            with closing(host.database):
                host.open(seats)
                yield host, heard
                for timer in timers:  # Otherwise they would go off during other tests.
                    timer.cancel()
                    timer.join()

    return hosting


@both_games
def test_a_silent_player_does_not_hold_up_the_game(hosting, monkeypatch, game):
    monkeypatch.setitem(Host.open.__globals__, "SECONDS_TO_DECIDE", 0.01)
    with hosting(game, [{}, {"level": 1}]) as (_, heard):
        wait_until(lambda: heard[1][-1]["result"], "the end of the game")
    assert heard[0][-1]["events"][0]["kind"] == "time_out"


@both_games
@pytest.mark.parametrize("junk", [None, [], "0", {"move": {"id": 0}}, {"ticket": "\ud800"}, 1e999])
def test_junk_is_refused_to_its_sender_alone(hosting, game, junk):
    with hosting(game, [{}, {}]) as (host, heard):
        host.receive(0, junk)
    assert [len(messages) for messages in heard] == [2, 1]
    assert heard[0][1].keys() == {"refused", "text"}


def test_it_names_no_part_of_a_game():
    assert not re.search("flower|kitten|pile|corner|touch|dice", EXAMPLE.read_text(), re.IGNORECASE)
