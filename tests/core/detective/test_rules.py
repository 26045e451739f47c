import pytest

from hanakado import detective
from tests.playing import blame


def test_a_codes_id_reads_it_in_base_four():
    moves = detective.new(1).legal_moves()
    assert [moves[i].guess for i in (0, 1, 27, 255)] == ["3333", "3334", "3458", "8888"]


def test_a_resent_answer_is_stale():
    first, last = {"player": 1, "round": 1, "id": 0}, {"player": 0, "round": 1, "id": 0}
    state = detective.new(2).apply(first)
    assert state.validate(first).reason == "already_answered"
    assert blame(state.apply(last).apply, last) == ("stale_move", "/move")


def test_looking_ends_with_round_two():
    state, seen = detective.new(1), []
    for _ in range(5):
        seen.append((state.round, state.may_look, state.finished))
        state = state if state.finished else state.apply(0)
    assert seen == [
        (1, True, False), (2, True, False), (3, False, False), (4, False, False), (4, False, True),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("move", "pointer"),
    [
        ({"player": 0}, "/move"),
        ("3458", "/move"),
        ({"id": 256}, "/move/id"),
        ({"id": 27, "guess": "3333"}, "/move/id"),
        ({"id": 27, "guess": "3456"}, "/move/id"),
        ({"guess": "345"}, "/move/guess"),
        ({"id": 0, "round": "1"}, "/move/round"),
    ],
)
def test_a_malformed_move_is_an_error_and_not_a_verdict(move, pointer):
    assert blame(detective.new(2).validate, move) == ("invalid_request", pointer)


def test_a_deck_is_dealt_without_putting_back():
    deck = ["3333"] * 2 + ["3334", 3335, "3338", "3343", "3344", "3345", "3348", "8888"]
    players = detective.new(2, deck=deck, seed=1).to_dict()["players"]
    dealt = players[0]["cards"] + players[1]["cards"]
    assert dealt != sorted(dealt) == [str(code) for code in deck]


def test_a_bad_set_up():
    stack = ["3458"] * 5
    assert blame(detective.new, 2, deck=stack) == ("invalid_request", "/deck")
    assert blame(detective.new, 1, deck=stack * 52) == ("invalid_request", "/deck")
    assert blame(detective.new, 2, cards=[stack]) == ("invalid_request", "/cards")
    assert blame(detective.new, 1, cards=[stack[:4]]) == ("invalid_request", "/cards/0")
    assert blame(detective.new, 1, cards=[stack], deck=stack) == ("invalid_request", "/cards")
    assert blame(detective.new, 2, rules={"piles": [4]}) == ("invalid_request", "/rules/piles")


def test_piles_are_kept_largest_first():
    assert detective.new(3, rules={"piles": [1, 9, 4]}).to_dict()["rules"]["piles"] == [9, 4, 1]


def test_print_shows_no_more_than_the_view():
    state = detective.new(2, cards=[["3458"] * 5, ["8888"] * 5]).apply(0).apply(255).apply(1)
    assert str(state.view(1)).splitlines() == [
        "piles: 4 2",
        "player 0: 3458 ???? ???? ???? ????",
        "player 1: 8888 ???? ???? ???? ????",
        "round 1: player 0 3333, player 1 8888",
        "round 2: player 0 ????",
        "round 2, by touch and sight; still to answer: 1",
    ]
