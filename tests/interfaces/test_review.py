"""A review tells mistakes from the noise of its search."""

from hanakado import nekonoko
from tests.playing import random_game


def test_a_review_says_which_moves_are_mistakes(call):
    states, moves = random_game(nekonoko, 1, 3)
    log = {"state": states[0].to_dict(), "moves": [move.to_dict() for move in moves]}
    turns = call(nekonoko, "review", **log, simulations=100, seed=1)["turns"]
    noise = [turn for turn in turns if 0.04 <= turn["loss"] <= turn["margin"]]
    assert noise
    assert not any(turn["is_mistake"] for turn in noise)
    assert any(turn["is_mistake"] for turn in turns)
