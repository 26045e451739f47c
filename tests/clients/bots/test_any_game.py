"""The arena and the built-in bots must need nothing from a game but its public API."""

import json
import resource
import subprocess
import sys
from pathlib import Path
from random import Random
from types import SimpleNamespace

import pytest

from hanakado import GAMES, Offers
from hanakado_bots import Match, Table, builtin_names
from tests.clients.bots.buzzer import BUZZ, BUZZER, FACTS, PASS, RIGHT, State

ROOT = Path(__file__).parents[3]
MEMORY_LIMIT_BYTES = 2**30


def limit_memory():
    resource.setrlimit(resource.RLIMIT_DATA, (MEMORY_LIMIT_BYTES, MEMORY_LIMIT_BYTES))


def play_buzzer(*bots):
    """Play a match of Buzzer, and return each bot's part of the report."""
    command = [sys.executable, "-m", "tests.clients.bots.buzzer_match", *bots]
    printed = subprocess.check_output(command, cwd=ROOT, timeout=60, preexec_fn=limit_memory)
    report = json.loads(printed)["bots"]
    assert [bot["forfeits"] for bot in report] == [[]] * len(bots)
    return report


def test_a_game_gets_the_built_in_bots_for_which_it_offers_what_they_need():
    assert builtin_names(BUZZER) == ["random", "greedy", "level", "search"]
    undeclared = SimpleNamespace(OFFERS=Offers(), lead_after=State.lead_after)
    assert builtin_names(SimpleNamespace(State=undeclared)) == ["random", "level"]


def test_a_limit_named_touches_does_not_make_a_game_of_touch():
    assert "touches" in FACTS.limits
    assert Table(BUZZER, 2, None, 1).turn(0).feeling is None


def test_a_table_does_not_change_the_lists_of_a_state():
    table = Table(BUZZER, 6, None, 1)
    first_state = table.state
    table.act(PASS)
    assert first_state.to_move == [0, 1, 2, 3, 4, 5]


def test_a_seat_that_has_lost_its_turn_is_not_asked():
    table = Table(BUZZER, 3, None, 1)
    first_seat = table.seat
    table.act(BUZZ)
    assert table.seat == first_seat


@pytest.mark.parametrize("name", ["greedy", "search", "search=5"])
def test_a_built_in_bot_moves_for_its_own_seat(name, monkeypatch):
    monkeypatch.setitem(GAMES, "buzzer", BUZZER)
    for seed in range(10):
        table = Table(BUZZER, 3, None, seed)
        first_state, seat = table.state, table.seat
        bot = Match("buzzer", (name,) * 3, 1, seed).bot(seat, Random(seed))
        table.ask(bot)
        table.ask(bot)
        assert [(move.id, move.player) for move in table.moves] == [(BUZZ, seat), (RIGHT, seat)]
        assert first_state.legal_ids(seat) == [PASS, BUZZ]


def test_a_users_function_plays_a_built_in_bot():
    passer, greedy = play_buzzer("tests.clients.bots.buzzer:always_passes", "greedy")
    assert (passer["win_share"], greedy["win_share"], greedy["mean_total"]) == (0, 1, 1)


def test_a_game_for_one_seat_may_end_with_no_winner():
    [passer] = play_buzzer("tests.clients.bots.buzzer:always_passes")
    assert (passer["win_share"], passer["mean_total"]) == (0, 0)


def test_a_game_may_have_too_many_seats_to_list_their_orders():
    bots = play_buzzer(*["greedy"] * 16)
    assert sum(bot["win_share"] for bot in bots) == pytest.approx(1)
