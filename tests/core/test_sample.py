"""`sample` gives a full state that fits a view, and that a game could have led to."""

from random import Random

import pytest

from hanakado import detective, nekonoko
from tests.playing import blame

HIDDEN = {"hidden_holdings": True}
TABLES = [
    *((nekonoko, players, HIDDEN) for players in (2, 3, 4)),
    (nekonoko, 3, HIDDEN | {"bare_cell": "set_aside"}),
    *((detective, players, None) for players in (1, 3, 5)),
]


def states_of_a_game(game, players, rules, seed):
    states, chance = [game.new(players, rules=rules, seed=seed)], Random(seed)
    while not states[-1].finished:
        states.append(states[-1].apply(chance.choice(states[-1].legal_ids()), seed=seed))
    return states


@pytest.mark.parametrize(("game", "players", "rules"), TABLES)
def test_a_sample_is_a_valid_full_state_with_the_same_view(game, players, rules):
    for seed in range(10):
        for state in states_of_a_game(game, players, rules, seed):
            assert state.sample(seed=seed) is state
            for seat in (None, seed % players):
                view = state.view(seat)
                sample = view.sample(seed=seed)
                assert sample.view(seat) == view
                assert game.State.from_dict(sample.to_dict()) == sample == view.sample(seed=seed)


@pytest.mark.parametrize(("game", "rules"), [(nekonoko, HIDDEN), (detective, None)])
def test_samples_differ_and_their_seed_is_checked(game, rules):
    view = states_of_a_game(game, 4, rules, 1)[14].view(0)
    assert len({view.sample(seed=seed) for seed in range(20)}) > 15
    assert len({view.sample() for _ in range(20)}) > 10
    assert blame(view.sample, seed=-1) == ("invalid_request", "/seed")


def test_the_sampled_holdings_explain_the_kittens_on_the_field():
    # A game for four has no bare cell, so each kitten on the field came with a flower or a capture.
    for seed in range(20):
        for state in states_of_a_game(nekonoko, 4, HIDDEN, seed):
            for seat, player in enumerate(state.view(None).sample(seed=seed).players):
                gains = sum(player["flowers"].values()) + player["captured"]
                assert "".join(state.board).count(str(seat)) <= gains


def test_a_view_that_no_game_leads_to_still_has_a_sample():
    document = states_of_a_game(nekonoko, 4, HIDDEN, 2)[4].view(0).to_dict()
    document["players"][0] |= {"flowers": {}, "captured": 0}
    assert "0" in "".join(document["board"])  # Yet that kitten has brought nothing.
    view = nekonoko.State.from_dict(document)
    assert nekonoko.State.from_dict(view.sample(seed=1).to_dict()).view(0) == view


def test_detectives_sample_deals_no_card_twice_and_not_the_true_ones():
    for seed in range(20):
        state = states_of_a_game(detective, 5, None, seed)[seed % 2 * 10]
        sample = state.view(0).sample(seed=seed)
        assert len({card for seat in sample.to_dict()["players"] for card in seat["cards"]}) == 25
        assert sample != state
