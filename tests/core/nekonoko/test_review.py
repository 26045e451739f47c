"""`evaluate` gives win shares that add up, and `review` accounts for every change in them."""

import pickle
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from xml.etree import ElementTree

import pytest

from hanakado import nekonoko
from tests.playing import blame, only_stored_fields, random_game, random_states, twin, viewers


def final_win_shares(state):
    score = state.score()
    return [(seat in score.winners) / len(score.winners) for seat in range(len(score.players))]


def test_any_state_or_view_has_shares_that_add_up():
    for full in random_states(nekonoko, 12):
        unrolled = nekonoko.State.from_dict(full.to_dict() | {"dice": None})
        for state in (full.view(viewers(full)[full.ply % 2]), unrolled):
            turns_left = len(full.players) * (10 - len(full.players)) - full.ply
            if turns_left in (4, 5):
                continue  # The exact solver would take too long for so many states.
            evaluation = state.evaluate(simulations=20, seed=1)
            assert sum(evaluation.win_shares) == pytest.approx(1)
            assert len(evaluation.win_shares) == len(full.players)
            if full.finished:
                assert evaluation.to_dict() == {"win_shares": final_win_shares(full), "exact": True}


def test_evaluate_agrees_with_suggest_and_uses_nothing_that_a_view_hides():
    state = random_game(nekonoko, 3, 3, hidden_holdings=True)[0][9]
    view = state.view(0)
    best = state.suggest(seed=1).ranked[0]
    assert view.evaluate(seed=1).win_shares[0] == best.value
    assert twin(state, 0, Random(1)).view(0).evaluate(seed=1) == view.evaluate(seed=1)


@pytest.mark.parametrize("seed", range(12))
def test_the_start_plus_luck_plus_moves_equals_the_result(seed):
    states, moves = random_game(nekonoko, seed)
    review = states[0].review(moves, simulations=100, seed=1, meta={})
    assert [turn.move for turn in review.turns] == moves
    assert review.turns[-1].after_move == pytest.approx(final_win_shares(states[-1]))
    for state, turn in zip(states, review.turns, strict=False):
        seat = turn.move.player
        assert turn.best in state.legal_moves()
        assert turn.loss == turn.after_roll[seat] - turn.after_move[seat] >= 0
        assert (turn.loss == 0) == (turn.best == turn.move)
        assert turn.exact == (len(state.players) == 2 and state.ply >= 11)
    for seat, player in enumerate(review.players):
        change_by_moves = sum(
            turn.after_move[seat] - turn.after_roll[seat] for turn in review.turns
        )
        assert review.start[seat] + player.luck + change_by_moves == pytest.approx(
            final_win_shares(states[-1])[seat]
        )
        if len(review.players) == 2:
            assert change_by_moves == pytest.approx(review.players[1 - seat].loss - player.loss)


@pytest.mark.slow
def test_luck_averages_zero_and_explains_most_of_a_result():
    lucks = []
    results = []
    for seed in range(120):
        start = state = nekonoko.new(3, seed=seed)
        moves = []
        while not state.finished:
            moves.append(state.suggest(seed=seed + 1, simulations=1000).move)
            state = state.apply(moves[-1], seed=seed)
        lucks.append(start.review(moves, simulations=1500, seed=seed).players[0].luck)
        results.append(final_win_shares(state)[0])
    assert abs(fmean(lucks)) < 3 * stdev(lucks) / len(lucks) ** 0.5
    results_without_luck = [result - luck for result, luck in zip(results, lucks, strict=True)]
    assert stdev(results_without_luck) < 0.8 * stdev(results)


def test_a_log_is_checked_as_replay_checks_it():
    state = nekonoko.new(2, seed=1, rules={"hidden_holdings": True})
    assert blame(state.review, [0, 0]) == ("dice_not_rolled", "/moves/1")
    assert blame(state.review, [], simulations=50_001) == ("invalid_request", "/simulations")
    assert blame(state.view(0).review, []) == ("hidden_information", "/state")
    empty = state.review([], seed=1)
    assert empty.to_dict()["players"] == [{"loss": 0, "luck": 0}] * 2
    assert "<svg" in empty.render()


def test_the_chart_has_a_line_for_each_seat_and_names_are_escaped():
    states, moves = random_game(nekonoko, 1, 3)
    review = states[0].review(moves, simulations=100, seed=1)
    root = ElementTree.fromstring(review.render(["<b>&\0", "ねこ"]))
    lines = root.findall(".//*[@data-seat]")
    assert [line.get("d").count("L") for line in lines] == [2 * len(moves)] * 3
    costly_turns = [turn for turn in review.turns if turn.is_mistake]
    assert len(root.findall(".//*[@data-costly]")) == len(costly_turns)
    assert {"<b>&", "ねこ", "player 2"} <= set(root.itertext())
    root = ElementTree.fromstring(review.render(["Aki", "Aki\uffff", "👩\u200d👧"]))
    assert {"Aki (0)", "Aki (1)", "👩\u200d👧"} <= set(root.itertext())


@pytest.mark.parametrize("name", ["review", "margins", "level"])
def test_stored_reviews_and_suggestions_still_open(name):
    golden_file = Path(__file__).parents[2] / f"golden/v1/nekonoko-{name}.pickle"
    answer, as_json = pickle.loads(golden_file.read_bytes())
    assert only_stored_fields(answer.to_dict(), as_json) == as_json
