"""The arena's statistics keep their promises, which is checked on simulated matches."""

import pickle
from math import sqrt
from random import Random

import pytest

from hanakado import InvalidRequest
from hanakado_bots import Match, Standings
from hanakado_bots._arena import Result
from hanakado_bots._sequential_test import SequentialTest
from tests.clients.bots.golden import GOLDEN, without_new_fields


def result(win_shares, entrants=(0, 1), **more):
    return Result(list(win_shares), [0, 0], {"meta": {"entrants": list(entrants)}}, **more)


def interval_without_luck(shares):
    """Returns the interval for a bot that draws every game, and has these shares without luck."""
    standings = Standings(Match("nekonoko", ("a", "b"), len(shares), 1, without_luck=True))
    for share in shares:
        standings.add([result([0.5, 0.5], luck=[0.5 - share, share - 0.5])])
    return standings.to_dict()["bots"][0]["without_luck"]["interval"]


def steady(chance):
    return chance.gauss(0.5, 0.08)


def with_rare_blunders(chance):
    return 0.26 if chance.random() < 0.04 else 0.51


@pytest.mark.parametrize("deals", [1, 3, 25])
@pytest.mark.parametrize("draw_share", [steady, with_rare_blunders])
def test_the_interval_without_luck_covers_the_true_share(draw_share, deals):
    chance = Random(1)
    intervals = [
        interval_without_luck([draw_share(chance) for _ in range(deals)]) for _ in range(300)
    ]
    assert sum(low <= 0.5 <= high for low, high in intervals) >= 0.94 * 300


def test_the_interval_without_luck_wastes_few_games():
    low, high = interval_without_luck([0.42, 0.58] * 50)
    narrowest = 2 * 1.96 * 0.08 / sqrt(100)
    assert 1 < ((high - low) / narrowest) ** 2 < 1.15


def verdict(shares):
    test = SequentialTest()
    for share in shares:
        test.add(share)
    return test.better


@pytest.mark.parametrize("shares", [(0, 1), (0, 0.5, 0.5, 1), (-0.5, 0.4, 0.6, 1.5)])
def test_equal_bots_seldom_get_a_verdict(shares):
    chance = Random(1)
    verdicts = [verdict(chance.choices(shares, k=150)) for _ in range(200)]
    assert verdicts.count(None) >= 0.95 * 200


def test_the_better_bot_gets_the_verdict_and_keeps_it():
    shares = Random(1).choices((0, 0.5, 1), weights=(1, 5, 4), k=100)
    opposite = [1 - share for share in shares]
    assert (verdict(shares), verdict(opposite), verdict(shares + opposite * 5)) == (0, 1, 0)


def report_at_a_verdict(true_share, without_luck, chance):
    """Plays a made-up match until it is sure. With its luck out, a share may be above 1."""
    standings = Standings(Match("nekonoko", ("a", "b"), 1, 1, None, 5, without_luck, True))
    test = SequentialTest()
    for _ in range(60):
        won = float(chance.random() < true_share)
        luck = won - chance.gauss(true_share, 0.15) if without_luck else 0
        standings.add([result([won, 1 - won], luck=[luck, -luck])])
        test.add(won - luck)
        if test.better is not None:
            break
    return standings.to_dict()


@pytest.mark.parametrize(("true_share", "without_luck"), [(0.6, False), (0.6, True), (0.95, True)])
def test_the_interval_holds_even_when_a_verdict_has_stopped_the_match(true_share, without_luck):
    chance = Random(1)
    reports = [report_at_a_verdict(true_share, without_luck, chance) for _ in range(60)]
    intervals = [
        report["bots"][0].get("without_luck", report["bots"][0])["interval"]
        for report in reports
        if report["better"] == 0
    ]
    assert len(intervals) >= 3
    assert all(0.5 <= low < true_share < high for low, high in intervals)


def test_the_interval_of_a_match_until_sure_closes_in_on_the_share():
    standings = Standings(Match("nekonoko", ("a", "b"), 1, 1, until_sure=True))
    for won in [1, 0, 0, 0, 0] * 1000:
        standings.add([result([won, 1 - won])])
    first, second = (bot["interval"] for bot in standings.to_dict()["bots"])
    assert 0.175 < first[0] < 0.19 < 0.21 < first[1] < 0.225
    assert second == pytest.approx([1 - first[1], 1 - first[0]])


def test_standings_without_a_game_have_no_shares():
    match = Match("nekonoko", ("a", "b"), 1, 1, without_luck=True)
    report = Standings(match).to_dict()
    assert (report["games"], report["by_seat"]) == (0, None)
    for estimate in (report["bots"][0], report["bots"][0]["without_luck"]):
        assert (estimate["win_share"], estimate["interval"]) == (None, [0, 1])


def test_only_two_bots_can_play_until_sure():
    with pytest.raises(InvalidRequest, match="two bots, not 3"):
        Match("nekonoko", ("random",) * 3, 1, 1, until_sure=True).check()


def test_win_shares_by_seat_and_shared_wins():
    standings = Standings(Match("nekonoko", ("a", "b"), 2, 1))
    standings.add([result([1, 0]), result([0.5, 0.5], entrants=(1, 0))])
    standings.add([result([1, 0]), result([0, 1], entrants=(1, 0), forfeiter=0)])
    assert standings.to_dict()["by_seat"] == {
        "win_shares": [0.875, 0.125],
        "bots": [[1, 0.25], [0.75, 0]],
        "shared_wins": 1 / 3,
    }
    bots = standings.to_dict()["bots"]
    counts = [(bot["wins"], bot["shared_wins"], bot["losses"]) for bot in bots]
    assert counts == [(2, 1, 1), (1, 1, 2)]


@pytest.mark.parametrize("name", ["arena-standings", "arena-standings-until-sure"])
def test_pickled_standings_keep_their_figures_and_take_more_deals(name):
    match, standings, report, next_deal = pickle.loads((GOLDEN / f"{name}.pickle").read_bytes())
    assert without_new_fields(standings.to_dict(), report) == report
    assert match.until_sure == ("better" in report)
    standings.add(next_deal)
    assert standings.to_dict()["games"] == report["games"] + 2
