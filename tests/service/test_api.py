"""The contract over HTTP, in process."""

import json

import pytest

from hanakado import detective, nekonoko
from tests.playing import changed, every_game, random_game, without_nulls

NEKONOKO, DETECTIVE = "/v1/games/nekonoko", "/v1/games/four-corner-detective"
STATE = nekonoko.new(2, seed=1).to_dict()


def path_of(game):
    return f"/v1/games/{game.describe()['id']}"


def blame(response):
    problem = response.json
    assert response.content_type == "application/problem+json"
    assert problem["status"] == response.status_code
    assert problem.keys() >= {"type", "title", "detail"}
    return problem["status"], problem["code"], *(e["pointer"] for e in problem.get("errors", []))


def test_the_games_say_which_defaults_are_assumed(http):
    games = http.get("/v1/games").json["games"]
    assert games == [http.get(NEKONOKO).json, http.get(DETECTIVE).json]
    assert games[0]["rules"]["board_scoring"]["source"] == "assumed"
    assert games[1]["rules"]["piles"]["source"] == "assumed"
    assert games[1]["rules"]["perfect_bonus"]["source"] == "publisher"


@every_game
def test_each_operation_answers_as_the_core_does_alone_and_in_a_batch(http, game):
    states, moves = random_game(game, 5, players=3)
    state, move, end = states[4], moves[4], states[-1]
    sent, log = {"state": state.to_dict()}, [move.to_dict() for move in moves]
    cases = {
        "new": ({"players": 3, "seed": 0}, {"state": game.new(3, seed=0).to_dict()}),
        "legal-moves": (sent, {"moves": [move.to_dict() for move in state.legal_moves()]}),
        "validate": ({**sent, "move": log[4]}, {"legal": True, "move": log[4]}),
        "apply": (
            {**sent, "move": {"id": move.id, "player": move.player}, "seed": 5},
            {"state": states[5].to_dict(), "move": log[4]},
        ),
        "replay": (
            {"state": states[0].to_dict(), "moves": log},
            {"state": end.to_dict(), "moves": log},
        ),
        "score": (sent, state.score().to_dict()),
        "to-notation": (sent, {"notation": state.to_notation()}),
        "from-notation": ({"notation": state.to_notation([move])}, {**sent, "moves": [log[4]]}),
        "view": ({**sent, "player": None}, {"state": state.view(None).to_dict()}),
    }
    for operation, (body, answer) in cases.items():
        path = f"{path_of(game)}/{operation}"
        assert http.post(path, json=body).json == answer
        batch = http.post(f"{path}/batch", json={"requests": [body, body]})
        assert batch.json == {"results": [{"result": answer}] * 2}


@every_game
def test_a_picture_is_svg(http, game):
    state = game.new(2, seed=1)
    response = http.post(f"{path_of(game)}/render", json={"state": state.to_dict(), "player": 1})
    assert (response.mimetype, response.text) == ("image/svg+xml", state.render(1))


def test_an_illegal_move_is_a_verdict_for_validate_and_an_error_for_apply(http):
    body = {"state": STATE, "move": {"id": 0, "player": 1}}
    assert http.post(f"{NEKONOKO}/validate", json=body).json == {
        "legal": False,
        "reason": "not_your_turn",
        "detail": "it is the turn of player 0",
    }
    assert blame(http.post(f"{NEKONOKO}/apply", json=body)) == (422, "not_your_turn", "/move")


@pytest.mark.parametrize(
    ("operation", "body", "code", "pointers"),
    [
        ("new", {"players": True}, "invalid_request", ["/players"]),
        ("new", {"players": None}, "invalid_request", ["/players"]),
        ("new", {"players": 2, "seed": 2**53 + 1}, "invalid_request", ["/seed"]),
        ("new", {"players": 2, "seed": 2**70}, "invalid_request", ["/seed"]),
        ("new", {"players": 2, "cat": 2**32}, "invalid_request", ["/cat"]),
        ("new", {"players": 2, "roll": "yes"}, "invalid_request", ["/roll"]),
        ("new", {"player": 2}, "invalid_request", ["/player", "/players"]),
        ("new", [], "invalid_request", [""]),
        ("score", {"state": {**STATE, "version": 999}}, "unsupported_version", ["/state/version"]),
        (
            "score",
            {"state": changed(STATE, "/board/2", "x")},
            "invalid_request",
            ["/state/board/2"],
        ),
        ("score", {"state": {**STATE, "ply": 5}}, "impossible_state", ["/state/ply"]),
        ("score", {"state": None}, "invalid_request", ["/state"]),
        ("score-sheet", {"version": 999, "novel": 1}, "unsupported_version", ["/version"]),
        ("roll", {"state": STATE}, "dice_already_rolled", ["/state/dice"]),
        ("view", {"state": STATE}, "invalid_request", ["/player"]),
        ("apply", {"state": STATE, "move": 0}, "invalid_request", ["/move"]),
        ("replay", {"state": STATE, "moves": [{"id": 0}] * 2}, "dice_not_rolled", ["/moves/1"]),
        ("suggest", {"state": STATE, "exact_turns": 7}, "invalid_request", ["/exact_turns"]),
        ("new/batch", {"requests": {"1": {}}}, "invalid_request", ["/requests"]),
    ],
)
def test_a_refusal_points_at_the_field(http, operation, body, code, pointers):
    assert blame(http.post(f"{NEKONOKO}/{operation}", json=body)) == (422, code, *pointers)


def test_a_detective_move_must_name_its_player(http):
    body = {"state": detective.new(2).to_dict(), "move": {"guess": 3458}}
    refused = http.post(f"{DETECTIVE}/apply", json=body)
    assert blame(refused) == (422, "invalid_request", "/move/player")


