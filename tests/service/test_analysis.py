"""`level` and `margins` work over HTTP and in the client as they do in Python."""

import pytest

from hanakado import nekonoko
from hanakado_client import Client
from tests.playing import blame, random_game

STATES, MOVES = random_game(nekonoko, 1, 3)
START = STATES[0]
LOG = [move.to_dict() for move in MOVES[:3]]
QUICK = {"seed": 1, "simulations": 1}


def test_the_client_gets_the_move_of_its_level(server):
    with Client(server.url) as client:
        answers = [client.nekonoko.suggest(s.to_dict(), level=1, **QUICK) for s in STATES[:8]]
    assert answers == [state.suggest(level=1, **QUICK).to_dict() for state in STATES[:8]]
    assert any(answer["move"] != answer["ranked"][0]["move"] for answer in answers)


@pytest.mark.parametrize("include", [None, [], ["margins"]])
def test_a_review_always_has_its_margins(server, include):
    with Client(server.url) as client:
        answer = client.nekonoko.review(START.to_dict(), LOG, include=include, **QUICK)
    assert answer == START.review(LOG, include=include, **QUICK).to_dict()
    assert {"margin", "is_mistake"} <= answer["turns"][0].keys()


@pytest.mark.parametrize(
    ("operation", "fields"),
    [
        ("suggest", {"level": 6}),
        ("review", {"moves": [], "include": ["score"]}),
        ("review", {"moves": [], "names": ["Aki"]}),
    ],
)
def test_a_refusal_is_the_same_as_in_python(http, operation, fields):
    body = {"state": START.to_dict(), **fields}
    problem = http.post(f"/v1/games/nekonoko/{operation}", json=body).json
    refusal = (problem["code"], problem["errors"][0]["pointer"])
    assert refusal == blame(getattr(START, operation), **fields)
