from statistics import fmean

import pytest

from hanakado import detective, nekonoko
from tests.playing import blame, random_game


def expectation(state):
    """Each seat's mean total, then share of the win, then squared total, under random play."""
    if state.finished:
        score = state.score()
        shares = [
            (seat in score.winners) / len(score.winners) for seat in range(len(score.players))
        ]
        totals = [player.total for player in score.players]
        return totals + shares + [total**2 for total in totals]
    if state.dice:
        branches = [state.apply(move, roll=False) for move in state.legal_ids()]
    else:
        branches = [state.roll(dice) for dice, _ in state.chance_outcomes()]
    return [fmean(column) for column in zip(*map(expectation, branches), strict=True)]


@pytest.mark.parametrize("seed", range(12))
def test_means_approach_the_exact_expectation(seed):
    state = random_game(nekonoko, seed, hidden_holdings=False)[0][-3]
    result = nekonoko.playouts(state, 200_000, seed=seed)
    expected, players = expectation(state), len(result.mean_totals)
    for got, mean, square in zip(result.mean_totals, expected, expected[-players:], strict=False):
        assert (got - mean) ** 2 <= 4.5**2 * (square - mean**2) / 200_000 + 1e-9
    assert result.win_shares == pytest.approx(expected[players:-players], abs=0.005)


@pytest.mark.parametrize("games", [1, 7, 250_001])
def test_threads_change_nothing(games):
    state = nekonoko.new(3, seed=1, roll=False)
    one, *more = (nekonoko.playouts(state, games, seed=0, threads=n) for n in (1, 2, 3, 16))
    assert more == [one] * 3
    assert sum(one.win_shares) == pytest.approx(1)


def test_seeds_differ():
    state = nekonoko.new(2, seed=1)
    assert nekonoko.playouts(state, 10_000, seed=1) != nekonoko.playouts(state, 10_000, seed=2)


def test_bad_arguments():
    state = nekonoko.new(2, rules={"hidden_holdings": True})
    assert blame(nekonoko.playouts, state, 0) == ("invalid_request", "/games")
    assert blame(nekonoko.playouts, state, 1, threads=0) == ("invalid_request", "/threads")
    assert blame(nekonoko.playouts, detective.new(2), 1) == ("invalid_request", "/state")
    assert blame(nekonoko.playouts, state.view(0), 1) == ("hidden_information", "/state")
