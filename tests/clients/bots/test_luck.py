"""Luck averages exactly 0, which these tests show by going through all 24 rolls."""

from math import fsum
from statistics import variance

import pytest

from hanakado import nekonoko
from hanakado_bots import Match, Standings, _luck
from hanakado_bots._luck import luck_of_game, luck_of_roll

OTHER_RULES = {"hidden_holdings": True, "board_scoring": "line_majority", "corner_jump": "any"}


@pytest.fixture
def poor_evaluator(monkeypatch):
    """Makes the evaluator quick and noisy, which must not move the average."""
    monkeypatch.setattr(_luck, "_SIMULATIONS", 1)
    monkeypatch.setattr(_luck, "_RANDOM_GAMES", 8)


def play_greedily(players, turns, seed, rules=None):
    """Returns the moves of some turns, and the state before the next roll."""
    state = nekonoko.new(players, seed=seed, rules=rules, roll=False)
    moves = []
    for _ in range(turns):
        state = state.roll(seed=seed)
        moves.append(max(state.legal_moves(), key=state.lead_after))
        state = state.apply(moves[-1], roll=False)
    return moves, state


@pytest.mark.parametrize(
    ("players", "turns", "rules"),
    [
        pytest.param(2, 1, None, id="random games"),
        pytest.param(2, 10, None, id="search"),
        pytest.param(2, 13, None, id="exact"),
        pytest.param(2, 13, OTHER_RULES, id="exact, other rules"),
        pytest.param(3, 5, OTHER_RULES, id="three players"),
        pytest.param(4, 21, None, id="four players"),
    ],
)
def test_the_luck_of_all_rolls_adds_up_to_0_for_every_seat(poor_evaluator, players, turns, rules):
    _, state = play_greedily(players, turns, seed=3, rules=rules)
    luck = [luck_of_roll(state, dice) for dice, _ in state.chance_outcomes()]
    for seat in range(players):
        assert fsum(shares[seat] for shares in luck) == pytest.approx(0, abs=1e-12)
    assert max(max(shares) for shares in luck) > 0.01


def test_luck_does_not_depend_on_the_move_that_is_then_played(poor_evaluator):
    moves, state = play_greedily(3, 20, seed=3)
    last_moves = state.roll(seed=3).legal_ids()
    assert len({tuple(luck_of_game(3, None, 3, [*moves, move])) for move in last_moves}) == 1


def test_the_roll_after_which_a_bot_forfeits_counts(poor_evaluator):
    moves, state = play_greedily(2, 3, seed=3)
    before, after = (luck_of_game(2, None, 3, moves[:turns])[0] for turns in (2, 3))
    last_roll = luck_of_roll(state, state.roll(seed=3).dice)[0]
    assert after - before == pytest.approx(last_roll)
    assert last_roll != 0


@pytest.mark.slow
def test_taking_luck_out_removes_most_of_the_variance():
    match = Match("nekonoko", ("search=1", "search=1"), deals=10, seed=1, without_luck=True)
    standings = Standings(match)
    results = []
    for deal in match.play(jobs=2):
        standings.add(deal)
        results += deal
    shares = [result.win_shares[0] for result in results]
    without_luck = [result.win_shares[0] - result.luck[0] for result in results]
    assert variance(without_luck) < variance(shares) / 4
    reported = standings.to_dict()["bots"][0]["without_luck"]["win_share"]
    assert reported == pytest.approx(sum(without_luck) / len(results))
