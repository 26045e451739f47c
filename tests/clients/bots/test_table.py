from collections import Counter
from random import Random
from statistics import fmean

import pytest

from hanakado import detective, nekonoko
from hanakado_bots import Table
from hanakado_bots._builtin import builtin_bot
from hanakado_bots._standings import Mean
from tests.playing import blame, random_states


def test_every_seat_is_asked_first_equally_often():
    times_first = Counter(Table(detective, 5, None, seed).seat for seed in range(5000))
    assert [times_first[seat] for seat in range(5)] == pytest.approx([1000] * 5, rel=0.1)


def test_a_bot_that_takes_more_touches_answers_later():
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


def mean_of(shares):
    mean = Mean()
    for share in shares:
        mean.add(share)
    return mean


def test_the_interval_is_narrow_when_every_deal_is_split_evenly():
    assert mean_of([0.5] * 100).interval == pytest.approx([0.5, 0.5], abs=0.02)


@pytest.mark.parametrize("deals", [1, 3, 10, 30, 100])
@pytest.mark.parametrize(
    "weights",  # These are the odds that a deal is lost, split and won.
    [(1, 2, 1), (1, 0, 1), (1, 48, 1), (0, 9, 1), (1, 19, 0), (0, 1, 19), (1, 0, 49), (9, 0, 1)],
)
def test_an_interval_covers_the_true_mean(weights, deals):
    generator, shares = Random(1), [0, 0.5, 1]
    true_mean = fmean(shares, weights)
    intervals = [mean_of(generator.choices(shares, weights, k=deals)).interval for _ in range(1000)]
    assert sum(low <= true_mean <= high for low, high in intervals) > 920
