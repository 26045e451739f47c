from statistics import fmean, stdev

import pytest

from hanakado import detective
from tests.playing import blame, random_game

START = detective.new(2, cards=[["3458"] * 5] * 2)
BLIND = START.apply(0).apply(0).apply(0).apply(0)


@pytest.mark.parametrize(
    ("state", "touches", "sigma"), [(START, 1, 0.5), (BLIND, 1, 1), (BLIND, 16, 0.25)]
)
def test_readings_scatter_round_the_radii_by_sigma(state, touches, sigma):
    feelings = [state.feel(1, seed=seed, touches=touches) for seed in range(3000)]
    assert {feeling.sigma for feeling in feelings} == {sigma}
    for corner, radius in enumerate([3, 4, 5, 8]):
        readings = [feeling.readings[corner] for feeling in feelings]
        assert fmean(readings) == pytest.approx(radius, abs=0.07 * sigma)
        assert stdev(readings) == pytest.approx(sigma, rel=0.05)


def test_asking_again_teaches_nothing():
    feeling = START.feel(1, seed=0)
    assert START.apply(0).feel(1, seed=0) == feeling
    assert feeling not in (START.feel(0, seed=0), START.apply(0).apply(0).feel(1, seed=0))


def test_more_touches_carry_on_the_same_stream():
    one, two = ([BLIND.feel(0, seed=s, touches=n).readings[0] for s in range(2000)] for n in (1, 2))
    second_touch = [2 * mean - first for first, mean in zip(one, two, strict=True)]
    assert stdev(second_touch) == pytest.approx(1, rel=0.05)


@pytest.mark.parametrize("touches", [1, 4, 16])
def test_the_value_is_the_chance_of_a_perfect(touches):
    hits, values = [], []
    for seed in range(1500):
        state = detective.new(1, seed=seed).apply(0).apply(0)
        feeling = state.feel(0, seed=seed, touches=touches)
        best = state.view(0).suggest(seed=0, **feeling.to_dict()).ranked[0]
        hits.append(best.move.guess == state.to_dict()["players"][0]["cards"][2])
        values.append(best.value)
    assert fmean(values) == pytest.approx(fmean(hits), abs=0.04)


def test_without_readings_every_code_is_as_likely():
    suggestion = START.view(1).suggest(seed=1)
    assert [entry.value for entry in suggestion.ranked] == [1 / 256] * 10
    assert (suggestion.move.player, suggestion.exact) == (1, False)
    assert suggestion != START.view(1).suggest(seed=2)


def test_readings_far_from_every_radius_still_have_a_best_fit():
    best = START.suggest(readings=[-100, 100, 4.4, 6.6], sigma=0.001).ranked[0]
    assert (best.move.guess, best.value) == ("3848", 1)


def test_bad_arguments():
    end = random_game(detective, 0)[0][-1]
    assert blame(START.feel, 0, seed=None) == ("invalid_request", "/seed")
    assert blame(START.feel, 0, seed=0, touches=17) == ("invalid_request", "/touches")
    assert blame(START.view(0).feel, 0, seed=0) == ("hidden_information", "/state")
    assert blame(end.feel, 0, seed=0) == blame(end.suggest) == ("game_over", "/state")
    assert blame(START.apply(0).suggest, 0) == ("already_answered", "/player")
    assert blame(START.suggest, readings=[3] * 4) == ("invalid_request", "/sigma")
    assert blame(START.suggest, readings=[3] * 4, sigma=0) == ("invalid_request", "/sigma")
    readings = [3, 4, float("nan"), 8]
    assert blame(START.suggest, readings=readings, sigma=1) == ("invalid_request", "/readings/2")
