import pytest

from hanakado import detective
from tests.playing import blame, changed

read = detective.State.from_dict
LEAST = {
    "players": [
        {"cards": ["3458", "8833", "5543", "4444", "3385"]},
        {"cards": ["8534", "3353", "4885", "5555", "4338"]},
    ],
    "answers": [
        [{"player": 1, "guess": "8534"}, {"player": 0, "guess": "3558"}],
        [{"player": 0, "guess": "8833"}],
    ],
}
VIEW = read(LEAST).view(1).to_dict()
CARD = "/players/0/cards/0"


def test_what_is_left_out_is_filled_in():
    assert read(LEAST).to_dict() == {
        "game": "four-corner-detective",
        "version": 1,
        "rules": {
            "piles": [4, 2],
            "perfect_bonus": 4,
            "bonus_ties": "all",
            "perfect_takes_leftovers": True,
        },
        **LEAST,
        "round": 2,
        "may_look": True,
        "ply": 3,
        "to_move": [1],
        "finished": False,
        "viewer": None,
    }


@pytest.mark.parametrize(
    "typed",
    [3458, 3458.0, "３４５８", " 3 4 5 8 ", "3,4,5,8", "3, 4, 5, 8", "34-58", "３、４ー５，８"],
)
def test_codes_as_people_type_them(typed):
    assert read(changed(LEAST, CARD, typed)) == read(LEAST)


@pytest.mark.parametrize(
    "typed", ["345", "34588", "3456", "3.458", "-3458", -3458, 3458.5, "٣٤٥٨", "", None, True]
)
def test_a_bad_code_is_named(typed):
    assert blame(read, changed(LEAST, CARD, typed)) == ("invalid_request", CARD)


@pytest.mark.parametrize(
    ("pointer", "value", "blamed"),
    [
        ("/answers/0/1/player", 1, "/answers/0/1"),
        ("/answers/0", [{"player": seat, "guess": 3333} for seat in (0, 1, 0)], "/answers/0/2"),
        ("/answers/0/1", ..., "/answers/1"),
        ("/round", 1, "/round"),
        ("/may_look", False, "/may_look"),
    ],
)
def test_an_impossible_state(pointer, value, blamed):
    assert blame(read, changed(LEAST, pointer, value)) == ("impossible_state", blamed)


@pytest.mark.parametrize(
    ("pointer", "value"),
    [
        ("/players/1/cards/1", "3353"),
        ("/answers/1/0/guess", "8833"),
        ("/players/1/cards/0", None),
        ("/answers/0/1/guess", None),
        ("/players/1/cards", []),
    ],
)
def test_null_belongs_exactly_where_a_view_hides_something(pointer, value):
    assert blame(read, changed(VIEW, pointer, value)) == ("invalid_request", pointer)


def test_a_round_without_answers_is_left_out():
    assert blame(read, changed(LEAST, "/answers/1", [])) == ("invalid_request", "/answers/1")


def test_a_view_may_lose_the_nulls_in_its_lists_too():
    assert read(changed(VIEW, "/players/0/cards", ["3458"])) == read(VIEW)
    assert read({"players": [{}, {"cards": []}], "viewer": {}}) == detective.new(2).view(None)


def test_a_view_can_be_scored():
    assert read(VIEW).score() == read(LEAST).score()
