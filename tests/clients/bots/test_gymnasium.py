import pickle
from random import Random

import numpy as np
import pytest

from hanakado import Error, nekonoko
from hanakado_bots import BadBot
from tests.clients.bots.golden import GOLDEN
from tests.playing import blame

pytest.importorskip("gymnasium", reason="the extra `gymnasium` is not installed")

import gymnasium
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from hanakado_bots.gymnasium import nekonoko_gym

NAME = "hanakado_bots.gymnasium:Nekonoko-v0"
HIDDEN = {"hidden_holdings": True}


def random_action(env, chance):
    return chance.choice(env.action_masks().nonzero()[0])


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    "arguments", [{}, {"players": 3, "rules": HIDDEN}, {"players": 4, "opponent": "search=1"}]
)
def test_gymnasiums_own_checks(arguments):
    check_env(nekonoko_gym(**arguments))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_learner_sees_its_view_and_is_rewarded_with_its_win_share(players):
    env, chance, rewards = nekonoko_gym(players, "random", HIDDEN), Random(1), set()
    for seed in range(20):
        observation, info = env.reset(seed=seed)
        table, seat, terminated = env._table, info["seat"], False
        while not terminated:
            view = table.state.view(seat)
            assert view.to_move == [seat]
            assert observation.tolist() == [*view.features(seat), *np.ravel(view.move_features())]
            assert env.action_masks().nonzero()[0].tolist() == view.legal_ids()
            observation, reward, terminated, truncated, info = env.step(random_action(env, chance))
            assert (terminated, truncated, info["seat"]) == (table.state.finished, False, seat)
            assert info["action_mask"].tolist() == env.action_masks().tolist()
            winners = table.state.score().winners
            assert reward == (1 / len(winners) if seat in winners else 0)
        assert observation in env.observation_space
        rewards.add(reward)
    assert {0, 1} <= rewards


def test_the_learner_takes_each_seat_in_turn():
    env = nekonoko_gym(players=3)
    first = env.reset(seed=1)[1]["seat"]
    assert [env.reset()[1]["seat"] for _ in range(6)] == [(first + n) % 3 for n in range(1, 7)]
    assert {env.reset(seed=seed)[1]["seat"] for seed in range(20)} == {0, 1, 2}


def test_the_opponent_is_the_bot_that_was_named():
    env = nekonoko_gym(opponent="greedy")
    seat = env.reset(seed=1)[1]["seat"]
    table = env._table
    while not env.step(0)[2]:
        pass
    state = nekonoko.State.from_dict(table.log()["state"])
    for move in table.moves:
        state = state if state.dice else state.roll(move.dice)
        if move.player != seat:
            assert state.lead_after(move) == max(map(state.lead_after, state.legal_ids()))
        state = state.apply(move, roll=False)


@pytest.mark.parametrize(("action", "cause"), [(7, "shows 6"), (8, "0 to 7"), (-1, "0 to 7")])
def test_an_illegal_action_is_an_error_that_changes_nothing(action, cause):
    env, untouched = nekonoko_gym(), nekonoko_gym()
    env.reset(seed=1)
    untouched.reset(seed=1)
    with pytest.raises(Error, match=cause):
        env.step(action)
    assert env.step(0)[0].tolist() == untouched.step(0)[0].tolist()


def stored_environment():
    return pickle.loads((GOLDEN / "nekonoko-gymnasium.pickle").read_bytes())[0]


@pytest.mark.parametrize("make", [lambda: gymnasium.make(NAME, players=3), stored_environment])
def test_the_usual_loop_plays_whole_games(make):
    env = make()
    env.action_space.seed(1)
    for seed in range(5):
        env.reset(seed=seed)
        assert [env.step(env.action_space.sample())[2] for _ in range(7)] == [False] * 6 + [True]


def test_the_action_space_takes_either_mask():
    env = gymnasium.make(NAME, render_mode=None)
    env.action_space.seed(1)
    info = next(info for seed in range(50) if (info := env.reset(seed=seed)[1])["action_mask"][7])
    assert info["action_mask"].dtype == np.int8
    for mask in (info["action_mask"], env.unwrapped.action_masks()):
        assert {env.action_space.sample(mask) for _ in range(100)} == set(mask.nonzero()[0])
    assert env.action_space.sample(probability=np.eye(8)[6]) == 6


@pytest.mark.parametrize("with_masks", [False, True])
def test_gymnasiums_vector_environment_plays_from_game_to_game(with_masks):
    envs = gymnasium.make_vec(NAME, 3, opponent="random", render_mode=None)
    envs.action_space.seed(1)
    _, info = envs.reset(seed=1)
    games, used = 0, set()
    for _ in range(27):  # A game takes eight steps, and one more starts the next.
        assert info["action_mask"].any(axis=1).all()
        actions = envs.action_space.sample(info["action_mask"] if with_masks else None)
        _, _, terminated, _, info = envs.step(actions)
        games, used = games + terminated.sum(), used | set(actions)
    assert (games, max(used) > 3) == (9, with_masks)


def test_a_step_needs_a_game_that_is_under_way():
    env = nekonoko_gym()
    for _ in range(2):
        assert env.action_masks().any()
        with pytest.raises(ResetNeeded):
            env.step(0)
        env.reset(seed=1)
        while not env.step(np.array(0))[2]:  # A model's `predict` gives such an array.
            pass


def test_bad_arguments_are_refused_at_once():
    assert blame(nekonoko_gym, players=5) == ("invalid_request", "/players")
    assert blame(nekonoko_gym, rules={"jump": "any"}) == ("invalid_request", "/rules/jump")
    with pytest.raises(TypeError, match="render_mode must be None"):
        nekonoko_gym(render_mode="rgb_array")
    for opponent in ("gredy", "touch", "search=0", "my_bot:choose", None):
        with pytest.raises(BadBot, match="opponent must name a built-in bot"):
            nekonoko_gym(opponent=opponent)
