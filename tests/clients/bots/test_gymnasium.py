from random import Random

import numpy as np
import pytest

from hanakado import nekonoko
from hanakado_bots import BadBot
from tests.playing import blame

pytest.importorskip("gymnasium", reason="the extra `gymnasium` is not installed")

from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

from hanakado_bots.gymnasium import nekonoko_gym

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
            assert (terminated, truncated, info) == (table.state.finished, False, {"seat": seat})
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
def test_an_illegal_action_loses_the_game_and_says_why(action, cause):
    env = nekonoko_gym()
    env.reset(seed=1)
    assert not env.action_masks()[7]
    observation, reward, terminated, truncated, info = env.step(action)
    assert (reward, terminated, truncated) == (0, True, False)
    assert cause in info["illegal_move"]
    assert observation in env.observation_space


def test_a_step_needs_a_game_that_is_under_way():
    env = nekonoko_gym()
    for _ in range(2):
        assert not env.action_masks().any()
        with pytest.raises(ResetNeeded):
            env.step(0)
        env.reset(seed=1)
        while not env.step(np.array(0))[2]:  # A model's `predict` gives such an array.
            pass


def test_bad_arguments_are_refused_at_once():
    assert blame(nekonoko_gym, players=5) == ("invalid_request", "/players")
    assert blame(nekonoko_gym, rules={"jump": "any"}) == ("invalid_request", "/rules/jump")
    for opponent in ("gredy", "touch", "search=0", "my_bot:choose", None):
        with pytest.raises(BadBot, match="opponent must name a built-in bot"):
            nekonoko_gym(opponent=opponent)
