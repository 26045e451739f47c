import copy
import json
import pickle

import pytest

from hanakado import InvalidRequest, nekonoko
from tests.clients.bots.golden import GOLDEN

pyspiel = pytest.importorskip("pyspiel", reason="the extra `openspiel` is not installed")

from open_spiel.python.algorithms.ismcts import ISMCTSBot  # noqa: E402
from open_spiel.python.algorithms.mcts import RandomRolloutEvaluator  # noqa: E402
from open_spiel.python.observation import make_observation  # noqa: E402

import hanakado_bots.openspiel  # noqa: E402, F401


@pytest.mark.parametrize(
    "parameters",
    [
        {},
        {"seed": 1},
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
    core_state = nekonoko.new(2, seed=3)
    while not core_state.finished:
        assert state.is_chance_node()
        state.apply_action(6 * (core_state.dice.d4 - 1) + core_state.dice.d6 - 1)
        assert state.legal_actions() == core_state.legal_ids()
        state.apply_action(1)
        core_state = core_state.apply(1, seed=3)
    assert state.position == core_state
    assert state.returns() == {(0,): [1, -1], (1,): [-1, 1]}[tuple(core_state.score().winners)]


def state_after(turns, **parameters):
    """Return the state after some turns that all have the same roll and the same move id."""
    state = pyspiel.load_game("hanakado_nekonoko", {"seed": 0} | parameters).new_initial_state()
    roll, move_id = 9, 2
    for action in [roll, move_id] * turns:
        state.apply_action(action)
    return state


@pytest.mark.parametrize(
    "parameters", [{}, {"chance_deal": True}, {"chance_deal": True, "seed": 3}]
)
def test_the_deal_is_left_to_chance_unless_only_a_seed_is_given(parameters):
    game, fields = pyspiel.load_game("hanakado_nekonoko", parameters), set()
    game = pyspiel.load_game(str(game))
    for first in range(24):
        state = game.new_initial_state()
        for action in [first, 1, 2, 3, 4, 5]:
            state.apply_action(action)
        assert (state.position.ply, state.position.dice, state.is_chance_node()) == (0, None, True)
        fields.add(state.position)
    assert len(fields) == 24


def test_a_game_string_from_a_release_is_still_the_same_game():
    for line in (GOLDEN / "nekonoko-openspiel-games.jsonl").read_text().splitlines():
        stored = json.loads(line)
        state = pyspiel.load_game(stored["game"]).new_initial_state()
        for action in stored["actions"]:
            state.apply_action(action)
        game, restored = pyspiel.deserialize_game_and_state(stored["serialized"])
        assert state.position.to_notation() == stored["position"]
        assert (str(game), restored.child(3).position) == (stored["game"], state.child(3).position)


def test_any_seed_can_be_given():
    game = pyspiel.load_game("hanakado_nekonoko", {"long_seed": str(2**31)})
    state = game.new_initial_state().child(0)
    assert state.position.dice == (1, 1)
    state = game.new_initial_state()
    assert state.position == nekonoko.new(2, seed=2**31, roll=False)
    assert (
        pickle.loads(pickle.dumps(state.get_game())).new_initial_state().position == state.position
    )


@pytest.mark.parametrize("chance_deal", [False, True])
@pytest.mark.parametrize("seed", [0, 5, 2**31, 2**53 - 1])
def test_a_state_with_a_long_seed_can_be_serialised_and_copied(seed, chance_deal):
    state = state_after(1, long_seed=str(seed), chance_deal=chance_deal)
    text = pyspiel.serialize_game_and_state(state.get_game(), state)
    game, restored = pyspiel.deserialize_game_and_state(text)
    assert game.new_initial_state().position == nekonoko.new(2, seed=seed, roll=False)
    for other in (restored, pickle.loads(pickle.dumps(state)), copy.deepcopy(state)):
        assert other.child(3).position == state.child(3).position


def test_a_pickled_state_from_a_release_still_opens_and_goes_on():
    stored = pickle.loads((GOLDEN / "nekonoko-openspiel.pickle").read_bytes())
    expected = state_after(1, long_seed=str(2**40), chance_deal=True)
    assert stored.child(3).position == expected.child(3).position


def test_an_observer_shows_what_it_was_asked_for():
    state, private_info_types = state_after(6, hidden_holdings=True), pyspiel.PrivateInfoType

    def observe(private, public=True, recall=False):
        observation_type = pyspiel.IIGObservationType(
            public_info=public, perfect_recall=recall, private_info=private
        )
        observer = make_observation(state.get_game(), observation_type)
        observer.set_from(state, 0)
        return observer.string_from(state, 0), observer.tensor

    for private, hidden in [
        (private_info_types.NONE, 2),
        (private_info_types.SINGLE_PLAYER, 1),
        (private_info_types.ALL_PLAYERS, 0),
    ]:
        text, tensor = observe(private)
        assert text.count("holdings hidden") == tensor[-18:].reshape(2, 9)[:, 7].sum() == hidden
        text, tensor = observe(private, public=False)
        assert (len(text.splitlines()), tensor[:-18].any()) == (2 - hidden, False)
        assert tensor.any() == (hidden < 2)
    assert observe(private_info_types.SINGLE_PLAYER, recall=True) == (state.history_str(), None)
    assert not state.get_game().get_type().provides_information_state_tensor


def test_ismcts_plays_with_hidden_holdings():
    state = state_after(6, hidden_holdings=True)
    state.apply_action(0)
    bot = ISMCTSBot(state.get_game(), RandomRolloutEvaluator(), 2.0, 20)
    assert bot.step(state) in state.legal_actions()
