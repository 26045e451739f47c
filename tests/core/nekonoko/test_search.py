"""Nekonoko's `suggest` ranks every legal move, and its estimates are close to the exact values."""

from functools import partial
from inspect import signature
from statistics import fmean

import pytest

from hanakado import nekonoko
from hanakado.nekonoko._analysis.sampler import MoveSampler
from tests.playing import blame, random_game, random_states, viewers


def test_every_legal_move_is_ranked_under_every_option_and_for_every_view():
    for state in random_states(nekonoko, 30):
        if state.finished:
            continue
        for viewer in viewers(state):
            suggestion = state.view(viewer).suggest(simulations=60, exact_turns=0)
            values = [entry.value for entry in suggestion.ranked]
            assert {entry.move for entry in suggestion.ranked} == set(state.legal_moves())
            assert suggestion.move == suggestion.ranked[0].move
            assert values == sorted(values, reverse=True)
            assert 0 <= values[-1] <= values[0] <= 1


def test_a_seed_repeats_the_search():
    state = nekonoko.new(4, seed=1)
    assert state.suggest(seed=0) == state.suggest(seed=0) != state.suggest(seed=1)


def test_the_search_comes_close_to_perfect_play():
    losses = []
    errors = []
    for seed in range(25):
        state = nekonoko.new(2, seed=seed)
        while state.ply < 12:
            move = state.suggest(seed=seed, simulations=50, exact_turns=0).move
            state = state.apply(move, seed=seed)
        perfect = {entry.move: entry.value for entry in state.suggest().ranked}
        best = state.suggest(seed=seed, exact_turns=0).ranked[0]
        losses.append(max(perfect.values()) - perfect[best.move])
        errors.append(abs(best.value - perfect[best.move]))
    assert fmean(losses) < 0.004
    assert fmean(errors) < 0.02


def test_the_values_favour_no_seat():
    state = nekonoko.new(2, seed=1)
    for _ in range(10):
        state = state.apply(0, seed=1)
    values = [entry.value for entry in state.suggest(seed=1).ranked]
    assert values == pytest.approx([0.76, 0.68, 0.66, 0.62], abs=0.035)


def test_a_rivals_hidden_flowers_are_worked_out_from_the_field():
    for seed in range(20):
        # Captured kittens cannot be worked out from the field, so here they score nothing.
        options = {"players": 2, "lost_kitten_points": 0}
        shown, hidden = (
            random_game(nekonoko, seed, **options, hidden_holdings=hide)[0][-2]
            for hide in (False, True)
        )
        assert hidden.suggest(simulations=500).ranked == shown.suggest().ranked


def test_the_default_budget_is_the_documented_one():
    default = signature(nekonoko.new(2).suggest).parameters["simulations"].default
    assert default == nekonoko.FACTS.limits["simulations"].default == 20_000


def test_a_budget_of_one_still_tries_every_move():
    for seed in range(20):
        state = random_game(nekonoko, seed, hidden_holdings=False)[0][-2]
        for entry in state.suggest(simulations=1, exact_turns=0).ranked:
            winners = state.apply(entry.move).score().winners
            assert entry.value == pytest.approx((entry.move.player in winners) / len(winners))


def test_a_small_budget_is_raised_to_a_floor():
    suggest = partial(nekonoko.new(4, seed=1).suggest, seed=1)
    assert suggest(simulations=1) == suggest(simulations=1000) != suggest(simulations=3000)


def test_no_playout_counts_twice_when_one_move_is_far_ahead():
    clear_choices = 0
    for state in random_states(nekonoko, 20, hidden_holdings=False):
        if state.finished:
            continue
        ranked = state.suggest(simulations=1, exact_turns=0, seed=1).ranked
        clear_choices += ranked[0].value - ranked[1].value > 0.5
        # At the smallest budget, a move stops after 13, 19 or 25 playouts.
        sampler = MoveSampler(state.to_dict(), 1)
        possible = set()
        for more_playouts in (13, 6, 6):
            sampler.play(more_playouts)
            for move in state.legal_moves():
                possible.add((move, sampler.win_shares(move.id)[move.player]))
        assert {(entry.move, entry.value) for entry in ranked} <= possible
    assert clear_choices


@pytest.mark.parametrize(
    ("options", "code_and_pointer"),
    [
        ({"simulations": 0}, ("invalid_request", "/simulations")),
        ({"simulations": 500_001}, ("invalid_request", "/simulations")),
        ({"exact_turns": 8}, ("invalid_request", "/exact_turns")),
        ({"player": 1}, ("not_your_turn", "/player")),
    ],
)
def test_bad_arguments_are_refused(options, code_and_pointer):
    assert blame(nekonoko.new(2).suggest, **options) == code_and_pointer


def test_there_is_nothing_to_suggest_without_a_turn():
    assert blame(nekonoko.new(2, roll=False).suggest)[0] == "dice_not_rolled"
    assert blame(random_game(nekonoko, 0)[0][-1].suggest)[0] == "game_over"
