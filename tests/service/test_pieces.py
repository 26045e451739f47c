"""A batch that is parsed in pieces is read exactly as the whole would be."""

import json
from random import Random

import pytest

from hanakado import Error, nekonoko
from hanakado_service import parse_json
from hanakado_service._http.json import parse_batch_in_pieces

STATES = [{"state": nekonoko.new(4, seed=seed).to_dict()} for seed in range(40)]
LAYOUTS = [{}, {"separators": (",", ":")}, {"indent": 2}, {"sort_keys": True}]
TYPING_MISTAKES = [
    *(bytes([symbol]) for symbol in b'{}[]",:\\ 0'),
    b"",
    b'{"state"',
    b', {"state": 0}',
    b'"cat": 0,',
]


def result_or_none(parse, text):
    try:
        return parse(text)
    except Error:
        return None


def parse_in_pieces(text):
    return {"requests": list(parse_batch_in_pieces(text))}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_mistyped_batch_is_either_refused_or_read_as_the_whole_would_be(layout):
    random, parsed_count = Random(1), 0
    whole = json.dumps({"requests": STATES}, **layout).encode()
    assert parse_in_pieces(whole) == {"requests": STATES}
    # Mistakes are made near the places where a piece can start or end.
    boundaries = [n for n in range(len(whole)) if whole.startswith(b'"state"', n)]
    boundaries += [0, len(whole) - 1]
    for _ in range(600):
        place = max(0, random.choice(boundaries) + random.randint(-6, random.choice([2, 60])))
        text = whole[:place] + random.choice(TYPING_MISTAKES) + whole[place + random.randrange(2) :]
        if pieces := result_or_none(parse_in_pieces, text):
            assert pieces == parse_json(text)
            parsed_count += 1
    assert 50 < parsed_count < 550


@pytest.mark.parametrize(
    "requests",
    [
        [{"state": 0, "meta": {"all": STATES}}] * 2,
        [{"state": ', {"state"' * 2000}] * 2,
        [*STATES, 7],
    ],
)
def test_a_wrongly_guessed_end_of_a_piece_changes_no_answer(http, requests):
    path = "/v1/games/nekonoko/score"
    results = http.post(f"{path}/batch", data=json.dumps({"requests": requests})).json["results"]
    assert [[*result.values()] for result in results] == [
        [http.post(path, data=json.dumps(request)).json] for request in requests
    ]


def test_a_fault_in_a_late_piece_refuses_the_whole_batch(http):
    text = json.dumps({"requests": STATES})
    for ending in (', {"state": 1, "state": 2}]}', '], "requests": []}', ",]}"):
        response = http.post("/v1/games/nekonoko/score/batch", data=text[:-2] + ending)
        assert response.json["code"] == "malformed_json"


def test_a_missing_comma_between_two_pieces_is_noticed():
    first, *others = (json.dumps(request) for request in STATES)
    for place in range(len(others)):
        joined = "".join(f"{'; ' if n == place else ', '}{item}" for n, item in enumerate(others))
        assert (
            result_or_none(parse_in_pieces, f'{{"requests": [{first}{joined}]}}'.encode()) is None
        )
