"""A `level` changes only which move `suggest` chooses, and a higher level gives away less."""

import pickle
from collections import Counter
from random import Random
from statistics import fmean

import pytest

from hanakado import nekonoko
from hanakado.nekonoko._analysis.levels import choose_at_level
from tests.playing import blame, random_game, twin

QUICK = {"simulations": 1, "exact_turns": 0}


def loss(suggestion):
    values = {entry.move: entry.value for entry in suggestion.ranked}
    return max(values.values()) - values[suggestion.move]


def well_played_game(seed):
    state = nekonoko.new(2, seed=seed)
    while not state.finished:
        yield state
        state = state.apply(state.suggest(seed=seed, **QUICK).move, seed=seed)


def test_a_level_keeps_the_ranking_and_the_highest_is_the_default():
    weaker_choices = 0
    for state in random_game(nekonoko, 1)[0][:-1]:
        usual = state.suggest(seed=1, **QUICK)
        assert state.suggest(seed=1, level=5, **QUICK) == usual
        assert usual.move == usual.ranked[0].move
        weak = state.suggest(seed=1, level=1, **QUICK)
        assert weak.to_dict() == usual.to_dict() | {"move": weak.move.to_dict()}
        assert weak == state.suggest(seed=1, level=1, **QUICK) == pickle.loads(pickle.dumps(weak))
        weaker_choices += weak.move != usual.move
    assert weaker_choices


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_level_loses_less_than_the_one_below_under_any_rules(players):
    states = [
        state for seed in range(12) for state in random_game(nekonoko, seed, players)[0][-9:-1]
    ]
    losses = [
        fmean(loss(state.suggest(seed=1, level=level, **QUICK)) for state in states)
        for level in range(1, 6)
    ]
    assert losses == sorted(set(losses), reverse=True)
    assert losses[-1] == 0


def test_a_bots_level_costs_it_about_what_that_level_of_suggest_does():
    states = [state for seed in range(8) for state in well_played_game(seed)]
    suggestions = [state.suggest(seed=0, exact_turns=0) for state in states]
    losses = []
    for level in range(1, 6):
        of_bot, of_suggest = [], []
        for state, suggestion in zip(states, suggestions, strict=True):
            values = {entry.move.id: entry.value for entry in suggestion.ranked}
            best = suggestion.ranked[0].value
            move_id = state.OFFERS.decide(state, state.to_move[0], None, level=level, seed=1)
            of_bot.append(best - values[move_id])
            drawn = choose_at_level(suggestion, level, state, seed=1).move
            of_suggest.append(best - values[drawn.id] if level < 5 else 0)
        assert fmean(of_bot) == pytest.approx(fmean(of_suggest), abs=0.01)
        losses.append(fmean(of_bot))
    assert losses == sorted(losses, reverse=True)


def test_one_seed_for_all_games_still_chooses_every_rank_and_better_ones_more_often():
    ranks = Counter()
    for deal in range(200):
        suggestion = nekonoko.new(2, seed=deal).suggest(seed=1, level=1, **QUICK)
        ranks[[entry.move for entry in suggestion.ranked].index(suggestion.move)] += 1
    assert ranks[0] > ranks[3]
    assert all(ranks[rank] > 15 for rank in range(4))


def test_the_choice_uses_nothing_that_the_mover_cannot_see():
    state = random_game(nekonoko, 3, 3, hidden_holdings=True)[0][9]
    other = twin(state, 0, Random(1))
    assert other != state
    for seed in range(10):
        options = {"seed": seed, "level": 1, **QUICK}
        assert other.suggest(**options) == state.suggest(**options)


@pytest.mark.parametrize("level", [0, 6, 1.5, "1", True])
def test_a_bad_level_is_refused(level):
    assert blame(nekonoko.new(2).suggest, level=level) == ("invalid_request", "/level")
