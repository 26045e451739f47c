import re
import runpy
import subprocess
import sys
from collections import Counter
from functools import partial
from pathlib import Path
from queue import Queue

import pytest

from hanakado_client import Client
from hanakado_client._games import Detective

EXAMPLE = Path(__file__).parents[3] / "clients/python/examples/host.py"
HOST = runpy.run_path(str(EXAMPLE))


def hosted(server, name, rules=None, meddle=None):
    """Three players, the last of them silent. Gives the calls made and what each seat was sent."""
    inbox, calls, heard = Queue(), Counter(), [[], [], []]

    def send(seat, message):
        heard[seat].append(message)
        if meddle and seat == 1 and len(heard[1]) == 1:
            inbox.queue.appendleft((1, meddle))
        if seat < 2:
            HOST["play_at_random"](inbox, seat, message)

    with Client(server.url) as client:
        hooks = client._transport._session.hooks["response"]
        hooks.append(lambda response, **_: calls.update([response.url.rpartition("/")[2]]))
        players = [partial(send, seat) for seat in range(3)]
        score = HOST["host"](getattr(client, name), players, inbox, 0.2, rules)
    assert score["winners"]
    return calls, heard


def test_nekonoko_with_hidden_holdings(server):
    calls, heard = hosted(server, "nekonoko", {"hidden_holdings": True})
    assert calls == {"new": 1, "apply": 21}
    for seat, (*messages, last) in enumerate(heard):
        assert all(message["state"]["viewer"] == {"player": seat} for message in messages)
        assert all(message["score"] is None for message in messages)
        assert last["score"]["finished"]


def test_detective_with_a_pass_in_each_round(server):
    calls, heard = hosted(server, "detective")
    assert calls == {"new": 1, "apply": 12, "feel": 3 * 4}
    passes = [answers[2] for answers in heard[0][-1]["state"]["answers"]]
    assert passes == [{"player": 2, "guess": None, "pass": True}] * 4
    assert not any("data-outline" in message["picture"] for message in heard[0])
    assert not any("legal_moves" in message for message in heard[0])


def test_feel_gets_one_seed_for_the_whole_game(server, monkeypatch):
    seeds, feel = set(), Detective.feel

    def noting_the_seed(self, *arguments, seed, **keywords):
        seeds.add(seed)
        return feel(self, *arguments, seed=seed, **keywords)

    monkeypatch.setattr(Detective, "feel", noting_the_seed)
    hosted(server, "detective")
    assert len(seeds) == 1


@pytest.mark.parametrize(
    ("move", "code"), [({"id": 0, "player": 0}, "not_your_turn"), (["junk"], "invalid_request")]
)
def test_nobody_moves_for_another_or_stops_the_game(server, move, code):
    _, heard = hosted(server, "nekonoko", meddle=move)
    assert heard[1][1]["refused"] == code


@pytest.mark.parametrize("name", ["nekonoko", "detective"])
def test_it_runs_as_a_script(server, name):
    command = [sys.executable, EXAMPLE, name, server.url]
    printed = subprocess.check_output(command, env={"PYTHONPATH": EXAMPLE.parents[1]}, text=True)
    assert re.fullmatch(r"Totals: \d+ \d+ \d+\n", printed)


def test_it_names_no_part_of_a_game():
    assert not re.search("flower|kitten|pile|corner|radi", EXAMPLE.read_text(), re.IGNORECASE)
