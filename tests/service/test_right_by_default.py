"""A caller who sends only the required fields is not misled, by any way of calling."""

import json
import re
from functools import partial

import pytest

import hanakado
from hanakado import detective, nekonoko
from hanakado_client import ApiError, Client
from tests.playing import changed, random_game

SHEET = nekonoko.FACTS.example_sheet | {"names": ["Aki", "Ben"]}
START = nekonoko.new(2, seed=1).to_dict()
OWN_POINTS = {"group_points": [0, 1, 3, 5, 7, 9, 11, 13]}


def in_python(game, operation, **fields):
    try:
        if operation == "score-sheet":
            return game.score_sheet(fields).to_dict()
        subject = game.State.from_dict(fields.pop("state")) if "state" in fields else game
        answer = getattr(subject, operation.replace("-", "_"))(**fields)
    except hanakado.Error as error:
        return {"code": error.code, "errors": [fault.to_dict() for fault in error.errors]}
    return answer if isinstance(answer, str) else answer.to_dict()


def over_http(http, game, operation, **fields):
    response = http.post(f"/v1/games/{game.FACTS.id}/{operation}", data=json.dumps(fields))
    return response.json or response.text


def with_the_client(client, game, operation, **fields):
    method = getattr(getattr(client, game.FACTS.short_name), operation.replace("-", "_"))
    try:
        return method(fields) if operation == "score-sheet" else method(**fields)
    except ApiError as error:
        return {"code": error.code, "errors": error.errors}


@pytest.fixture(params=["python", "http", "client"])
def call(request):
    """Calls an operation, and returns its answer, or else the `code` and the `errors`."""
    if request.param == "python":
        yield in_python
    elif request.param == "http":
        yield partial(over_http, request.getfixturevalue("http"))
    else:
        with Client(request.getfixturevalue("server").url) as client:
            yield partial(with_the_client, client)


def pointers_of(refusal):
    return [fault["pointer"].removeprefix("/state") for fault in refusal["errors"]]


def warnings_of(score):
    assert (score["finished"], score["winners"], score["depends_on"]) == (False, [], [])
    return [(warning["cause"], warning["pointer"]) for warning in score["warnings"]]


def detective_sheet(*rounds):
    answers = [[{"player": p, "correct": n} for p, n in answers] for answers in rounds]
    return {"players": 2, "rounds": answers}


CLOSE_RACE = detective_sheet([(1, 2), (0, 4)], [(1, 4), (0, 3)], [(0, 2), (1, 2)], [(1, 3), (0, 2)])


def test_a_move_that_contradicts_its_id_is_not_legal(call):
    move = {"id": 0, "target": [3, 1], "effect": "pick"}
    assert call(nekonoko, "validate", state=START, move=move)["reason"] == "move_mismatch"
    for operation in ("replay", "review", "to-notation"):
        assert call(nekonoko, operation, state=START, moves=[move])["code"] == "move_mismatch"
        assert "code" not in call(nekonoko, operation, state=START, moves=[move], strict=False)
    for how in ({}, {"strict": False}):
        refusal = call(nekonoko, "validate", state=START, move=move | {"target": "banana"}, **how)
        assert (refusal["code"], pointers_of(refusal)) == ("invalid_request", ["/move/target"])


def test_a_sheet_with_a_forgotten_capture_has_a_warning_and_no_winner(call):
    score = call(nekonoko, "score-sheet", **changed(SHEET, "/players/0/captured", ...))
    assert warnings_of(score)[0][0] == "unbalanced_player"
    assert [(player["total"], player["rank"]) for player in score["players"]] == [(5, 2), (6, 1)]
    whole = call(nekonoko, "score-sheet", **SHEET)
    assert (whole["warnings"], whole["winners"]) == ([], [0])


