import json
import signal
from fractions import Fraction
from functools import cache
from itertools import count, islice, product

import pytest

from hanakado import nekonoko
from hanakado.nekonoko._analysis.endgame import solve_without_shortcuts
from tests.playing import random_game
from tests.reference import nekonoko as reference


def values_by_id(suggestion):
    return [entry.value for entry in sorted(suggestion.ranked, key=lambda entry: entry.move.id)]


@cache
def open_endgames(turns):
    """Under random options, and not yet decided: there, any solver would do."""
    games = (random_game(nekonoko, seed, 2, hidden_holdings=False) for seed in count())
    endgames = (states[-1 - turns] for states, _ in games)
    return list(islice((s for s in endgames if len(set(values_by_id(s.suggest()))) > 1), 8))


def brute_force(state):
    """The mover's share of the win after each move."""
    afters = (reference.apply(state, move) for move in reference.legal_moves(state))
    return [1 - before_the_roll(json.dumps(after)) for after in afters]


@cache
def before_the_roll(text):
    state = json.loads(text)
    if state["finished"]:
        winners = reference.winners(state)
        return Fraction(0 in winners, len(winners))
    rolls = [{"d4": d4, "d6": d6} for d4, d6 in product(range(1, 5), range(1, 7))]
    return sum(max(brute_force(reference.roll(state, dice))) for dice in rolls) / 24


@pytest.mark.parametrize("case", range(8))
@pytest.mark.parametrize("turns", [1, 2, 3])
def test_values_are_those_of_brute_force_on_the_reference(turns, case):
    state = open_endgames(turns)[case]
    assert values_by_id(state.suggest()) == list(map(float, brute_force(state.to_dict())))
    before_the_roll.cache_clear()


@pytest.mark.parametrize("case", range(8))
@pytest.mark.parametrize("turns", [4, 5])
def test_the_table_and_the_pruning_change_no_value(turns, case):
    state = open_endgames(turns)[case]
    assert values_by_id(state.suggest()) == solve_without_shortcuts(state.to_dict())


def test_six_turns_follow_from_five():
    state = random_game(nekonoko, 4, 2, hidden_holdings=False, board_scoring="best_group")[0][-7]
    best = state.suggest(exact_turns=6)
    after = state.apply(best.move, roll=False)
    rival = sum(
        p * after.roll(dice).suggest().ranked[0].value for dice, p in after.chance_outcomes()
    )
    assert best.exact
    assert 0 < best.ranked[0].value == pytest.approx(1 - rival, abs=1e-12)


@pytest.mark.parametrize(
    ("players", "hidden", "turns", "exact"),
    [(2, False, 5, True), (2, False, 6, False), (2, True, 2, False), (3, False, 2, False)],
)
def test_when_an_answer_is_exact(players, hidden, turns, exact):
    state = random_game(nekonoko, 0, players, hidden_holdings=hidden)[0][-1 - turns]
    assert state.suggest(simulations=50).exact is exact


@pytest.mark.parametrize("case", range(8))
@pytest.mark.parametrize("turns", [1, 2])
def test_evaluate_gives_the_references_values_before_and_after_the_roll(turns, case):
    rolled = open_endgames(turns)[case]
    plain, [seat] = rolled.to_dict(), rolled.to_move
    unrolled = plain | {"dice": None}
    for state, share in [
        (rolled, max(brute_force(plain))),
        (nekonoko.State.from_dict(unrolled), before_the_roll(json.dumps(unrolled))),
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

    def stop_at_the_second(*_):  # the first would be handled after the solver too
        handled.append(True)
        if len(handled) == 2:
            raise KeyboardInterrupt

    usual = signal.signal(signal.SIGVTALRM, stop_at_the_second)
    signal.setitimer(signal.ITIMER_VIRTUAL, 0.01, 0.05)
    try:
        with pytest.raises(KeyboardInterrupt) as caught:
            state.suggest(exact_turns=7)
    finally:
        signal.setitimer(signal.ITIMER_VIRTUAL, 0)
        signal.signal(signal.SIGVTALRM, usual)
    assert any(entry.name.endswith("solve") for entry in caught.traceback)