def test_a_resent_detective_answer_is_stale(http):
    body = {"state": detective.new(1).to_dict(), "move": {"player": 0, "round": 1, "id": 0}}
    body["state"] = http.post(f"{DETECTIVE}/apply", json=body).json["state"]
    assert blame(http.post(f"{DETECTIVE}/apply", json=body)) == (422, "stale_move", "/move")


def test_a_view_with_its_nulls_dropped_is_still_a_view(http):
    view = nekonoko.new(2, rules={"hidden_holdings": True}).view(None).to_dict()
    body = {"state": without_nulls(view)}
    assert http.post(f"{NEKONOKO}/legal-moves", json=body).json["moves"]
    assert blame(http.post(f"{NEKONOKO}/score", json=body)) == (422, "hidden_information", "/state")


def test_null_stands_for_an_optional_field_and_seed_0_is_a_seed(http):
    body = {"players": 2.0, "seed": 0, "rules": None, "board": None, "cat": None, "roll": None}
    assert (
        http.post(f"{NEKONOKO}/new", json=body).json["state"] == nekonoko.new(2, seed=0).to_dict()
    )


def test_a_hoard_of_unknown_fields_gets_a_short_answer(http):
    body = {"players": 2, "sead": 1, **{f"{'x' * 100}{n}": 0 for n in range(10_000)}}
    response = http.post(f"{NEKONOKO}/new", json=body)
    assert 'did you mean "seed"?' in response.json["detail"]
    assert len(response.data) < 2000


def test_a_batch_with_bad_requests_answers_all_the_others(http):
    good = {"players": 2, "seed": 1}
    requests = [good, {"players": 9}, None, good]
    first, bad, worse, last = http.post(f"{NEKONOKO}/new/batch", json={"requests": requests}).json[
        "results"
    ]
    assert first == last == {"result": {"state": STATE}}
    assert bad == {"error": http.post(f"{NEKONOKO}/new", json=requests[1]).json}
    assert worse["error"]["code"] == "invalid_request"


def test_an_empty_request_batch_or_seat_may_be_written_as_lua_and_php_do(http):
    def post(operation, body):
        return http.post(f"/v1/games/nekonoko/{operation}", json=body).json

    assert post("explain", []) == post("explain", {})
    assert post("score/batch", {"requests": {}}) == {"results": []}
    assert post("bulk", {"positions": {}, "moves": {}, "seeds": {}})["positions"] == []
    [result] = post("new/batch", {"requests": [{"players": 2, "rules": []}]})["results"]
    assert result["result"]["state"]["ply"] == 0
    started = post("referee/start", {"seats": [[], []], "rules": [], "include": {}})
    assert started["onlooker"]["names"] == ["Player 1", "Player 2"]
    assert post("new", [])["detail"] == "must be an object, not a list"


def test_a_batch_includes_anything_but_pictures(http):
    requests = [{"players": 2, "include": ["score", name]} for name in ("seats", "picture")]
    good, bad = http.post(f"{NEKONOKO}/new/batch", json={"requests": requests}).json["results"]
    assert good["result"].keys() == {"state", "score", "seats", "onlooker"}
    assert bad["error"]["errors"][0]["pointer"] == "/include/1"


def test_an_answer_is_at_most_16_mib(http):
    def send(count):
        body = {"players": 5, "seed": 1, "include": ["seats", "legal_moves"]}
        return http.post(f"{DETECTIVE}/new/batch", json={"requests": [body] * count})

    refused = send(1000)
    assert blame(refused) == (413, "too_large", "/requests")
    most = int(refused.json["detail"].rpartition(" ")[2])
    assert 0.99 * 2**24 < len(send(most).data) <= 2**24
    assert send(most + 1).status_code == 413


def test_a_pointer_through_a_long_key_resolves(http):
    key = "a/~" + "x" * 500
    response = http.post(f"{NEKONOKO}/score", json={"state": {**STATE, key: 1}})
    assert blame(response)[2] == "/state/a~1~0" + "x" * 500
    assert len(response.json["detail"]) < 300


def test_bulk_has_a_problem_for_each_bad_position(http):
    line = nekonoko.new(2, seed=1).to_notation()
    answer = http.post(f"{NEKONOKO}/bulk", json={"positions": [line] * 2, "moves": [0, 7]}).json
    problem = http.post(f"{NEKONOKO}/apply", json={"state": STATE, "move": {"id": 7}}).text
    assert answer["errors"] == [
        {"index": 1, "error": json.loads(problem.replace("/move", "/moves/1"))}
    ]
    assert (answer["to_move"], answer["totals"]) == ([1, None], [[2, 0], None])
    too_many = http.post(f"{NEKONOKO}/bulk", json={"positions": [line] * 10_001})
    assert blame(too_many) == (413, "too_large", "/positions")


def test_a_batch_holds_from_none_to_a_thousand(http):
    def send(count):
        return http.post(f"{NEKONOKO}/new/batch", json={"requests": [{"players": 2}] * count})

    assert send(0).json == {"results": []}
    assert len(send(1000).json["results"]) == 1000
    assert blame(send(1001)) == (413, "too_large", "/requests")


@pytest.mark.parametrize(
    "path",
    [
        "/v1/games/chess/new",
        f"{DETECTIVE}/roll",
        f"{NEKONOKO}/suggest/batch",
        "/v1//games",
        "/playground/__init__.py",
    ],
)
def test_not_found(http, path):
    method = "GET" if "playground" in path else "POST"
    assert blame(http.open(path, method=method)) == (404, "not_found")


def test_method_not_allowed(http):
    response = http.get(f"{NEKONOKO}/new")
    assert blame(response) == (405, "method_not_allowed")
    assert response.headers["Allow"] == "OPTIONS, POST"
