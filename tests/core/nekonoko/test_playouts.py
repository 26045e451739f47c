from statistics import fmean

import pytest

from hanakado import detective, nekonoko
from hanakado.nekonoko._analysis.playouts import limit_width
from tests.playing import blame, random_game

WORD, LONG = 2**32 - 1, 2**64 - 1


def splitmix(state):
    while True:
        z = state = (state + 0x9E3779B97F4A7C15) & LONG
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 & LONG
        z = (z ^ z >> 27) * 0x94D049BB133111EB & LONG
        yield z ^ z >> 31


def by_the_rules(state, bits):
    """The end of the game that one lane plays with these 64 bits."""
    while not state.finished:
        z = (bits + 0x9E3779B9 * state.ply) & WORD ^ bits >> 32
        z = (z ^ z >> 16) * 0x85EBCA6B & WORD
        z = (z ^ z >> 13) * 0xC2B2AE35 & WORD
        roll, rest = divmod(24 * ((z ^ z >> 16) >> 5), 2**27)
        state = state if state.dice else state.roll(state.chance_outcomes()[roll][0])
        state = state.apply(state.legal_ids()[rest * len(state.legal_ids()) >> 27], roll=False)
    return state.score()


@pytest.fixture(params=[0, 1, 2], ids=["portable", "avx2", "avx512"])
def width(request):
    """Or the widest that this machine has, if that is less."""
    yield limit_width(request.param)
    limit_width(2)


@pytest.mark.usefixtures("width")
def test_each_game_is_the_one_that_the_rules_play_under_every_option():
    for seed in range(120):
        states = random_game(nekonoko, seed)[0]
        state = [states[0], states[0].apply(0, roll=False), states[seed % 16], states[-1]][seed % 4]
        lanes = splitmix(next(splitmix(next(splitmix(seed)) + (3 << 56))))
        scores = [by_the_rules(state, next(lanes)) for _ in range(61)]
        result = nekonoko.playouts(state, 61, seed=seed)
        for seat, total in enumerate(result.mean_totals):
            assert total == pytest.approx(fmean(score.players[seat].total for score in scores))
            share = fmean((seat in score.winners) / len(score.winners) for score in scores)
            assert result.win_shares[seat] == pytest.approx(share)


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
