"""A sheet that cannot be the end of a game gets a warning, and no winner."""

import pytest

from hanakado import detective, nekonoko
from tests.interfaces.examples import CLOSE_RACE, SHEET, START, pointers_of
from tests.playing import changed

OWN_POINTS = {"group_points": [0, 1, 3, 5, 7, 9, 11, 13]}


def warnings_of(score):
    assert (score["finished"], score["winners"], score["depends_on"]) == (False, [], [])
    return [(warning["cause"], warning["pointer"]) for warning in score["warnings"]]


def test_a_sheet_with_a_forgotten_capture_has_a_warning_and_no_winner(call):
    score = call(nekonoko, "score-sheet", **changed(SHEET, "/players/0/captured", ...))
    assert warnings_of(score)[0][0] == "unbalanced_player"
    assert [(player["total"], player["rank"]) for player in score["players"]] == [(5, 2), (6, 1)]
    whole = call(nekonoko, "score-sheet", **SHEET)
    assert (whole["warnings"], whole["winners"]) == ([], [0])


def test_the_sentence_of_a_sheet_with_a_warning_names_no_winner(call):
    sheet = changed(SHEET, "/players/0/captured", ...)
    assert call(nekonoko, "score-sheet", **sheet, include=["text"])["text"] == (
        "This sheet has a warning, so it has no winner yet."
    )


@pytest.mark.parametrize(
    ("game", "sheet"),
    [
        (nekonoko, {"board": ["....."] * 5, "players": [{}, {}]}),
        (nekonoko, {"board": START["board"], "players": [{}, {}]}),
        (nekonoko, {"players": [{"board_points": None}, {"board_points": 0}]}),
        (detective, {"players": 2, "rounds": []}),
    ],
)
def test_an_empty_sheet_is_no_finished_game(call, game, sheet):
    assert warnings_of(call(game, "score-sheet", **sheet)) == [("empty_sheet", "")]


def test_a_rule_that_would_go_unused_is_pointed_out(call):
    score = call(nekonoko, "score-sheet", **SHEET, rules=OWN_POINTS)
    assert warnings_of(score) == [("unused_rule", "/rules/group_points")]
    assert "“Field scoring”" in score["warnings"][0]["text"]
    refusal = call(nekonoko, "new", players=2, rules=OWN_POINTS)
    assert (refusal["code"], pointers_of(refusal)) == ("invalid_request", ["/rules/group_points"])
    for scoring in ("each_group", "group_majority"):
        rules = OWN_POINTS | {"board_scoring": scoring}
        assert call(nekonoko, "score-sheet", **SHEET, rules=rules)["warnings"] == []
        assert "code" not in call(nekonoko, "new", players=2, rules=rules)
    unchanged = {"group_points": START["rules"]["group_points"]}
    assert call(nekonoko, "score-sheet", **SHEET, rules=unchanged)["warnings"] == []
    copied = {"players": [{"board_points": 1}] * 2, "rules": OWN_POINTS}
    assert call(nekonoko, "score-sheet", **copied)["warnings"] == []


def test_a_count_that_is_null_is_pointed_out(call):
    score = call(detective, "score-sheet", **changed(CLOSE_RACE, "/rounds/1/0/correct", None))
    assert warnings_of(score) == [("missing_count", "/rounds/1/0/correct")]
    assert "Player 2 had right in round 2" in score["warnings"][0]["text"]
    score = call(nekonoko, "score-sheet", players=[{"board_points": 3}, {"board_points": None}])
    assert warnings_of(score) == [("missing_count", "/players/1/board_points")]


@pytest.mark.parametrize("row", ["0…1", "0‥.1", "０．．．１", "0 ｡･。 1"])
def test_a_row_may_be_as_a_phone_makes_it(call, row):
    typed = changed(SHEET, "/board/4", row)
    assert call(nekonoko, "score-sheet", **typed) == call(nekonoko, "score-sheet", **SHEET)
