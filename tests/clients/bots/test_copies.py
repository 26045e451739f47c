"""A table or an environment that is copied, or read from a pickle, goes on as the original does."""

import copy
import json
import pickle
from collections.abc import Callable
from importlib import import_module
from typing import NamedTuple
from zlib import crc32

import pytest

from hanakado import detective, nekonoko
from hanakado_bots import Table
from hanakado_bots.vector import nekonoko_vector
from tests.clients.bots.buzzer import BUZZER
from tests.clients.bots.golden import GOLDEN

RULES = {"hidden_holdings": True, "corner_jump": "any"}


def environments(extra):
    pytest.importorskip(extra, reason=f"the extra `{extra}` is not installed")
    return import_module(f"hanakado_bots.{extra}")


def after_reset(env):
    env.reset(seed=1)
    return env


# Each `step_` function takes one step, and returns what could be seen as plain data.


def step_table(table):
    if table.state.finished:
        return table.log()
    turn = table.turn(table.seat)
    waits = turn.feeling and turn.feeling.touches <= turn.seat
    table.act(None if waits else 1)
    return [turn.seat, turn.view.to_notation(), turn.feeling and turn.feeling.touches]


def step_vector(env):
    just_ended = env.state(0).ply == 0
    final_state = env.final_state(0).to_notation() if just_ended else None
    return [final_state, *(array.tolist() for array in env.step([1, 2]))]


def step_gymnasium(env):
    observation, reward, terminated, _, info = env.step(1)
    if terminated:
        env.reset()
    return [observation.tolist(), reward, {"seat": info["seat"]}]


def step_pettingzoo(env):
    if not env.agents:
        env.reset()
    seen, reward, terminated, _, _ = env.last()
    env.step(None if terminated else 1)
    # The rounding leaves out digits of Detective's readings that depend on the maths library.
    return [env.agent_selection, seen["observation"].round(3).tolist(), reward]


def vector_whose_games_just_ended():
    env = nekonoko_vector(2, 3, RULES, seed=1)
    while not env.step([0, 0]).done[0]:
        pass
    return env


class Case(NamedTuple):
    start: Callable
    step: Callable
    extra: str | None = None


CASES = {
    "nekonoko-table": Case(lambda: Table(nekonoko, 3, RULES, 1), step_table),
    "detective-table": Case(lambda: Table(detective, 3, None, 1), step_table),
    "nekonoko-vector": Case(vector_whose_games_just_ended, step_vector),
    "nekonoko-gymnasium": Case(
        lambda: after_reset(environments("gymnasium").nekonoko_gym(3, "greedy", RULES)),
        step_gymnasium,
        "gymnasium",
    ),
    "nekonoko-pettingzoo": Case(
        lambda: after_reset(environments("pettingzoo").nekonoko_env(3, rules=RULES)),
        step_pettingzoo,
        "pettingzoo",
    ),
    "detective-pettingzoo": Case(
        lambda: after_reset(environments("pettingzoo").detective_env(3)),
        step_pettingzoo,
        "pettingzoo",
    ),
}


def future_of(original, step):
    """Takes enough steps to finish a game and to go on into the next."""
    return [step(original) for _ in range(40)]


def checksum(future):
    return crc32(json.dumps(future).encode())


def through_a_pickle(original):
    return pickle.loads(pickle.dumps(original))


@pytest.mark.parametrize("duplicate", [copy.deepcopy, through_a_pickle])
@pytest.mark.parametrize("steps_before", [0, 5])
@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
def test_a_copy_goes_on_with_the_same_dice_and_leaves_the_original_alone(
    case, steps_before, duplicate
):
    original = case.start()
    for _ in range(steps_before):
        case.step(original)
    copied = duplicate(original)
    assert future_of(copied, case.step) == future_of(original, case.step)


@pytest.mark.parametrize(
    "name", [*CASES, "nekonoko-gymnasium-unused-rule", "nekonoko-pettingzoo-unused-rule"]
)
def test_a_pickle_from_a_release_still_opens_and_goes_on(name):
    case = CASES[name.removesuffix("-unused-rule")]
    if case.extra:
        environments(case.extra)
    stored, expected = pickle.loads((GOLDEN / f"{name}.pickle").read_bytes())
    assert checksum(future_of(stored, case.step)) == expected


@pytest.mark.parametrize("duplicate", [copy.deepcopy, through_a_pickle])
@pytest.mark.parametrize(
    ("make", "step"),
    [
        pytest.param(lambda: environments("gymnasium").nekonoko_gym(), step_gymnasium, id="gym"),
        pytest.param(lambda: environments("pettingzoo").nekonoko_env(), step_pettingzoo, id="zoo"),
        pytest.param(
            lambda: nekonoko_vector(2), lambda env: env.step([1, 2])[0].tolist(), id="vec"
        ),
    ],
)
def test_an_environment_without_a_seed_draws_one_at_its_first_reset(make, step, duplicate):
    env = make()
    early_copy = duplicate(env)
    env.reset()
    late_copy = duplicate(env)
    for each in (early_copy, late_copy, env):
        each.reset()
    early_copy.reset()  # Now each has been reset twice.
    assert future_of(early_copy, step) != future_of(env, step) == future_of(late_copy, step)


def test_a_table_can_be_copied_even_if_its_game_is_not_registered():
    table = Table(BUZZER, 6, None, 1)
    copied = through_a_pickle(table)
    assert (copied.game.FACTS.id, copied.seat) == ("buzzer", table.seat)
