"""Admission and the application share one parse of a request's body."""

import json

import pytest

from hanakado import nekonoko
from hanakado_service._http import calls
from hanakado_service._http.views import ANSWER_IN_TURN_KEY
from tests.crowd import NEKONOKO


@pytest.fixture
def parses(monkeypatch):
    texts, parse = [], calls.parse_json
    monkeypatch.setattr(calls, "parse_json", lambda text: texts.append(text) or parse(text))
    return texts


def test_a_request_that_was_priced_is_not_parsed_again(http, parses):
    state = nekonoko.new(2, seed=1).to_dict()
    text = json.dumps({"state": state, "move": {"id": 0}, "include": ["seats", "text"]}).encode()

    def price_and_answer(call):
        assert call.price() is None
        return call.answer()

    environ = {ANSWER_IN_TURN_KEY: price_and_answer}
    response = http.post(f"{NEKONOKO}/apply", data=text, environ_overrides=environ)
    assert (response.status_code, parses) == (200, [text])


def test_a_batch_is_parsed_once_and_whole(http, parses):
    requests = [{"state": nekonoko.new(4, seed=seed).to_dict()} for seed in range(40)]
    text = json.dumps({"requests": requests})
    assert len(http.post(f"{NEKONOKO}/score/batch", data=text).json["results"]) == 40
    assert len(parses) == 1
    for ending in (', {"state": 1, "state": 2}]}', '], "requests": []}', ",]}"):
        response = http.post(f"{NEKONOKO}/score/batch", data=text[:-2] + ending)
        assert response.json["code"] == "malformed_json"


def test_a_move_of_the_wrong_shape_is_refused_before_the_operation_runs(http):
    # If the review ran first, it would refuse the move for the missing dice.
    body = {"state": nekonoko.new(2, seed=1, roll=False).to_dict(), "moves": [0]}
    assert http.post(f"{NEKONOKO}/review", json=body).json["code"] == "invalid_request"
