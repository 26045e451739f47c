"""What Python refuses, HTTP refuses with the same code, pointer and words."""

import json
from random import Random

import pytest

import hanakado
from hanakado import nekonoko
from tests.playing import NAMES, changed, every_game, pointers, random_game

JUNK = [..., True, -1, 0, 1, 3, 1.5, 300, "x", "3458", [], [0], {}, {"x": 1}, {"id": 0}]


def in_python(game, operation, body):
    fields = dict(body)
    try:
        subject = game.State.from_dict(fields.pop("state")) if "state" in body else game
    except hanakado.Error as error:
        return error.code, "/state" + error.pointer, error.detail
    try:
        getattr(subject, operation.replace("-", "_"))(**fields)
    except hanakado.Error as error:
        return error.code, error.pointer, error.detail
    return None


def over_http(http, game, operation, body):
    answer = http.post(f"/v1/games/{game.FACTS.id}/{operation}", data=json.dumps(body)).json
    if answer and "errors" in answer:
        return answer["code"], answer["errors"][0]["pointer"], answer["errors"][0]["detail"]
    return None


def test_the_first_fault_of_a_log_is_the_one_named(http):
    body = {"state": nekonoko.new(2).to_dict(), "moves": [{"id": 0, "player": 1}, {"x": 1}]}
    assert over_http(http, nekonoko, "replay", body)[:2] == ("not_your_turn", "/moves/0")


@every_game
@pytest.mark.parametrize(
    "operation", ["new", "legal-moves", "validate", "apply", "replay", "view", "to-notation"]
)
def test_up_to_three_faults_anywhere(http, game, operation):
    chance, refused = Random(operation), 0
    for seed in range(150):
        states, moves = random_game(game, seed % 10, passes=True)
        ply = chance.randrange(len(moves))
        state, log = states[ply].to_dict(), [move.to_dict() for move in moves[ply : ply + 3]]
        wording = {"names": NAMES[: len(state["players"])], "language": "ja"}
        body = {
            "new": {"players": len(state["players"]), "seed": 1, "rules": state["rules"]},
            "validate": {"state": state, "move": log[0], "strict": True},
            "apply": {"state": state, "move": log[0], "seed": 1, "include": ["seats"], **wording},
            "replay": {
                "state": state,
                "moves": log,
                "strict": True,
                "include": ["states"],
                "partial": False,
            },
            "to-notation": {"state": state, "moves": log, "meta": {}},
        }.get(operation, {"state": state, "player": 0})
        for _ in range(chance.randint(1, 3)):
            # By field, or the state would get nearly all of them.
            field = chance.choice([name for name in body if name != "state"] * 3 + list(body))
            place = chance.choice(list(pointers(body[field], f"/{field}")))
            body = changed(body, place, chance.choice(JUNK[place.count("/") == 1 :]))
        expected, got = in_python(game, operation, body), over_http(http, game, operation, body)
        refused += expected is not None
        if got != expected:  # HTTP asks two things more of a move, and checks those first.
            assert got[2].startswith(("must be an object", '"player" is required'))
            assert got[1].startswith("/move")
        assert not got or got[1].rpartition("/")[0] in pointers(body)  # it may be missing
    assert refused > 50


@pytest.mark.parametrize(
    ("first_row", "holdings", "details"),
    [
        ("11111", {}, {"cause": "too_many_kittens", "player": 1, "count": 9, "most": 8}),
        (".....", {"captured": 9}, {"cause": "too_many_gains", "player": 1, "count": 9, "most": 8}),
        (
            "BB...",
            {"flowers": {"blue": 3}},
            {"cause": "too_many_flowers", "color": "blue", "count": 5, "most": 4},
        ),
        ("RBYGP", {}, {"cause": "too_many_colors", "count": 5, "most": 4}),
        ("2....", {}, {"cause": "absent_player"}),
    ],
)
def test_a_fault_has_its_details(http, first_row, holdings, details):
    sheet = {"board": [first_row, "1111.", *["....."] * 3], "players": [{}, holdings]}
    fault, *_ = http.post("/v1/games/nekonoko/score-sheet", json=sheet).json["errors"]
    assert fault["details"] == details
    with pytest.raises(hanakado.Error) as caught:
        nekonoko.score_sheet(sheet)
    assert caught.value.details == details
