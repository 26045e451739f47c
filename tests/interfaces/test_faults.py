"""A refusal names every fault of a move, a state or a sheet."""

import pytest

import hanakado
from hanakado import detective, nekonoko
from tests.interfaces.examples import CLOSE_RACE, SHEET, START, detective_sheet, pointers_of
from tests.playing import changed


def with_changes(document, changes):
    for pointer, value in changes.items():
        document = changed(document, pointer, value)
    return document


def test_a_move_that_contradicts_its_id_is_not_legal(call):
    move = {"id": 0, "target": [3, 1], "effect": "pick"}
    assert call(nekonoko, "validate", state=START, move=move)["reason"] == "move_mismatch"
    for operation in ("replay", "review", "to-notation"):
        assert call(nekonoko, operation, state=START, moves=[move])["code"] == "move_mismatch"
        assert "code" not in call(nekonoko, operation, state=START, moves=[move], strict=False)
    for how in ({}, {"strict": False}):
        refusal = call(nekonoko, "validate", state=START, move=move | {"target": "banana"}, **how)
        assert (refusal["code"], pointers_of(refusal)) == ("invalid_request", ["/move/target"])


@pytest.mark.parametrize(
    ("game", "sheet", "changes"),
    [
        (nekonoko, SHEET, {"/board/0": "00X.1", "/board/3": "0", "/players/1/captured": "one"}),
        (nekonoko, SHEET, {"/bord": 1, "/players/0/flowers/blue": -1, "/players/0/flowers/rde": 1}),
        (nekonoko, SHEET | {"rules": {}}, {"/rules/bare": 1, "/rules/majority_points": 101}),
        (detective, CLOSE_RACE, {"/rounds/0/1/correct": 5, "/rounds/3/0/player": 2}),
        (
            detective,
            detective.FACTS.example_sheet,
            {"/rounds/0/0/card": "4857", "/rounds/0/0/guess": "48"},
        ),
    ],
)
def test_every_wrong_value_of_a_sheet_is_reported(call, game, sheet, changes):
    assert pointers_of(call(game, "score-sheet", **with_changes(sheet, changes))) == list(changes)


def test_everything_that_does_not_add_up_is_reported_with_its_details(call):
    changes = {"/players/0/flowers/red": 3, "/players/1/flowers/blue": 3, "/board/4": "0..31"}
    errors = call(nekonoko, "score-sheet", **with_changes(SHEET, changes), include=["text"])[
        "errors"
    ]
    assert [fault["details"] for fault in errors] == [
        {"cause": "absent_player"},
        {"cause": "too_many_flowers", "color": "red", "count": 5, "most": 4},
        {"cause": "too_many_flowers", "color": "blue", "count": 5, "most": 4},
    ]
    assert all(fault["text"] for fault in errors)
    sheet = detective_sheet([(1, 2), (1, 4)], [(1, 4)], [(0, 2), (1, 2)])
    assert [fault["details"] for fault in call(detective, "score-sheet", **sheet)["errors"]] == [
        {"cause": "answers_twice", "player": 1, "round": 1},
        {"cause": "incomplete_round", "round": 2, "count": 1, "most": 2},
    ]


@pytest.mark.parametrize(
    ("game", "changes"),
    [
        (nekonoko, {"/dice/d4": 5, "/board/1": "", "/cat": 24, "/players/1/kittens": None}),
        (nekonoko, {"/ply": 3, "/finished": True}),
        (detective, {"/rules/piles": [], "/players/0/cards/1": "1", "/players/1/cards/4": "7777"}),
    ],
)
def test_every_fault_of_a_state_is_reported(call, game, changes):
    state = with_changes(game.new(2, seed=1).to_dict(), changes)
    assert pointers_of(call(game, "score", state=state)) == list(changes)


def test_the_list_of_faults_has_a_limit(call):
    sheet = {"players": 2, "rounds": [[{"player": 9, "correct": 9}] * 5000]}
    assert len(call(detective, "score-sheet", **sheet)["errors"]) == hanakado.MAX_ERRORS == 20
