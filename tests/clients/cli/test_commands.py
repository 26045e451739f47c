import json
import re

import pytest

from hanakado import nekonoko
from tests.playing import changed

SHEET = {
    "board": ["00。。。", ".....", ".....", ".....", "....1"],
    "players": [{"flowers": {"red": 3, "blue": 1, "yellow": 2, "green": 1}}, {"captured": 1}],
}


REAL = nekonoko.FACTS.example_sheet


def test_score_prints_a_table_and_says_whether_the_winner_depends_on_a_guess(hanakado):
    lines = hanakado("score nekonoko", typed=json.dumps(REAL)).splitlines()
    assert lines[:7] == [
        "          Same colour  Variety  Field  Lost kittens  Total  Rank",
        "Player 0            2        1      2             2      7     1",
        "Player 1            2        2      0             2      6     2",
        "",
        "Won by: Player 0",
        "The result depends on a guessed rule: Player 0 wins as scored here, but Player 1 wins if "
        "“Field scoring” is “The most in each row and column”; and Player 0 and Player 1 share "
        "the win if “Majority points” is 1.",
        "Guessed, and not the makers’ rules: board_scoring, majority_points",
    ]
    assert "  Field: Player 1’s biggest group has 3 kittens, and Player 0’s has 5." in lines[-2]


@pytest.mark.parametrize("name", ["👩\u200d👩\u200d👧", "👍🏽", "❤\ufe0f", "🇯🇵", "猫", "か\u3099"])
def test_a_name_that_is_two_columns_wide_keeps_its_row_in_line(hanakado, name):
    table = hanakado("score nekonoko", typed=json.dumps(REAL | {"names": [name, "Jo"]}))
    header, first_row, second_row = table.replace(name, "Al").splitlines()[:3]
    assert len(header) == len(first_row) == len(second_row)


def test_score_always_shows_the_warnings(hanakado):
    warning = "Check the sheet: The players have 7 flowers, but the field has only 3 kittens."
    report = hanakado("score nekonoko", typed=json.dumps(SHEET))
    assert warning in report
    assert "Won by" not in report
    score = json.loads(hanakado("score nekonoko --json", typed=json.dumps(SHEET)))
    assert (score["winners"], score["warnings"][-1]["cause"]) == ([], "missing_kittens")


def test_score_lists_every_fault_and_takes_confirmed_rules(hanakado):
    two_faults = changed(changed(REAL, "/board/0", "00X.1"), "/players/1/flowers/red", 3)
    refusal = hanakado("score nekonoko", typed=json.dumps(two_faults), exits=1)
    assert "/board/0: " in refusal
    assert "There are 5 red flowers" in refusal
    confirmed = REAL | {"confirmed": ["board_scoring", "majority_points"]}
    assert "no guessed rule option" in hanakado("score nekonoko", typed=json.dumps(confirmed))


@pytest.mark.parametrize(
    ("names", "rows"),
    [
        (["Aki", " Aki"], ["Aki (0)", "Aki (1)"]),
        (["Aki", "A\u200bki"], ["Aki (0)", "A\u200bki (1)"]),
        (["", "Ben"], ["Player 0", "Ben"]),
    ],
)
def test_score_gives_every_row_a_name_of_its_own(hanakado, names, rows):
    lines = hanakado("score nekonoko", typed=json.dumps(REAL | {"names": names})).splitlines()
    assert [line.split("  ")[0] for line in lines[1:3]] == rows


def test_score_uses_the_sheets_names_and_language_also_in_a_refusal(hanakado):
    sheet = REAL | {"names": ["山田\u3000花", "Ben"], "language": "ja"}
    assert "勝者: 山田\u3000花" in hanakado("score nekonoko", typed=json.dumps(sheet))
    impossible = json.dumps(changed(sheet, "/players/1/captured", 2))
    assert "Benが子ねこを2匹" in hanakado("score nekonoko", typed=impossible, exits=1)
    for names in ([], ["Aki"], "AB"):
        assert "/names" in hanakado(
            "score nekonoko", typed=json.dumps(REAL | {"names": names}), exits=1
        )


@pytest.mark.parametrize("text", ["\x1b[2J", "\x9b2J", "a\nWon by: b", "\u202eabc"])
def test_no_control_character_from_a_file_reaches_the_terminal(hanakado, text):
    named = json.dumps(REAL | {"names": [text, "Ben"]})
    printed = [
        hanakado("score nekonoko", typed=json.dumps(REAL | {text: 1}), exits=1),
        hanakado("score nekonoko", typed=named),
        hanakado("score nekonoko --json", typed=named),
    ]
    assert not [output for output in printed if text in output]
    assert json.loads(printed[2])["players"][0]["name"].isprintable()


@pytest.mark.parametrize("encoding", ["cp1252", "cp932"])
def test_a_japanese_name_survives_any_terminal_and_json_is_utf_8(
    hanakado_process, tmp_path, encoding
):
    (tmp_path / "ねこ.py").write_text("def bot(view, moves):\n    return moves[0]\n")
    match = "arena nekonoko ねこ:bot random --games 2 --jobs 1"
    assert ":bot" in hanakado_process(match, encoding=encoding)
    report = json.loads(hanakado_process(match, "--json", encoding=encoding, read_as="utf-8"))
    assert report["bots"][0]["name"] == "ねこ:bot"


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
        ("arena nekonoko random touch", 2, "use random, greedy, level[=N], search[=N]"),
        pytest.param(f"arena detective touch={'9' * 5000}", 2, "from 1 to 16", id="a huge number"),
        ("play nekonoko --rules=", 1, "--rules: there is no JSON"),
        ('play nekonoko --rules {"\udc82\udca0":1}', 1, "--rules: the text is not UTF-8"),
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


@pytest.mark.slow  # gunicorn tries the port for five seconds.
def test_serve_says_when_its_port_is_taken(hanakado_process, server):
    assert "in use" in hanakado_process(f"serve --port {server.port}", exits=1)


def test_playing_nekonoko(hanakado):
    typed = "9\nx\n?\n" + "0\n" * 7
    screen = hanakado("play nekonoko greedy search=50 --seat 1 --seed 1", typed=typed)
    assert screen.count("Not that") == 2
    assert len(re.findall(r"(?:^|: )Player 1 walks the cat . spaces? clockwise", screen, re.M)) == 7
    assert "Hint: " in screen
    assert "Won by" in screen


def test_playing_detective(hanakado):
    screen = hanakado("play detective --seed 1", typed="\n\n3456\n?\n" + "３４５８\n" * 4)
    assert "Touch 3" in screen
    assert "Not that: Each digit of an answer must be 3, 4, 5 or 8" in screen
    assert screen.count("answer 3458,") == 4
    assert "Won by" in screen


def test_leaving_a_game(hanakado):
    assert "Won by" not in hanakado("play nekonoko", typed="q\n")
    assert "Aborted" in hanakado("play nekonoko", typed="", exits=1)


def test_full_width_input_means_the_same_as_plain_input(hanakado):
    screen = hanakado("play nekonoko greedy --seed 1", typed="？\n\u3000１\nＱ\n")
    assert "Hint: " in screen
    assert "Player 0 walks the cat" in screen.partition("Hint: ")[2]
    assert "Not that" not in screen
