"""A review knows its noise, and spends its playouts on the turns that are in doubt."""

from collections import Counter
from statistics import fmean
from xml.etree import ElementTree

import pytest

from hanakado import nekonoko
from hanakado.nekonoko._analysis.losses import EstimatedLoss, refine
from tests.playing import blame, random_game

# The last move of this log costs about 6%.
OPENING = nekonoko.from_notation(
    "nekonoko1-Y.B.GGBRR.GYY.B.B.Y.R.R.G-0-26-8-8~moves-263.367.241.463"
)
BEFORE_MISTAKE = OPENING.state.replay(OPENING.moves[:3]).state.roll(OPENING.moves[3].dice)


def test_every_turn_has_its_margin_and_says_whether_it_is_a_mistake():
    states, moves = random_game(nekonoko, 1, 3)
    document = states[0].review(moves, simulations=100, seed=1).to_dict()
    assert (
        document == states[0].review(moves, simulations=100, seed=1, include=["margins"]).to_dict()
    )
    costly = [turn for turn in document["turns"] if turn["loss"] >= 0.04]
    mistakes = [turn for turn in document["turns"] if turn["is_mistake"]]
    assert mistakes == [turn for turn in costly if turn["loss"] > turn["margin"]]
    assert 0 < len(mistakes) < len(costly)


@pytest.mark.parametrize(("players", "turns_without_noise"), [(2, 5), (4, 3)])
def test_the_margin_is_zero_just_where_no_seed_changes_the_loss(players, turns_without_noise):
    states, moves = random_game(nekonoko, 2, players)
    first, second = (
        states[-8].review(moves[-7:], simulations=100, seed=seed).turns for seed in (1, 2)
    )
    assert all(turn.margin > 0 for turn in first[:-turns_without_noise])
    assert all(turn.margin == 0 for turn in first[-turns_without_noise:])
    assert first[-turns_without_noise:] == second[-turns_without_noise:]


def test_a_real_mistake_is_found_under_each_seed():
    for seed in (7, 8, 9):
        turn = OPENING.state.review(OPENING.moves, seed=seed).turns[3]
        assert turn.loss > max(turn.margin, 0.04)


@pytest.mark.parametrize("simulations", [1, 2000])
def test_margins_cover_the_loss_and_are_not_much_too_wide(simulations):
    turns = [
        BEFORE_MISTAKE.review(OPENING.moves[3:], simulations=simulations, seed=seed).turns[0]
        for seed in range(100)
    ]
    assert fmean(abs(turn.loss - 0.06) <= turn.margin for turn in turns) >= 0.9
    assert fmean(abs(turn.loss - 0.06) <= turn.margin / 3 for turn in turns) < 0.8


def test_a_turn_in_doubt_gets_more_of_the_budget_than_a_blunder():
    steps = Counter()

    class CountedLoss(EstimatedLoss):
        def take_step(self):
            steps[self.played] += 1
            super().take_step()

    legal = OPENING.state.legal_moves()
    close_call, blunder = legal[5], legal[0]  # They lose about 4% and 16%.
    moves = [blunder, close_call] * 4
    refine([CountedLoss(OPENING.state, move, 20_000, seed) for seed, move in enumerate(moves)])
    assert steps[close_call] > 1.3 * steps[blunder]
    assert steps.total() == 3 * len(moves)


def test_the_chart_marks_no_loss_that_is_within_its_margin():
    states, moves = random_game(nekonoko, 3, 4)
    review = states[0].review(moves, simulations=1, seed=1)
    dots = ElementTree.fromstring(review.render()).findall(".//*[@data-costly]")
    large = [index for index, turn in enumerate(review.turns) if turn.loss >= 0.04]
    clear = [index for index in large if review.turns[index].loss > review.turns[index].margin]
    assert [int(dot.get("data-costly")) for dot in dots] == clear != large


def test_include_names_and_language_are_checked():
    review = nekonoko.new(2).review
    assert review([], simulations=1, names=["Aki", "Ben"], language="ja").turns == []
    assert blame(review, [], include=["marge"]) == ("invalid_request", "/include/0")
    assert blame(review, [], include=["text"]) == ("invalid_request", "/include/0")
    assert blame(review, [], names=["Aki"]) == ("invalid_request", "/names")
    assert blame(review, [], language="French") == ("invalid_request", "/language")
    assert blame(nekonoko.new(2).score, include=["margins"]) == ("invalid_request", "/include/0")
