"""The referee over HTTP. Its rules are tested in the core."""

import pytest

from hanakado import Referee, detective, nekonoko
from tests.core.referee.hosting import through_json, with_data
from tests.playing import released_games


def post(http, game, operation, **body):
    return http.post(f"/v1/games/{game.FACTS.id}/{operation}", json=body)


def refusal(response):
    [error] = response.json["errors"]
    return response.status_code, response.json["code"], error["pointer"]


def first_move(ruling):
    seat = ruling["waiting_for"][0]
    ticket = Referee.from_dict(ruling["record"]).show().seats[seat].ticket
    return {"seat": seat, "action": {"ticket": ticket, "move": {"id": 0}}}


@released_games
def test_a_game_has_the_answers_of_python_and_ends_with_a_log(http, game):
    ruling = post(http, game, "referee/start", seats=[{}, {"language": "ja"}, {"level": 1}]).json
    while ruling["waiting_for"]:
        request = first_move(ruling) | {"include": ["picture", "diagram"]}
        in_python = Referee.from_dict(ruling["record"]).act(**request)
        ruling = post(http, game, "referee/act", record=ruling["record"], **request).json
        assert ruling == through_json(in_python.to_dict())
    replayed = post(http, game, "replay", **ruling["log"], include=["seats"]).json
    assert replayed["onlooker"]["state"] == ruling["onlooker"]["state"]
    assert post(http, game, "to-notation", **ruling["log"]).status_code == 200


@released_games
def test_a_stand_in_a_resignation_and_the_history_have_the_answers_of_python(http, game):
    def call(operation, **request):
        in_python = getattr(Referee.from_dict(ruling["record"]), operation.replace("-", "_"))
        answer = post(http, game, f"referee/{operation}", record=ruling["record"], **request).json
        assert answer == through_json(in_python(**request).to_dict())
        return answer

    ruling = post(http, game, "referee/start", seats=[{}, {}, {"level": 1}], language="ja").json
    ruling = call("change-seat", seat=0, to={"level": 1})
    ruling = call("act", seat=1, action={"resign": True})
    onlooker = call("show", include=["history"])["onlooker"]
    assert (onlooker["history"][game is nekonoko]["kind"], onlooker["result"]["ranks"][1]) == (
        "resign",
        3,
    )

    line = post(http, game, "to-notation", **ruling["log"]).json
    assert post(http, game, "from-notation", **line).json == ruling["log"]
    assert (
        post(http, game, "replay", **ruling["log"], language="ja").json["result"]
        == onlooker["result"]
    )
    if game is nekonoko:
        assert len(post(http, game, "review", **ruling["log"]).json["turns"]) == 1


@released_games
def test_a_game_goes_on_from_a_state(http, game):
    state = game.new(2, seed=1).apply(0, seed=1)
    ruling = post(http, game, "referee/start", seats=[{}, {}], state=state.to_dict()).json
    assert ruling["waiting_for"] == [1]
    broken = state.to_dict() | {"ply": "one"}
    response = post(http, game, "referee/start", seats=[{}, {}], state=broken)
    assert refusal(response) == (422, "invalid_request", "/state/ply")


@released_games
@pytest.mark.parametrize(
    ("changes", "code", "pointer"),
    [
        ({"checksum": "0"}, "invalid_request", "/record"),
        ({"data": None}, "invalid_request", "/record"),
        ({"bots": 1}, "invalid_request", "/record"),
        ({"version": 3}, "unsupported_version", "/record/version"),
    ],
)
def test_a_damaged_record_is_blamed(http, game, changes, code, pointer):
    record = Referee.start(game, [{}, {}]).record.to_dict() | changes
    assert refusal(post(http, game, "referee/show", record=record)) == (422, code, pointer)


def test_a_record_of_the_other_game_is_refused(http):
    record = Referee.start(nekonoko, [{}, {}]).record.to_dict()
    response = post(http, detective, "referee/show", record=record)
    assert refusal(response) == (422, "invalid_request", "/record/game")


@released_games
def test_a_repeated_action_is_refused_in_the_seats_language(http, game):
    ruling = post(http, game, "referee/start", seats=[{"language": "ja"}] * 2).json
    request = first_move(ruling)
    ruling = post(http, game, "referee/act", record=ruling["record"], **request).json
    response = post(http, game, "referee/act", record=ruling["record"], **request)
    assert refusal(response) == (422, "stale_move", "/action/ticket")
    assert response.json["errors"][0]["text"].endswith("。")


@released_games
def test_a_move_must_be_an_object_as_in_every_other_call(http, game):
    ruling = post(http, game, "referee/start", seats=[{}, {}]).json
    request = first_move(ruling)
    request["action"]["move"] = 0
    response = post(http, game, "referee/act", record=ruling["record"], **request)
    assert refusal(response) == (422, "invalid_request", "/action/move")


def test_there_is_no_seed_no_batch_and_no_undo_in_a_race(http):
    response = post(http, nekonoko, "referee/start", seats=[{}, {}], seed=1)
    assert refusal(response) == (422, "invalid_request", "/seed")
    assert post(http, nekonoko, "referee/start/batch", requests=[]).status_code == 404
    assert post(http, detective, "referee/undo").status_code == 404


def test_a_stored_name_that_is_now_refused_or_cleaned_still_opens(http):
    record = Referee.start(nekonoko, [{}, {}]).record.to_dict()
    record = with_data(record, seats=[["Aki\ud83d", None, None], ["\u202eBen\n\0B", None, None]])
    shown = post(http, nekonoko, "referee/show", record=record, include=["diagram"]).json
    assert shown["onlooker"]["names"] == ["Aki", "Ben B"]
    assert shown["onlooker"]["diagram"].endswith("It is Aki’s turn.")
