import pickle

import pytest

from hanakado import InvalidRequest, nekonoko

pyspiel = pytest.importorskip("pyspiel", reason="the extra `openspiel` is not installed")

import hanakado_bots.openspiel  # noqa: E402, F401


@pytest.mark.parametrize(
    "parameters",
    [
        {},
        {"players": 3, "hidden_holdings": True, "corner_jump": "adjacent"},
        {"players": 4, "board_scoring": "each_run", "group_points": "1 2 3 4 5 6 7 8"},
    ],
)
def test_openspiels_own_checks(parameters):
    game = pyspiel.load_game("hanakado_nekonoko", parameters)
    pyspiel.random_sim_test(game, num_sims=10, serialize=True, verbose=False)


def test_a_game_can_be_sent_to_another_process():
    game = pyspiel.load_game("hanakado_nekonoko(players=3,seed=2)")
    copied = pickle.loads(pickle.dumps(game))
    assert copied.new_initial_state().position == nekonoko.new(3, seed=2, roll=False)


@pytest.mark.parametrize("action", [-2, 24])
def test_there_are_only_24_rolls(action):
    with pytest.raises(InvalidRequest):
        pyspiel.load_game("hanakado_nekonoko").new_initial_state().apply_action(action)


def test_it_is_the_same_game_with_explicit_chance():
    state = pyspiel.load_game("hanakado_nekonoko(seed=3)").new_initial_state()
    direct = nekonoko.new(2, seed=3)
    while not direct.finished:
        assert state.is_chance_node()
        state.apply_action(6 * (direct.dice.d4 - 1) + direct.dice.d6 - 1)
        assert state.legal_actions() == direct.legal_ids()
        state.apply_action(1)
        direct = direct.apply(1, seed=3)
    assert state.position == direct
    assert state.returns() == {(0,): [1, -1], (1,): [-1, 1]}[tuple(direct.score().winners)]
