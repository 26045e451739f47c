"""A batch that is parsed in pieces is read exactly as the whole would be."""

import json
from random import Random

import pytest

from hanakado import Error, nekonoko
from hanakado_service import parse_json
from hanakado_service._http.json import parse_batch_in_pieces

STATES = [{"state": nekonoko.new(4, seed=seed).to_dict()} for seed in range(40)]
LAYOUTS = [{}, {"separators": (",", ":")}, {"indent": 2}, {"sort_keys": True}]
TYPED = [
    *(bytes([symbol]) for symbol in b'{}[]",:\\ 0'),
    b"",
    b'{"state"',
    b', {"state": 0}',
    b'"cat": 0,',
]


def outcome(parse, text):
    try:
        return parse(text)
    except Error:
        return None


def in_pieces(text):
    return {"requests": list(parse_batch_in_pieces(text))}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_whatever_is_typed_into_it(layout):
    chance, read = Random(1), 0
    whole = json.dumps({"requests": STATES}, **layout).encode()
    assert in_pieces(whole) == {"requests": STATES}
    edges = [n for n in range(len(whole)) if whole.startswith(b'"state"', n)] + [0, len(whole) - 1]
    for _ in range(600):
        place = max(0, chance.choice(edges) + chance.randint(-6, chance.choice([2, 60])))
        text = whole[:place] + chance.choice(TYPED) + whole[place + chance.randrange(2) :]
        if pieces := outcome(in_pieces, text):
            assert pieces == parse_json(text)
            read += 1
    assert 50 < read < 550


@pytest.mark.parametrize(
    "requests",
    [
        [{"state": 0, "meta": {"all": STATES}}] * 2,
        [{"state": ', {"state"' * 2000}] * 2,
        [*STATES, 7],
    ],
)
def test_a_wrong_guess_changes_no_answer(http, requests):
    path = "/v1/games/nekonoko/score"
    results = http.post(f"{path}/batch", data=json.dumps({"requests": requests})).json["results"]
    assert [[*result.values()] for result in results] == [
        [http.post(path, data=json.dumps(request)).json] for request in requests
    ]


def test_a_fault_in_a_late_piece_spoils_the_whole(http):
    text = json.dumps({"requests": STATES})
    for ending in (', {"state": 1, "state": 2}]}', '], "requests": []}', ",]}"):
        response = http.post("/v1/games/nekonoko/score/batch", data=text[:-2] + ending)
        assert response.json["code"] == "malformed_json"


def test_no_cut_hides_a_missing_comma():
    first, *others = (json.dumps(request) for request in STATES)
    for place in range(len(others)):
        joined = "".join(f"{'; ' if n == place else ', '}{item}" for n, item in enumerate(others))
        assert outcome(in_pieces, f'{{"requests": [{first}{joined}]}}'.encode()) is None
