"""NumPy's numbers, flags and lists are taken wherever Python's are."""

import numpy as np

from hanakado import detective, nekonoko
from hanakado_bots import Table
from hanakado_client import Client
from tests.playing import blame

RULES = {"variety_points": [1, 2, 3, 4, 5], "majority_points": 3, "hidden_holdings": True}
AS_NUMPY = {
    "variety_points": np.arange(1, 6, dtype=np.uint8),
    "majority_points": np.float32(3),
    "hidden_holdings": np.True_,
}
READINGS = np.array([3.25, 4, 5.5, 8], np.float32)


def test_in_the_core():
    state = nekonoko.new(np.int8(2), seed=np.uint64(1), rules=AS_NUMPY, roll=np.False_)
    assert state == nekonoko.new(2, seed=1, rules=RULES, roll=False)
    assert nekonoko.new(2, board=np.array(state.board), roll=False).board == state.board
    rolled = state.roll(np.array([4, 1]))
    assert rolled.apply({"target": np.array([3, 1])}, strict=np.True_, seed=1) == rolled.apply(
        2, seed=1
    )
    lines = np.array([rolled.to_notation()] * 2)
    assert nekonoko.bulk(lines, np.array([0, 1]), np.array([1, 2])).errors == []
    assert Table(nekonoko, 2, None, np.int64(1)).state == nekonoko.new(2, seed=1)

    race = detective.new(1, cards=np.full((1, 5), 3458))
    felt = race.suggest(readings=READINGS, sigma=np.float32(0.5), seed=1)
    assert felt == race.suggest(readings=READINGS.tolist(), sigma=0.5, seed=1)


def test_they_are_refused_where_pythons_are():
    assert blame(nekonoko.new, np.True_) == blame(nekonoko.new, np.float32(2.5))
    assert blame(nekonoko.new, 2, roll=np.int8(1))[1] == "/roll"
    assert (
        blame(nekonoko.new, 2, rules={"variety_points": np.int8(1)})[1] == "/rules/variety_points"
    )
    assert blame(detective.new(1).suggest, readings=READINGS * np.nan, sigma=1)[1] == "/readings/0"


def test_in_the_client(server):
    with Client(server.url) as client:
        state = client.nekonoko.new(np.int8(2), seed=1, rules=AS_NUMPY)
        assert state == nekonoko.new(2, seed=1, rules=RULES).to_dict()
        felt = client.detective.suggest(
            client.detective.new(1), readings=READINGS, sigma=np.float32(1)
        )
        assert felt["move"]["guess"] == "3458"


def test_a_states_fields_are_those_of_its_json():
    state = nekonoko.new(3, seed=1, cat=7, rules=RULES).apply(2).view(1)
    for name in ("board", "cat", "players"):
        assert getattr(state, name) == state.to_dict()[name]


def test_a_numpy_string_beyond_ascii_is_read_like_any_other():
    move = {"player": 0, "guess": np.str_("3、4、5、8")}
    assert detective.new(2).validate(move).move.guess == "3458"
