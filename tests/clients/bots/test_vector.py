from random import Random

import numpy as np
import pytest

from hanakado import nekonoko
from hanakado_bots.vector import nekonoko_vector
from tests.playing import blame, random_setup


def documented_features(state, seat):
    """Build a seat's features from its view's dict, as docs/learning.md describes them."""
    view = state.view(seat).to_dict()
    seats = [(seat + offset) % len(state.players) for offset in range(len(state.players))]
    dice = view["dice"] or {}
    features = [
        cell == kind for kind in [*"RBYGP", *map(str, seats)] for cell in "".join(view["board"])
    ]
    features += [view["cat"] == space for space in range(24)]
    features += [
        dice.get(die) == n + 1 for die, faces in [("d4", 4), ("d6", 6)] for n in range(faces)
    ]
    for other in seats:
        player = view["players"][other]
        features += (
            [held / 5 for held in player["flowers"].values()] if player["flowers"] else [0] * 5
        )
        features += [(player["captured"] or 0) / 8, player["kittens"] / 8]
        features += [player["flowers"] is None, other in view["to_move"]]
    return np.array(features, np.float32).tolist()


@pytest.mark.parametrize("seed", range(12))
def test_each_step_agrees_with_the_same_move_on_a_state(seed):
    generator, players = Random(seed), 2 + seed % 3
    rules = random_setup(nekonoko, generator, players)["rules"]
    env = nekonoko_vector(3, players, rules, seed)
    step, deals = env.reset(), set()
    assert not step.done.any()
    for _ in range(50):
        states, afterstates = [env.state(i) for i in range(3)], env.afterstates()
        assert env.move_features().tolist() == [state.move_features() for state in states]
        for i, state in enumerate(states):
            [seat] = state.to_move
            assert (step.to_move[i], step.observation[i].tolist()) == (
                seat,
                documented_features(state, seat),
            )
            assert step.action_mask[i].nonzero()[0].tolist() == state.legal_ids()
            assert not afterstates[i][~step.action_mask[i]].any()
            for move in state.legal_ids():
                after = state.apply(move, roll=False)
                assert afterstates[i, move].tolist() == documented_features(after, seat)
                assert after.view(seat).features(seat).tolist() == documented_features(after, seat)

        actions = [generator.choice(state.legal_ids()) for state in states]
        step = env.step(np.array(actions, generator.choice([np.uint8, np.int32, np.uint64])))
        for i, (state, action) in enumerate(zip(states, actions, strict=True)):
            after, now = state.apply(action, roll=False), env.state(i)
            winners = after.score().winners
            assert step.done[i] == after.finished
            shares = [(seat in winners) / (len(winners) or 1) for seat in range(players)]
            assert step.rewards[i].tolist() == pytest.approx(shares)
            if after.finished:
                assert env.final_state(i) == after
                after = nekonoko.new(players, rules=rules, board=now.board, roll=False)
                deals.add(after)
            assert now == after.roll(now.dice)
    assert len(deals) >= 6


def test_an_illegal_action_names_its_index_and_changes_no_game():
    env = nekonoko_vector(50, seed=1)
    step = env.reset()
    states, index = [env.state(i) for i in range(50)], (~step.action_mask[:, 7]).nonzero()[0][-1]
    for action, code in [(7, "jump_needs_six"), (8, "invalid_request"), (-1, "invalid_request")]:
        actions = np.where(np.arange(50) == index, action, 0)
        assert blame(env.step, actions) == (code, f"/actions/{index}")
    for actions in (np.zeros(50), [0] * 49, np.zeros((50, 1), int), [True] * 50, [[0], 0]):
        assert blame(env.step, actions) == ("invalid_request", "/actions")
    assert [env.state(i) for i in range(50)] == states


def test_a_seed_fixes_each_game_and_a_steps_arrays_outlive_the_next():
    small, large = nekonoko_vector(2, seed=1), nekonoko_vector(9, seed=1)
    first = small.reset()
    kept = first.observation.copy()
    assert (large.reset().observation[:2] == kept).all()
    assert (small.step([0, 0]).observation == large.step([0] * 9).observation[:2]).all()
    assert (first.observation == kept).all()
    assert small.state(0) != small.state(1)


