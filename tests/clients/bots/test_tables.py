from collections import Counter
from random import Random

import pytest

from hanakado import nekonoko
from hanakado_bots._builtin import builtin_bot, lead_after
from hanakado_bots._standings import interval
from hanakado_bots._tables import DetectiveTable
from tests.playing import blame, random_states


def test_no_seat_has_a_lead_in_the_race():
    firsts = Counter(DetectiveTable(5, None, seed).seat for seed in range(5000))
    assert [firsts[seat] for seat in range(5)] == pytest.approx([1000] * 5, rel=0.1)


def test_more_touches_give_a_later_place():
    table = DetectiveTable(3, None, 1)
    bots = [builtin_bot("four-corner-detective", f"touch={n}", Random(1)) for n in (16, 1, 2)]
    while not table.state.finished:
        table.act(bots[table.seat](table.turn(table.seat)))
    assert [move.player for move in table.moves] == [1, 2, 0] * 4


def test_touches_run_out():
    table = DetectiveTable(1, None, 1)
    for _ in range(15):
        table.act(None)
    assert table.turn(0).feeling.touches == 16
    assert blame(table.act, None) == ("invalid_request", "/move")


def test_a_bot_cannot_move_for_another_seat():
    table = DetectiveTable(2, None, 1)
    assert blame(table.act, {"id": 0, "player": 1 - table.seat})[0] == "invalid_request"
    assert table.state.ply == 0


def test_greedy_sees_the_lead_that_the_move_really_gives():
    for state in random_states(nekonoko, 20):
        for move in state.legal_moves():
            totals = [player.total for player in state.apply(move).score().players]
            assert lead_after(state, move) == totals.pop(move.player) - max(totals)


def test_intervals_are_wilsons():
    assert interval([1.0] * 81 + [0.0] * 182, 263) == pytest.approx((0.2553, 0.3662), abs=2e-4)
    assert interval([1.0] * 10, 20) == pytest.approx((0.8389, 1), abs=1e-4)


def test_games_that_always_go_together_count_once():
    by_deal = [1.0, 0.0] * 50
    assert interval(by_deal, 400) == interval(by_deal, 100)