def test_the_sentence_of_a_sheet_with_a_warning_names_no_winner(call):
    sheet = changed(SHEET, "/players/0/captured", ...)
    assert call(nekonoko, "score-sheet", **sheet, include=["text"])["text"] == (
        "This sheet has a warning, so it has no winner yet. "
        "The points use a guess for “Field scoring” and “Majority points”."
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


def test_a_winner_who_depends_on_a_guessed_number_gets_no_all_clear(call):
    score = call(detective, "score-sheet", **CLOSE_RACE)
    assert (score["winners"], score["depends_on"]) == ([1], ["piles"])
    assert call(detective, "score-sheet", **CLOSE_RACE, rules={"piles": [5, 3]})["winners"] == [0]
    text = call(detective, "score-sheet", **CLOSE_RACE, include=["text"])["text"]
    assert re.search("Player 1 wins if “Piles” is [^;.]*“5, 3”", text)


def test_a_confirmed_default_is_no_guess(call):
    confirmed = ["board_scoring", "majority_points"]
    score = call(nekonoko, "score-sheet", **SHEET, confirmed=confirmed, include=["text"])
    assert score["assumed"] == score["depends_on"] == []
    assert score["text"] == "Aki wins, and no guessed rule option went into this score."
    assert call(nekonoko, "score", state=START, confirmed=confirmed)["assumed"] == []


@pytest.mark.parametrize("game", [nekonoko, detective])
def test_how_to_play_calls_no_confirmed_option_a_guess(call, game):
    explained = call(game, "explain", confirmed=list(game.FACTS.options))
    told = " ".join(explained["how_to_play"])
    assert not re.search("guesses:|five flowers|own reading", told)
    descriptions = [explained["words"][f"description.{name}"] for name in game.FACTS.options]
    assert not [text for text in descriptions if "guess" in text]
    assert "guesses:" in " ".join(call(game, "explain")["how_to_play"])


def test_a_picture_does_not_show_a_hidden_card(call):
    states = [detective.new(2, seed=seed).to_dict() for seed in range(5)]
    assert len({call(detective, "render", state=state, player=0) for state in states}) == 1


def test_a_review_says_which_moves_are_mistakes(call):
    states, moves = random_game(nekonoko, 1, 3)
    log = {"state": states[0].to_dict(), "moves": [move.to_dict() for move in moves]}
    turns = call(nekonoko, "review", **log, simulations=100, seed=1)["turns"]
    noise = [turn for turn in turns if 0.04 <= turn["loss"] <= turn["margin"]]
    assert noise
    assert not any(turn["is_mistake"] for turn in noise)
    assert any(turn["is_mistake"] for turn in turns)


def with_changes(document, changes):
    for pointer, value in changes.items():
        document = changed(document, pointer, value)
    return document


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


@pytest.mark.parametrize("game", [nekonoko, detective])
def test_include_may_name_the_fields_that_an_answer_has_anyway(call, game):
    state = game.new(2, seed=1).to_dict()
    for operation, fields in [
        ("score-sheet", game.FACTS.example_sheet),
        ("score", {"state": state}),
        ("replay", {"state": state, "moves": []}),
        ("validate", {"state": state, "move": {"id": 0, "player": 0}}),
    ]:
        answer = call(game, operation, **fields)
        assert call(game, operation, **fields, include=list(answer)) == answer


def test_names_are_trimmed_and_equal_ones_are_told_apart(call):
    def scored(*names):
        return call(nekonoko, "score-sheet", **SHEET | {"names": names, "include": ["text"]})

    twins = scored("Aki", "　Aki ")
    assert [player["name"] for player in twins["players"]] == ["Aki", "Aki"]
    assert "Aki (player 1) wins as scored here, but Aki (player 2) wins if" in twins["text"]
    assert "(player 2)" in scored("Zoé", "Zoe\u0301")["text"]
    for blank in ("", " "):
        one_name = scored("Aki", blank)
        assert "name" not in one_name["players"][1]
        assert "but Player 2 wins if" in one_name["text"]


@pytest.mark.parametrize("tag", ["ja-JP", "ja_JP", "JA", "ja-Hira-JP", "en-US"])
def test_a_regional_tag_means_its_language(call, tag):
    plain = call(nekonoko, "explain", language=tag[:2].lower())
    assert call(nekonoko, "explain", language=tag) == plain


@pytest.mark.parametrize("row", ["0…1", "0‥.1", "０．．．１", "0 ｡･。 1"])
def test_a_row_may_be_as_a_phone_makes_it(call, row):
    typed = changed(SHEET, "/board/4", row)
    assert call(nekonoko, "score-sheet", **typed) == call(nekonoko, "score-sheet", **SHEET)


def test_the_result_of_step_is_always_a_pair_and_what_was_not_asked_for_is_none():
    state = nekonoko.new(2, seed=1)
    result = state.step(0, seed=1, include=["text"])
    after, move = result
    assert (after, move) == (result[0], result[1]) == state.step(0, seed=1)
    assert move.text
    assert result.score is result.seats is result.picture is result.error is None
    assert result.to_dict().keys() == {"state", "move"}
