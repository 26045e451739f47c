"""Moves as a table notes them, and `strict`."""

from functools import partial
from itertools import product

import pytest

from hanakado import nekonoko
from tests.playing import blame, changed, random_game

# From space 2, a 3 on either die ends on 5 or 19, whose third cell is the middle of the top row.
DOUBLE = nekonoko.new(2, seed=1, cat=2, roll=False).roll((3, 3))


def test_of_moves_that_leave_the_same_state_the_lowest_id_is_meant():
    assert DOUBLE.validate({"cat": 19}).move.id == 1
    assert DOUBLE.validate({"cat": 5, "target": [0, 2]}).move.id == 0


def test_an_ambiguous_move_says_what_would_tell_them_apart():
    verdict = DOUBLE.validate({"target": [0, 2]})
    assert verdict.reason == "ambiguous_move"
    assert verdict.detail == 'several moves fit: add "cat", which they leave on 5 or 19'


@pytest.mark.parametrize("words", [{"target": None}, {"cat": 4}, {"cat": 5, "target": [4, 4]}])
def test_a_landing_out_of_reach(words):
    assert blame(DOUBLE.apply, words) == ("unreachable_target", "/move")


@pytest.mark.parametrize(
    ("words", "pointer"),
    [
        ({"target": [0]}, "/move/target"),
        ({"target": [0, 5]}, "/move/target/1"),
        ({"cat": None}, "/move/cat"),
        ({"cat": 5, "die": "d4"}, "/move/path"),
        ({"effect": "pick"}, "/move"),
        ({"id": 0, "details": {"via": [24]}}, "/move/details/via/0"),
        ({"id": 0, "details": {"cause": "whim"}}, "/move/details/cause"),
    ],
)
def test_a_landing_that_is_ill_formed(words, pointer):
    assert blame(DOUBLE.validate, words) == ("invalid_request", pointer)


def test_dice_and_landings_make_a_log():
    for seed in range(20):
        states, moves = random_game(nekonoko, seed)
        notes = [{"dice": move.dice, "cat": move.cat, "target": move.target} for move in moves]
        assert states[0].replay(notes).state == states[-1]


@pytest.mark.parametrize(
    ("field", "value", "detail"),
    [
        ("cat", 6, "cat is 6, but with these dice the move's is 5"),
        ("target", None, "target is null, but with these dice the move's is [0, 2]"),
        ("effect", "capture", 'effect is "capture", but with these dice the move\'s is "place"'),
    ],
)
def test_what_stands_beside_an_id_must_agree_unless_strict_is_false(field, value, detail):
    move = {"id": 0, field: value}
    assert DOUBLE.validate(move).detail == detail
    assert blame(DOUBLE.apply, move) == blame(DOUBLE.step, move) == ("move_mismatch", "/move")
    assert blame(DOUBLE.lead_after, move) == ("move_mismatch", "/move")
    assert DOUBLE.apply(move, strict=False, seed=1) == DOUBLE.apply(0, seed=1)
    for call in (DOUBLE.replay, DOUBLE.to_notation, partial(DOUBLE.review, simulations=1, seed=1)):
        assert blame(call, [move]) == ("move_mismatch", "/moves/0")
        assert call([move], strict=False) == call([0])
    for strict in (True, False):
        assert blame(DOUBLE.apply, move | {field: "junk"}, strict=strict)[1] == f"/move/{field}"
    assert blame(DOUBLE.apply, move, strict=1) == ("invalid_request", "/strict")


def test_no_mistyped_die_replays_as_another_game():
    quiet = 0
    for seed in range(6):
        states, moves = random_game(nekonoko, seed)
        log = [move.to_dict() for move in moves]
        for ply, (die, faces) in product(range(len(log)), [("d4", 4), ("d6", 6)]):
            for face in {*range(1, faces + 1)} - {log[ply]["dice"][die]}:
                typed = changed(log, f"/{ply}/dice/{die}", face)
                code, pointer = blame(states[0].replay, typed)
                assert pointer == f"/moves/{ply}"
                quiet += code == "move_mismatch"
    assert quiet > 500
