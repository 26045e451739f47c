from functools import reduce

import pytest

from hanakado import nekonoko
from tests.playing import blame, changed, random_game, refusal

read = nekonoko.State.from_dict
LEAST = {
    "board": [".R.B.", "YG0BY", ".G.R.", "BYGRB", ".Y.G."],
    "cat": 2,
    "players": [{"kittens": 7, "flowers": {"red": 1}}, {"kittens": 8}],
}
VIEW = read({**LEAST, "rules": {"hidden_holdings": True}}).view(1).to_dict()


def test_what_is_left_out_is_filled_in():
    document = read(LEAST).to_dict()
    assert (document["ply"], document["to_move"], document["dice"]) == (1, [1], None)
    assert document["players"][1]["flowers"]["purple"] == 0
    assert document["rules"]["corner_jump"] == "other"


@pytest.mark.parametrize(
    ("row", "typed"),
    [
        (1, "yg0by"),
        (1, " Y G\t0 B Y "),
        (1, "ＹＧ０\u3000ｂｙ"),
        (0, "。Ｒ・b．"),
        (0, "｡R･B."),
    ],
)
def test_rows_as_people_type_them(row, typed):
    assert read(changed(LEAST, f"/board/{row}", typed)) == read(LEAST)


@pytest.mark.parametrize(
    "typed", ["", ".R.B", ".R.B..", ".R.X.", ".R.4.", ".R.B.\0", ".R.٠.", 10101]
)
def test_a_bad_row_is_named(typed):
    assert blame(read, changed(LEAST, "/board/0", typed)) == ("invalid_request", "/board/0")


@pytest.mark.parametrize("cat", [24, -1, 2**32, 2**32 + 2, 258])
def test_a_cat_space_does_not_wrap(cat):
    assert blame(read, {**LEAST, "cat": cat}) == ("invalid_request", "/cat")
    assert blame(nekonoko.new, 2, cat=cat) == ("invalid_request", "/cat")


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"/players/0/kittens": 8, "/players/1/kittens": 7}, "turn order"),
        ({"/players/0/kittens": 6}, "turn order"),
        ({"/players/1/kittens": 9}, "turn order"),
        ({"/board/0": "2R.B."}, "seat 2"),
        ({"/players/0/flowers": {}}, "red flowers on the field and in holdings come to 3"),
        ({"/board/0": "RR.B."}, "red flowers on the field and in holdings come to 5"),
        ({"/board/0": "PRPBP", "/board/2": "PG.R."}, "5 colours"),
        ({"/board/0": "0R.B."}, "more kittens on the field (2) than turns"),
        ({"/players/0/captured": 1}, "flowers plus captures (2)"),
        ({"/board/0": "1R.B.", "/players/1": {"kittens": 7, "captured": 1}}, "or captured (3)"),
        ({"/board/1": "YG.BY"}, "more flowers were taken"),
        ({"/board/0": "R..B."}, "share an edge"),
    ],
)
def test_an_impossible_state_says_what_does_not_add_up(changes, words):
    document = reduce(lambda so_far, change: changed(so_far, *change), changes.items(), LEAST)
    error = refusal(read, document)
    assert error.code == "impossible_state"
    assert words in error.detail


def test_a_finished_game_has_no_dice():
    end = random_game(nekonoko, 0)[0][-1].to_dict()
    assert blame(read, {**end, "dice": {"d4": 1, "d6": 1}}) == ("impossible_state", "/dice")


def test_a_laid_field_may_leave_out_any_colour_but_must_be_a_set_up():
    field = [".P.B.", "YGPBY", ".G.P.", "BYGPB", ".Y.G."]
    assert nekonoko.new(2, board=field).to_dict()["board"] == field
    assert blame(nekonoko.new, 3, board=field) == ("impossible_state", "/board")
    assert blame(nekonoko.new, 2, board=LEAST["board"]) == ("impossible_state", "/board")


@pytest.mark.parametrize("pointer", ["/players/0/flowers", "/players/0/captured"])
def test_null_belongs_exactly_where_a_view_hides_something(pointer):
    full = read(LEAST).to_dict()
    assert blame(read, changed(full, pointer, None)) == ("invalid_request", pointer)
    assert blame(read, changed(VIEW, pointer, 0)) == ("invalid_request", pointer)
    own = pointer.replace("0", "1")
    assert blame(read, changed(VIEW, own, None)) == ("invalid_request", own)


def test_a_view_that_lost_its_rules_is_not_read_as_empty_hands():
    assert blame(read, changed(VIEW, "/rules", ...)) == ("invalid_request", "/viewer")


def test_a_state_that_hides_nothing_has_no_viewer():
    end = random_game(nekonoko, 0, hidden_holdings=True)[0][-1].to_dict()
    for document in (LEAST, end):
        assert blame(read, {**document, "viewer": {"player": 1}}) == ("invalid_request", "/viewer")


def test_a_view_cannot_hide_more_flowers_than_were_taken():
    assert blame(read, changed(VIEW, "/board/3", "BY.RB"))[0] == "impossible_state"
    assert blame(read(VIEW).score) == ("hidden_information", "/state")
