"""The endgame solver gives the same values as brute force on the reference rules."""

import json
import signal
from fractions import Fraction
from functools import cache
from itertools import count, product
from statistics import fmean

import pytest

from hanakado import nekonoko
from hanakado.nekonoko._analysis.endgame import solve_without_shortcuts
from tests.playing import random_game
from tests.reference import nekonoko as reference


def values_by_id(suggestion):
    return [entry.value for entry in sorted(suggestion.ranked, key=lambda entry: entry.move.id)]


@cache
def undecided_endgames(turns):
    """Returns eight endgames under random options, in which the choice of move matters.

    A position whose moves all have the same value would not tell a wrong solver from a right one.
    """
    endgames = []
    seeds = count()
    while len(endgames) < 8:
        states, _ = random_game(nekonoko, next(seeds), 2, hidden_holdings=False)
        state = states[-1 - turns]
        if len(set(values_by_id(state.suggest()))) > 1:
            endgames.append(state)
    return endgames


def brute_force(state):
    """Returns the mover's exact win share after each legal move, by the reference rules."""
    children = (reference.apply(state, move) for move in reference.legal_moves(state))
    return [1 - brute_force_before_roll(json.dumps(child)) for child in children]


@cache
def brute_force_before_roll(state_json):
    """Returns the mover's exact win share. The state is given as JSON, so that it can be cached."""
    state = json.loads(state_json)
    if state["finished"]:
        # Seat 1 has the last turn, so seat 0 counts as the mover.
        winners = reference.winners(state)
        return Fraction(0 in winners, len(winners))
    rolls = [{"d4": d4, "d6": d6} for d4, d6 in product(range(1, 5), range(1, 7))]
    return sum(max(brute_force(reference.roll(state, dice))) for dice in rolls) / 24


@pytest.mark.parametrize("case", range(8))
@pytest.mark.parametrize("turns", [1, 2, 3])
def test_values_are_those_of_brute_force_on_the_reference(turns, case):
    state = undecided_endgames(turns)[case]
    assert values_by_id(state.suggest()) == list(map(float, brute_force(state.to_dict())))
    brute_force_before_roll.cache_clear()


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_the_last_three_turns_need_no_solver(turns):
    for state in undecided_endgames(turns):
        unsolved = state.suggest(exact_turns=0, simulations=1)
        assert values_by_id(unsolved) == pytest.approx(values_by_id(state.suggest()))


@pytest.mark.parametrize("players", [3, 4])
def test_with_more_players_each_of_the_last_turns_follows_from_the_next(players):
    for seed in range(10):
        for state in random_game(nekonoko, seed, players, hidden_holdings=False)[0][-4:-2]:
            for entry in state.suggest().ranked:
                after = state.apply(entry.move, roll=False)
                by_roll = [after.roll(dice).evaluate() for dice, _ in after.chance_outcomes()]
                shares = [evaluation.win_shares[entry.move.player] for evaluation in by_roll]
                assert entry.value == pytest.approx(fmean(shares))


@pytest.mark.parametrize("case", range(8))
@pytest.mark.parametrize("turns", [4, 5])
def test_the_shortcuts_change_no_value(turns, case):
    state = undecided_endgames(turns)[case]
    assert values_by_id(state.suggest()) == solve_without_shortcuts(state.to_dict())


def test_the_value_of_six_turns_follows_from_the_values_of_five():
    state = random_game(nekonoko, 4, 2, hidden_holdings=False, board_scoring="best_group")[0][-7]
    best = state.suggest(exact_turns=6)
    after = state.apply(best.move, roll=False)
    rival_share = sum(
        probability * after.roll(dice).suggest().ranked[0].value
        for dice, probability in after.chance_outcomes()
    )
    assert best.exact
    assert 0 < best.ranked[0].value == pytest.approx(1 - rival_share, abs=1e-12)


@pytest.mark.parametrize(
    ("players", "hidden", "turns", "exact"),
    [(2, False, 5, True), (2, False, 6, False), (2, True, 2, False), (3, False, 2, False)],
)
def test_only_a_short_open_endgame_for_two_is_exact(players, hidden, turns, exact):
    state = random_game(nekonoko, 0, players, hidden_holdings=hidden)[0][-1 - turns]
    assert state.suggest(simulations=50).exact is exact


@pytest.mark.parametrize("case", range(8))
@pytest.mark.parametrize("turns", [1, 2])
def test_evaluate_gives_the_references_values_before_and_after_the_roll(turns, case):
    rolled = undecided_endgames(turns)[case]
    document = rolled.to_dict()
    [seat] = rolled.to_move
    unrolled = document | {"dice": None}
    for state, share in [
        (rolled, max(brute_force(document))),
        (nekonoko.State.from_dict(unrolled), brute_force_before_roll(json.dumps(unrolled))),
    ]:
        evaluation = state.evaluate()
        assert evaluation.exact
        assert evaluation.win_shares[seat] == float(share)
        assert evaluation.win_shares[1 - seat] == float(1 - share)


def test_a_signal_stops_the_solver():
    state = nekonoko.new(2, seed=1)
    while state.ply < 9:
        state = state.apply(state.suggest(seed=1, simulations=500).move, seed=1)
    handled = []

    # Python would handle one signal anyway, after the solver returns. A second one shows that
    # signals are handled while it runs.
    def interrupt_on_second_signal(*_):
        handled.append(True)
        if len(handled) == 2:
            raise KeyboardInterrupt

    previous_handler = signal.signal(signal.SIGVTALRM, interrupt_on_second_signal)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.01, 0.05)
    try:
        with pytest.raises(KeyboardInterrupt) as caught:
            state.suggest(exact_turns=7)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, previous_handler)
    assert any(entry.name.endswith("solve") for entry in caught.traceback)
