from functools import partial

import pytest

import hanakado

pytest.importorskip("pettingzoo", reason="the extra `pettingzoo` is not installed")

from pettingzoo.test import api_test, seed_test

from hanakado_bots.pettingzoo import TOUCH_AGAIN, detective_env, nekonoko_env

# PettingZoo warns of any dict observation, though its own masked games use them.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent)")

ENVIRONMENTS = {
    "nekonoko-2": partial(nekonoko_env, 2),
    "nekonoko-4": partial(nekonoko_env, 4),
    "nekonoko-hidden": partial(nekonoko_env, 3, rules={"hidden_holdings": True}),
    "detective-1": partial(detective_env, 1),
    "detective-5": partial(detective_env, 5),
}
each_environment = pytest.mark.parametrize("make_env", ENVIRONMENTS.values(), ids=ENVIRONMENTS)


@each_environment
def test_pettingzoos_own_checks(make_env):
    api_test(make_env(), num_cycles=200)
    seed_test(make_env)


@each_environment
def test_the_rewards_add_up_to_one_win(make_env):
    env = make_env(render_mode="ansi")
    env.reset(seed=1)
    rewards = []
    for _ in env.agent_iter():
        observation, reward, finished, _, _ = env.last()
        rewards.append(reward)
        env.step(None if finished else observation["action_mask"].nonzero()[0][-1])
    assert sum(rewards) == pytest.approx(1)
    assert env.render().endswith("game over")


def test_touching_again_is_masked_when_touches_run_out():
    env = detective_env(1)
    env.reset(seed=1)
    for _ in range(15):
        env.step(TOUCH_AGAIN)
    assert env.last()[0]["action_mask"].sum() == 256
    with pytest.raises(hanakado.InvalidRequest, match="must answer"):
        env.step(TOUCH_AGAIN)
