import pytest

from hanakado import nekonoko
from tests.playing import blame, random_game

FIELD = [".R.B.", "YGRBY", ".G.R.", "BYGRB", ".Y.G."]


def rolled(d4, d6, cat=0, **rules):
    return nekonoko.new(2, board=FIELD, cat=cat, rules=rules, roll=False).roll((d4, d6))


def test_a_worked_opening():
    state = rolled(2, 2).apply({"die": "d4", "path": "cw"}, roll=False).roll({"d4": 2, "d6": 6})
    document = state.to_dict()
    assert document["board"] == [".R.B.", "YG0BY", ".G.R.", "BYGRB", ".Y.G."]
    assert document["players"][0] == {
        "kittens": 7,
        "flowers": {"red": 1, "blue": 0, "yellow": 0, "green": 0, "purple": 0},
        "captured": 0,
    }
    assert state.legal_moves()[0].to_dict() == {
        "id": 0, "player": 1, "ply": 1, "dice": {"d4": 2, "d6": 6}, "die": "d4", "path": "cw",
        "cat": 4, "target": None, "effect": "set_aside",
    }  # fmt: skip


def test_from_a_corner_the_first_ring_space_counts_as_one():
    assert [move.cat for move in rolled(1, 3, cat=20).legal_moves()] == [0, 19, 2, 17]


def test_from_a_corner_the_count_runs_along_the_diagonal():
    assert [move.target for move in rolled(2, 6).legal_moves()[4:]] == [
        (1, 1), (1, 3), (3, 3), (3, 1),
    ]  # fmt: skip


@pytest.mark.parametrize(
    ("corner_jump", "cat", "corners"),
    [
        ("other", 7, "nw ne se sw"),
        ("other", 21, "nw se sw"),
        ("any", 21, "nw ne se sw"),
        ("adjacent", 17, "nw sw"),
        ("adjacent", 21, "nw se"),
    ],
)
def test_jumps(corner_jump, cat, corners):
    moves = rolled(1, 6, cat, corner_jump=corner_jump).legal_moves()
    assert [move.path for move in moves[4:]] == corners.split()


@pytest.mark.parametrize(("bare_cell", "row"), [("place", "0R.B."), ("set_aside", ".R.B.")])
def test_a_bare_cell(bare_cell, row):
    state = rolled(1, 1, cat=19, bare_cell=bare_cell)
    assert state.legal_moves()[0].effect == bare_cell
    assert state.apply(0).to_dict()["board"][0] == row


@pytest.mark.parametrize(("players", "turns"), [(2, 16), (3, 21), (4, 24)])
def test_the_length_of_a_game(players, turns):
    end = random_game(nekonoko, 0, players)[0][-1]
    assert (end.ply, end.to_move, end.dice, end.legal_moves()) == (turns, [], None, [])
    assert blame(end.roll) == ("game_over", "/state")


def test_rolling():
    unrolled = nekonoko.new(2, seed=5, roll=False)
    assert unrolled.roll(seed=5) == nekonoko.new(2, seed=5)
    assert blame(unrolled.legal_moves) == ("dice_not_rolled", "/state/dice")
    assert unrolled.legal_moves(1) == []
    assert unrolled.validate(0).reason == "dice_not_rolled"
    assert blame(unrolled.roll().roll) == ("dice_already_rolled", "/state/dice")
    assert blame(unrolled.roll, (1, 1), seed=0) == ("invalid_request", "/seed")
    assert blame(unrolled.roll, {"d4": 5, "d6": 1}) == ("invalid_request", "/dice/d4")
    assert len({dice for dice, chance in unrolled.chance_outcomes() if chance == 1 / 24}) == 24


def test_a_replay_never_rolls():
    state = rolled(1, 1)
    assert state.replay([{"id": 0}]).state.dice is None
    assert blame(state.replay, [{"id": 0}, {"id": 0}]) == ("dice_not_rolled", "/moves/1")
    assert blame(state.replay, [{"id": 0, "dice": (2, 2)}]) == ("dice_mismatch", "/moves/0")


@pytest.mark.parametrize(
    ("move", "pointer"),
    [
        ({}, "/move"),
        (8, "/move"),
        (True, "/move"),
        (nekonoko.Move(0, 0, 0, 1.5, "d4", "cw", 0, 1.5, "pick"), "/move/dice"),
        ({"id": 8}, "/move/id"),
        ({"die": "d4"}, "/move/path"),
        ({"die": "d8", "path": "cw"}, "/move/die"),
        ({"id": 0, "die": "d6"}, "/move/id"),
        ({"id": 4, "path": "se"}, "/move/id"),
        ({"id": 0, "dice": {"d4": 1}}, "/move/dice/d6"),
    ],
)
def test_a_malformed_move_is_an_error_and_not_a_verdict(move, pointer):
    assert blame(rolled(1, 6).validate, move) == ("invalid_request", pointer)


def test_print_draws_the_table():
    assert str(rolled(2, 2).apply(0, roll=False)).splitlines() == [
        "20 |  0  1  @  3  4 | 21",
        "---+----------------+---",
        "19 |  .  R  .  B  . |  5",
        "18 |  Y  G  0  B  Y |  6",
        "17 |  .  G  .  R  . |  7",
        "16 |  B  Y  G  R  B |  8",
        "15 |  .  Y  .  G  . |  9",
        "---+----------------+---",
        "23 | 14 13 12 11 10 | 22",
        "player 0: 7 in hand, flowers R, 0 captured",
        "player 1: 8 in hand, flowers none, 0 captured",
        "player 1 to roll",
    ]
