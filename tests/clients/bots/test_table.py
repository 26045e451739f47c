from collections import Counter
from random import Random

import pytest

from hanakado import detective, nekonoko
from hanakado_bots import Table
from hanakado_bots._builtin import builtin_bot
from hanakado_bots._standings import interval
from tests.playing import blame, random_states


def test_no_seat_has_a_lead_in_the_race():
    firsts = Counter(Table(detective, 5, None, seed).seat for seed in range(5000))
    assert [firsts[seat] for seat in range(5)] == pytest.approx([1000] * 5, rel=0.1)


def test_more_touches_give_a_later_place():
    table = Table(detective, 3, None, 1)
    bots = [builtin_bot(detective, f"touch={n}", Random(1)) for n in (16, 1, 2)]
    while not table.state.finished:
        table.act(bots[table.seat](table.turn(table.seat)))
    assert [move.player for move in table.moves] == [1, 2, 0] * 4


def test_touches_run_out():
    table = Table(detective, 1, None, 1)
    for _ in range(15):
        table.act(None)
    assert table.turn(0).feeling.touches == 16
    assert blame(table.act, None) == ("invalid_request", "/move")


def test_a_bot_cannot_move_for_another_seat():
    table = Table(detective, 2, None, 1)
    assert blame(table.act, {"id": 0, "player": 1 - table.seat})[0] == "invalid_request"
    assert table.state.ply == 0


def test_greedy_sees_the_lead_that_the_move_really_gives():
    for state in random_states(nekonoko, 20):
        for move in state.legal_moves():
            totals = [player.total for player in state.apply(move).score().players]
            assert state.lead_after(move) == totals.pop(move.player) - max(totals)


def test_intervals_are_wilsons():
    assert interval([1.0] * 81 + [0.0] * 182, 263) == pytest.approx((0.2553, 0.3662), abs=2e-4)
    assert interval([1.0] * 10, 20) == pytest.approx((0.8389, 1), abs=1e-4)


def test_games_that_always_go_together_count_once():
    by_deal = [1.0, 0.0] * 50
    assert interval(by_deal, 400) == interval(by_deal, 100)
