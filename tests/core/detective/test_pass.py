import pickle

import pytest

from hanakado import detective
from tests.playing import blame

START = detective.new(2, cards=[["3333"] * 5, ["3458"] * 5])
PASS = {"player": 0, "pass": True}
FULL = {"id": None, "player": 0, "round": 1, "guess": None, "pass": True}


def test_it_takes_its_place_with_no_digit_correct():
    first, second = START.apply(PASS).apply({"guess": 3458}).score().rounds[0]
    assert (first["guess"], first["correct"], first["passed_on"]) == (None, 0, 4)
    assert second["points"] == 6


def test_it_is_no_secret():
    for state in (START.apply(PASS), START.apply(PASS).view(None)):
        assert state.to_dict()["answers"] == [[{"player": 0, "guess": None, "pass": True}]]
        assert "player 0 passed" in str(state)
        assert "data-pass" in state.render(1)


def test_it_is_the_same_in_every_form():
    state, move = START.step(PASS)
    assert (move.to_dict(), move.passes, str(move)) == (FULL, True, "player 0 passes")
    assert state != START.apply({"player": 0, "guess": 3333})
    assert pickle.loads(pickle.dumps([state, move])) == [state, move]
    assert START.apply(move) == START.apply(FULL) == state
    assert detective.from_notation(START.to_notation([move])).moves == [move]
    assert detective.from_notation(state.to_notation()).state == state


def test_it_is_never_listed_and_is_judged_like_an_answer():
    assert not any(move.passes for move in START.legal_moves())
    assert START.apply(PASS).validate(PASS).reason == "already_answered"
    assert START.validate(PASS | {"round": 2}).reason == "stale_move"


@pytest.mark.parametrize(
    ("move", "pointer"),
    [
        (PASS | {"guess": 3458}, "/move/guess"),
        (PASS | {"id": 0}, "/move/id"),
        (PASS | {"pass": 1}, "/move/pass"),
        (FULL | {"pass": False}, "/move"),
    ],
)
def test_it_has_no_guess(move, pointer):
    assert blame(START.apply, move) == ("invalid_request", pointer)
