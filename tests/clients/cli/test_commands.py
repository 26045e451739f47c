import json

import pytest

from hanakado import nekonoko

SHEET = {
    "board": ["00。。。", ".....", ".....", ".....", "....1"],
    "players": [{"flowers": {"red": 3, "blue": 1, "yellow": 2, "green": 1}}, {"captured": 1}],
}


def test_score_prints_a_table(hanakado):
    assert hanakado("score nekonoko", typed=json.dumps(SHEET)).splitlines() == [
        "          same color  variety  board  lost kittens  total  rank",
        "player 0           3        2      2             0      7     1",
        "player 1           0        0      0             2      2     2",
        "",
        "Won by player 0.",
        "Assumed defaults, not the makers' rules: board_scoring, majority_points.",
    ]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_score_reads_a_file_as_editors_save_it(hanakado, tmp_path, encoding):
    text = json.dumps(SHEET, ensure_ascii=False, indent=2)
    (tmp_path / "sheet.json").write_text(text, encoding, newline="\r\n")
    answer = json.loads(hanakado("score nekonoko sheet.json --json"))
    assert answer == nekonoko.score_sheet(SHEET).to_dict()


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (None, "sheet.json: No such file or directory"),
        ('{"players": 2,\n "rounds": [}', "sheet.json: bad JSON at line 2, column 13"),
        ('{"players": 1, "rounds": [[{"playr": 0}]]}', "sheet.json: /rounds/0/0/playr: unknown"),
    ],
)
def test_a_bad_file_is_named_with_the_place(hanakado, tmp_path, text, message):
    if text:
        (tmp_path / "sheet.json").write_text(text)
    assert hanakado("score detective sheet.json", exits=1).startswith(f"Error: {message}")


@pytest.mark.parametrize(
    ("command", "exits", "words"),
    [
        ("score chess", 2, "not one of 'nekonoko'"),
        ("serve --workers 0", 2, "--workers must be a whole number from 1"),
        ("arena nekonoko random", 2, "for 2 to 4 players, not 1"),
        ("arena nekonoko random touch", 2, "use random, greedy, search[=N]"),
        ("arena detective touch=17", 2, "from 1 to 16"),
        ("arena nekonoko random absent:bot", 2, "No module named 'absent'"),
        ("arena nekonoko random random --log no/where", 1, "no/where: No such file"),
        ('play nekonoko --rules {"bare":1}', 1, "--rules: /rules/bare: unknown field"),
        ("arena nekonoko random random --timeout nan", 2, "must be a number"),
        ("play nekonoko --seat 2", 2, "from 0 to 1"),
    ],
)
def test_mistakes_are_named(hanakado, command, exits, words):
    assert words in hanakado(command, exits=exits)


def test_serve_says_when_its_port_is_taken(hanakado, server):
    assert "in use" in hanakado(f"serve --port {server.port}", exits=1)


def test_playing_nekonoko(hanakado):
    typed = "9\nx\n?\n" + "0\n" * 7
    screen = hanakado("play nekonoko greedy search=50 --seat 1 --seed 1", typed=typed)
    assert screen.count("Not that") == 2
    assert screen.count("you (1): d4 cw") == 7
    assert "Hint: " in screen
    assert "Won by" in screen


def test_playing_detective(hanakado):
    screen = hanakado("play detective --seed 1", typed="\n\n3456\n?\n" + "３４５８\n" * 4)
    assert "Touch 3" in screen
    assert "Not that: a corner's radius is 3, 4, 5 or 8" in screen
    assert screen.count("answer 3458") == 4
    assert "Won by" in screen


def test_leaving_a_game(hanakado):
    assert "Won by" not in hanakado("play nekonoko", typed="q\n")
    assert "Aborted" in hanakado("play nekonoko", typed="", exits=1)
