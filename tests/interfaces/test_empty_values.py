"""Lua and PHP have one type for lists and objects, so `[]` and `{}` count as each other."""

import pytest

from hanakado import detective, nekonoko
from tests.interfaces.examples import SHEET, START, pointers_of
from tests.playing import changed, pointers, without_nulls

DEALT = detective.new(2, seed=1)
MOVE = nekonoko.State.from_dict(START).legal_moves()[0].to_dict()


def with_empty_values_swapped(value):
    if isinstance(value, dict):
        return {key: with_empty_values_swapped(item) for key, item in value.items()} or []
    if isinstance(value, list):
        return [with_empty_values_swapped(item) for item in value] or {}
    return value


@pytest.mark.parametrize(
    ("game", "operation", "fields"),
    [
        (detective, "apply", {"state": DEALT.to_dict(), "move": {"id": 0, "player": 0}}),
        (detective, "score", {"state": without_nulls(DEALT.view(None).to_dict())}),
        (detective, "score", {"state": changed(DEALT.view(0).to_dict(), "/players/0", {})}),
        (detective, "score", {"state": changed(DEALT.view(0).to_dict(), "/players/0/cards", [])}),
        (detective, "score-sheet", {"players": 2, "rounds": [], "rules": {}, "meta": {}}),
        (detective, "score-sheet", {"players": 2, "rounds": [[]], "include": [], "confirmed": []}),
        (detective, "explain", {"rules": {}, "confirmed": []}),
        (nekonoko, "new", {"players": 2, "seed": 1, "rules": {}, "include": []}),
        (nekonoko, "score", {"state": changed(START, "/players/0/flowers", {}) | {"rules": {}}}),
        (nekonoko, "score-sheet", changed(SHEET, "/players/0/flowers", {})),
        (nekonoko, "score-sheet", {"board": ["....."] * 5, "players": [{}, {}]}),
        (nekonoko, "validate", {"state": START, "move": MOVE | {"details": {}}}),
        (nekonoko, "replay", {"state": START, "moves": [], "meta": {}}),
        (nekonoko, "review", {"state": START, "moves": [], "seed": 1, "simulations": 10}),
    ],
)
def test_the_other_empty_value_gets_the_same_answer(call, game, operation, fields):
    swapped = with_empty_values_swapped(fields)
    assert swapped != fields
    answer = call(game, operation, **swapped)
    assert "code" not in answer
    assert answer == call(game, operation, **fields)


@pytest.mark.parametrize("game", [nekonoko, detective])
def test_an_empty_value_in_any_place_of_a_sheet_is_read_or_refused(call, game):
    sheet = game.FACTS.example_sheet
    codes = {
        call(game, "score-sheet", **changed(sheet, pointer, empty)).get("code")
        for pointer in list(pointers(sheet))[1:]
        for empty in ([], {})
    }
    assert {None, "invalid_request"} <= codes <= {None, "invalid_request", "impossible_state"}


def test_a_finished_state_may_have_an_empty_object_for_to_move(call):
    end = DEALT.replay([{"id": 0, "player": seat} for seat in (0, 1)] * 4).state.to_dict()
    assert call(detective, "score", state=end | {"to_move": {}})["finished"]


@pytest.mark.parametrize(
    ("pointer", "value", "detail"),
    [
        ("/players", {}, "must be a list, not an object"),
        ("/to_move", {"1": 0}, "must be a list, not an object"),
        ("/rules", [["corner_jump", "any"]], "must be an object, not a list"),
        ("/players/0/flowers", ["red"], "must be an object, not a list"),
    ],
)
def test_only_a_value_that_is_empty_and_may_be_so_counts(call, pointer, value, detail):
    refusal = call(nekonoko, "score", state=changed(START, pointer, value))
    assert pointers_of(refusal) == [pointer]
    assert refusal["errors"][0]["detail"] == detail
