"""Nekonoko's `suggest` ranks every legal move, and its estimates are close to the exact values."""

from functools import partial
from inspect import signature
from statistics import fmean

import pytest

from hanakado import nekonoko
from hanakado.nekonoko._analysis.sampler import MoveSampler
from hanakado.nekonoko._analysis.simd_games import available_instruction_sets, use_instruction_set
from tests.playing import BOARD_SCORINGS, blame, random_game, random_states, viewers


def endgame(seed, turns):
    """Returns a well-played game for two, with this many turns left."""
    state = nekonoko.new(2, seed=seed)
    while state.ply < 16 - turns:
        move = state.suggest(seed=seed, simulations=50, exact_turns=0).move
        state = state.apply(move, seed=seed)
    return state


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
        state = endgame(seed, turns=4)
        perfect = {entry.move: entry.value for entry in state.suggest().ranked}
        best = state.suggest(seed=seed, exact_turns=0).ranked[0]
        losses.append(max(perfect.values()) - perfect[best.move])
        errors.append(abs(best.value - perfect[best.move]))
    assert fmean(losses) < 0.004
    assert fmean(errors) < 0.02


@pytest.mark.parametrize("turns", [4, 5])
def test_the_values_favour_no_seat(turns):
    errors = []
    for seed in range(25):
        state = endgame(seed, turns)
        perfect = {entry.move: entry.value for entry in state.suggest().ranked}
        ranked = state.suggest(seed=seed, exact_turns=0).ranked
        errors += [entry.value - perfect[entry.move] for entry in ranked]
    assert abs(fmean(errors)) < 0.008


def test_points_for_a_fifth_colour_do_not_mislead_two_players_who_have_only_four():
    def values(points_for_five):
        rules = {"variety_points": [0, 0, 1, 2, points_for_five]}
        return nekonoko.new(2, seed=1, rules=rules).suggest(seed=1).ranked

    assert values(100) == values(3)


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
    assert suggest(simulations=1) == suggest(simulations=1000) != suggest(simulations=5000)


def test_no_playout_counts_twice_when_one_move_is_far_ahead():
    clear_choices = 0
    for state in random_states(nekonoko, 10, hidden_holdings=False):
        if not state._needs_playouts(exact_turns=0):
            continue
        ranked = state.suggest(simulations=4000, exact_turns=0, seed=1).ranked
        clear_choices += ranked[0].value - ranked[1].value > 0.3
        # Each value must be the mean of a move's first blocks of playouts.
        unexplained = {(entry.move, entry.value) for entry in ranked}
        sampler = MoveSampler(state.to_dict(), 1)
        while unexplained:
            assert sampler.playouts < 1000
            sampler.play(1)
            moves = state.legal_moves()
            unexplained -= {(move, sampler.win_shares(move.id)[move.player]) for move in moves}
    assert clear_choices


@pytest.mark.parametrize("scoring", BOARD_SCORINGS)
def test_the_last_move_of_a_playout_is_perfect_for_two_players(scoring):
    undecided = 0
    for seed in range(40):
        state = nekonoko.new(2, seed=seed, rules={"board_scoring": scoring})
        while state.ply < 14:
            state = state.apply(seed % 4, seed=seed)
        sampler = MoveSampler(state.to_dict(), seed)
        sampler.play(3)  # In three blocks, each roll of the last turn comes equally often.
        for entry in state.suggest().ranked:
            assert sampler.win_shares(entry.move.id)[0] == pytest.approx(entry.value)
            undecided += 0 < entry.value < 1
    assert undecided > 20


def test_every_instruction_set_gives_the_same_values():
    states = random_states(nekonoko, 25)[::5]
    results = []
    # The last instruction set is the default, so this loop leaves the default in use.
    for instruction_set in available_instruction_sets():
        use_instruction_set(instruction_set)
        views = [state.view(0) for state in states if state._needs_playouts(exact_turns=5)]
        results.append([view.evaluate(seed=1, simulations=3000) for view in views])
    assert results == [results[0]] * len(results)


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