def test_a_seed_gives_the_games_that_it_gave_in_earlier_releases():
    env = nekonoko_vector(2, players=3, seed=1)
    env.reset()
    for _ in range(25):
        env.step([0, 1])
    assert [env.state(i).to_notation() for i in range(2)] == [
        "nekonoko1-G.PB0RGRR.PYY.G.BPPG0R.B2-14-41-5BY-6-6Y",
        "nekonoko1-B.GR..PG2RRPP.GRBBYY0Y.PY-9-12-5B-6-6G",
    ]


def test_a_seeded_reset_gives_the_games_of_a_new_environment():
    rules = {"hidden_holdings": True}
    used, new = nekonoko_vector(5, 3, rules, seed=1), nekonoko_vector(5, 3, rules, seed=0)
    used.step([0] * 5)
    np.testing.assert_equal(used.reset(seed=0), new.reset())
    for _ in range(30):  # This goes on into the next games.
        np.testing.assert_equal(used.step([1] * 5), new.step([1] * 5))


@pytest.mark.parametrize("seed", [-1, 2**53, 1.5, "1", True])
def test_a_bad_seed_changes_no_game(seed):
    env = nekonoko_vector(1, seed=1)
    state = env.state(0)
    assert blame(env.reset, seed=seed) == ("invalid_request", "/seed")
    assert env.state(0) == state


def test_a_final_state_exists_only_right_after_the_step_that_ended_its_game():
    env = nekonoko_vector(2, seed=1)
    for go_on in (env.reset, lambda: env.step([0, 0])):
        assert blame(env.final_state, 0) == ("invalid_request", "/index")
        while not env.step([0, 0]).done[0]:
            assert blame(env.final_state, 0) == ("invalid_request", "/index")
        assert env.final_state(0).finished
        assert blame(env.final_state, 2) == ("invalid_request", "/index")
        go_on()
    assert blame(env.final_state, 0) == ("invalid_request", "/index")


def test_a_buffer_of_the_wrong_size_is_refused():
    games = nekonoko.Lockstep(2, 2)
    assert blame(games.afterstates, np.zeros(2 * 8 * 227 - 1, np.float32))[1] == "/features"
    assert blame(games.afterstates, np.zeros(8 * 227, np.float64))[1] == "/features"
    with pytest.raises(BufferError):
        games.afterstates(bytes(4 * 2 * 8 * 227))


def states_to_load(rules=None):
    states = [nekonoko.new(3, seed=1, rules=rules)]
    while not states[-1].finished:
        states.append(states[-1].apply(len(states) % 4, seed=1))
    return states


def test_a_reset_can_start_from_any_positions():
    rules = {"hidden_holdings": True}
    *states, _ = states_to_load(rules)
    env = nekonoko_vector(len(states), 3, rules)
    step, afterstates = env.reset(states=states), env.afterstates()
    for i, state in enumerate(states):
        seat = state.to_move[0]
        assert (env.state(i), step.to_move[i]) == (state, seat)
        assert step.observation[i].tolist() == list(state.view(seat).features(seat))
        for move in state.legal_ids():
            after = state.apply(move, roll=False).view(seat)
            assert afterstates[i, move].tolist() == list(after.features(seat))
    assert env.step([0] * len(states)).done.tolist() == [False] * 20 + [True]
    assert env.final_state(20) == states[20].apply(0)
    env.reset(states=states)
    assert blame(env.final_state, 20) == ("invalid_request", "/index")


def test_a_reset_rolls_the_dice_that_its_states_lack():
    env, states = nekonoko_vector(50), [nekonoko.new(2, seed=1, roll=False)] * 50
    first, again, other = (env.reset(seed, states=states).observation for seed in (1, 1, 2))
    assert first.tolist() == again.tolist() != other.tolist()
    assert len({env.state(i).dice for i in range(50)}) > 12


def test_a_reset_refuses_a_bad_state_and_changes_no_game():
    rules = {"hidden_holdings": True}
    good, *_, finished = states_to_load(rules)
    env = nekonoko_vector(2, 3, rules)
    before = env.state(0)
    for bad, code in [
        (good.view(0), "hidden_information"),
        (finished, "game_over"),
        (good.to_dict(), "invalid_request"),
        (nekonoko.new(2, rules=rules), "invalid_request"),
        (nekonoko.new(3), "invalid_request"),
    ]:
        assert blame(env.reset, states=[good, bad]) == (code, "/states/1")
    assert blame(env.reset, states=[good]) == ("invalid_request", "/states")
    assert env.state(0) == before
