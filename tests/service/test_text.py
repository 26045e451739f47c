"""Sentences, candidates and partial replays, over HTTP and in the Python client."""

import pytest

from hanakado import nekonoko
from hanakado_client import ApiError, Client
from tests.playing import NAMES, changed, random_game, refusal, released_games

WORDING = {"names": NAMES[:2], "language": "ja"}
DOUBLE = nekonoko.new(2, seed=1, cat=2, roll=False).roll((3, 3))


@pytest.fixture(scope="module")
def client(server):
    with Client(server.url) as connected:
        yield connected


@released_games
def test_the_client_gets_what_python_gets(client, game):
    remote = getattr(client, game.FACTS.short_name)
    states, moves = random_game(game, 1, players=2)
    state, move, log = states[3], moves[3].to_dict(), [move.to_dict() for move in moves]
    whole = {"include": ["score", "seats", "text", "alternatives"], **WORDING}
    text = {"include": ["text"], **WORDING}
    document = state.to_dict()
    assert remote.new(2, seed=1, **whole) == game.new(2, seed=1, **whole).to_dict()
    assert (
        remote.apply(document, move, seed=1, **whole)
        == state.apply(move, seed=1, **whole).to_dict()
    )
    assert remote.view(document, 0, **text) == state.view(0, **text).to_dict()
    assert remote.validate(document, log[0], **text) == state.validate(log[0], **text).to_dict()
    assert remote.legal_moves(document, **text) == [m.to_dict() for m in state.legal_moves(**text)]
    assert remote.score(document, **text) == state.score(**text).to_dict()
    sheet, asked = game.FACTS.example_sheet, {"include": ["text", "warnings"], **WORDING}
    assert remote.score_sheet(sheet, **asked) == game.score_sheet(sheet, **asked).to_dict()
    assert remote.explain(2, language="ja") == game.explain(2, language="ja").to_dict()
    assert remote.explain() == game.explain().to_dict()
    assert remote.new(2, seed=1, **WORDING) == game.new(2, seed=1).to_dict()


@released_games
def test_a_partial_replay_has_the_problem_that_it_would_have_raised(client, game):
    remote = getattr(client, game.FACTS.short_name)
    states, moves = random_game(game, 1, players=2)
    start, log = states[0].to_dict(), [move.to_dict() for move in (*moves[:3], moves[0])]
    asked = {"include": ["score", "text"], **WORDING}
    with pytest.raises(ApiError) as caught:
        remote.replay(start, log, **asked)
    answer = remote.replay(start, [*log, {"player": 0, "unknown": 1}], partial=True, **asked)
    assert answer == remote.replay(start, log[:3], **asked) | {"error": caught.value.problem}
    in_python = states[0].replay(log, partial=True, **asked).to_dict()
    about_http = {"type": "about:blank", "title": "Unprocessable Content", "status": 422}
    assert answer == in_python | {"error": about_http | in_python["error"]}
    assert caught.value.text == answer["error"]["errors"][0]["text"]


def test_an_error_has_candidates_and_has_text_only_when_it_is_asked_for(client):
    with pytest.raises(ApiError) as caught:
        client.nekonoko.apply(DOUBLE.to_dict(), {"target": [0, 2]})
    assert caught.value.candidates == [move.to_dict() for move in DOUBLE.legal_moves()]
    assert caught.value.text is None


def test_an_impossible_state_has_text_in_the_callers_words(http):
    def post(**fields):
        return http.post("/v1/games/nekonoko/score", json={"state": state, **fields}).json

    state = changed(DOUBLE.to_dict(), "/players/1/captured", 1)
    error = refusal(nekonoko.State.from_dict, state)
    error.add_text(**WORDING)
    assert "Ben" in error.text
    assert post(include=["text"], **WORDING)["errors"][0]["text"] == error.text
    assert "text" not in post(**WORDING)["errors"][0]
    assert post(include=["text"], names=["Aki"])["errors"][0]["pointer"] == "/names"


def test_explain_has_no_batch_form(http):
    assert http.post("/v1/games/nekonoko/explain/batch", json={"requests": []}).status_code == 404
