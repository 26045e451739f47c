import pytest

from hanakado import nekonoko
from tests.playing import blame, changed, random_game, sheet_of

SHEET = {
    "board": ["000..", "0.0..", "..1..", "0....", "1...1"],
    "players": [{"flowers": {"red": 3, "blue": 1, "yellow": 2, "green": 1}}, {"captured": 1}],
}


def test_the_makers_five_point_example():
    score = nekonoko.score_sheet(SHEET)
    assert [player.to_dict() for player in score.players] == [
        {
            "total": 7,
            "rank": 1,
            "parts": {"same_color": 3, "variety": 2, "board": 2, "lost_kittens": 0},
        },
        {
            "total": 2,
            "rank": 2,
            "parts": {"same_color": 0, "variety": 0, "board": 0, "lost_kittens": 2},
        },
    ]
    assert (score.finished, score.winners) == (True, [0])


@pytest.mark.parametrize(
    ("scoring", "points", "assumed"),
    [
        ("group_majority", [2, 0], ["board_scoring", "majority_points"]),
        ("line_majority", [12, 6], ["majority_points"]),
        ("each_group", [5, 0], ["group_points"]),
        ("best_group", [5, 0], ["group_points"]),
        ("each_run", [4, 0], ["group_points"]),
    ],
)
def test_board_scorings(scoring, points, assumed):
    score = nekonoko.score_sheet({**SHEET, "rules": {"board_scoring": scoring}})
    assert [player.parts["board"] for player in score.players] == points
    assert score.assumed == assumed


def test_board_points_from_the_real_card_assume_nothing():
    players = [{"board_points": 3}, {"board_points": 1, "captured": 1}, {"board_points": 0}]
    score = nekonoko.score_sheet({"board": None, "rules": None, "players": players})
    assert [(player.total, player.rank) for player in score.players] == [(3, 1), (3, 1), (0, 3)]
    assert (score.winners, score.assumed) == ([0, 1], [])


def test_too_many_flowers_on_the_field_alone_are_blamed_on_it():
    sheet = {"board": ["RRRRR", *["....."] * 4], "players": [{}, {}]}
    assert blame(nekonoko.score_sheet, sheet) == ("impossible_state", "/board")


def test_five_of_a_colour_is_assumed_until_an_owner_says():
    sheet = {"players": [{"board_points": 0, "flowers": {"red": 5}}] + [{"board_points": 0}] * 3}
    assert nekonoko.score_sheet(sheet).assumed == ["same_color_points"]
    sheet["rules"] = {"same_color_points": [0, 1, 2, 4, 6]}
    assert nekonoko.score_sheet(sheet).assumed == []


def test_the_sheet_of_a_finished_game_scores_as_the_game():
    for seed in range(50):
        end = random_game(nekonoko, seed)[0][-1]
        assert nekonoko.score_sheet(sheet_of(end)) == end.score()


@pytest.mark.parametrize(
    ("pointer", "value", "blamed"),
    [
        ("/players/1/flowers", {"red": 2}, ("impossible_state", "/players")),
        ("/players/1/flowers", {"purple": 1}, ("impossible_state", "/players")),
        ("/board/2", "RR1..", ("impossible_state", "/players")),
        ("/board/2", "00100", ("impossible_state", "/board")),
        ("/board/2", "..2..", ("impossible_state", "/board/2")),
        ("/players/0/captured", 2, ("impossible_state", "/players/0")),
        ("/players/0/captured", 256, ("invalid_request", "/players/0/captured")),
        ("/players/0/board_points", 1, ("invalid_request", "/players/0/board_points")),
        ("/board", ..., ("invalid_request", "/players/0/board_points")),
        ("/bord", None, ("invalid_request", "/bord")),
    ],
)
def test_a_bad_sheet(pointer, value, blamed):
    assert blame(nekonoko.score_sheet, changed(SHEET, pointer, value)) == blamed
