"""`hanakado review` finds its game in whatever form people have it."""

import json
import textwrap
import tracemalloc

import pytest

from hanakado import Error, detective, nekonoko
from hanakado_cli._game_log import read_game_log
from tests.playing import random_game

STATES, MOVES = random_game(nekonoko, 1, 3, majority_points=10)
LINE = STATES[0].to_notation(MOVES)
PAGE = "https://example.org/hanakado/?language=ja"
LINK = f"{PAGE}#{len(LINE)}-{LINE}"
RELEASED_LINK = f"{PAGE}#{LINE}"
BODY = {"state": STATES[0].to_dict(), "moves": [move.to_dict() for move in MOVES]}
OTHER_LINE = nekonoko.new(2, seed=1).to_notation()


@pytest.fixture
def read(tmp_path):
    """Reads a text from a file, and returns the notation of the game that was found."""

    def read_text(text, number=None, encoding="utf-8"):
        (tmp_path / "log").write_bytes(text.encode(encoding))
        log = read_game_log(str(tmp_path / "log"), number)
        return log.first_state.to_notation(log.moves)

    return read_text


def wrapped(text, width, prefix=""):
    return "".join(
        f"{prefix}{text[start : start + width]}\r\n" for start in range(0, len(text), width)
    )


@pytest.mark.parametrize("text", [LINE, LINK, RELEASED_LINK, LINK.replace("~", "%7E"), f"<{LINK}>"])
def test_a_line_or_a_link_may_be_wrapped_at_any_width(read, text):
    for width in range(12, len(text) + 1):
        assert read(wrapped(text, width)) == LINE
    assert read(wrapped(text, 60, "> > ")) == LINE


@pytest.mark.parametrize("text", [LINK, wrapped(LINE, 50), " ".join(textwrap.wrap(LINE, 50))])
def test_the_argument_may_be_the_link_or_the_wrapped_line(text):
    assert read_game_log(text, None).moves == MOVES


def test_the_words_of_an_email_are_no_part_of_its_game(read):
    assert read(f"Look at this.\n\n{wrapped(LINK, 72)}Thanks\nAki\n") == LINE


def test_a_wrapped_game_counts_as_one_line(read):
    text = f"\n{wrapped(LINE, 40)}{OTHER_LINE}\njunk\n{wrapped(LINK, 40)}\n"
    assert [read(text, number) for number in (1, 2, 4)] == [LINE, OTHER_LINE, LINE]
    with pytest.raises(Error, match="--game, from 1 to 4"):
        read(text)


def test_a_damaged_second_piece_is_not_taken_for_the_end_of_the_game(read):
    for cut in (LINE.index("~moves"), len(LINE) - 8, len(LINE) - 7):
        with pytest.raises(Error, match="at character"):
            read(f"{LINE[:cut]}\n{LINE[cut:-1]}")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "utf-32"])
def test_json_may_have_any_layout_and_encoding(read, encoding):
    two_lines = json.dumps(BODY).replace(', "moves"', '\n, "moves"')
    for text in (json.dumps(BODY), json.dumps(BODY, indent=1), two_lines, json.dumps(LINE)):
        assert read(text, None, encoding) == read(text, 1, encoding) == LINE


@pytest.mark.parametrize("indent", [None, 1])
def test_names_in_shift_jis_are_refused_and_not_garbled(read, indent):
    text = json.dumps(
        BODY | {"names": ["あき", "べん", "ちょう"]}, ensure_ascii=False, indent=indent
    )
    with pytest.raises(Error, match="the text is not UTF-8"):
        read(text, encoding="shift_jis")
    as_an_argument = text.encode("shift_jis").decode(errors="surrogateescape")
    with pytest.raises(Error, match="the text is not UTF-8"):
        read_game_log(as_an_argument, None)


@pytest.mark.parametrize("number", [1, 4000])
def test_a_large_log_is_never_held_in_memory(tmp_path, number):
    path = tmp_path / "games.jsonl"
    path.write_text(f"{json.dumps(BODY)}\n" * 4000)
    tracemalloc.start()
    moves = read_game_log(str(path), number).moves
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert moves == MOVES
    assert peak < path.stat().st_size / 20


def test_a_damaged_line_spoils_no_other(read):
    assert read(f"{json.dumps(BODY)}\n{{broken\n", 1) == LINE
    assert read(f"{{broken\n{json.dumps(BODY)}\n", 2) == LINE


def test_detective_is_said_to_have_no_review_in_every_form():
    state = detective.new(2, seed=1)
    line = state.to_notation()
    body = json.dumps({"state": state.to_dict(), "moves": []})
    for text in (line, wrapped(line, 30), f"http://localhost:8000/#{line}", body):
        with pytest.raises(Error, match="Four Corner Detective has no review"):
            read_game_log(text, None)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("http://localhost:8000/#nekonoko", "the link holds no game"),
        (" \n", "it is empty"),
        ("[1]", "must be a line of notation or a body for replay"),
        ("x" * 16_000_001, "a line has over 16,000,000 characters"),
    ],
    ids=["link", "empty", "list", "long line"],
)
def test_what_is_no_game_is_refused(read, text, message):
    with pytest.raises(Error, match=message):
        read(text)


@pytest.mark.parametrize("punctuation", [".", ").", "。"])
def test_a_link_may_end_a_sentence(read, punctuation):
    assert read(LINK + punctuation) == read(RELEASED_LINK + punctuation) == LINE


@pytest.mark.parametrize("after", ["", "."])
def test_every_cut_of_a_link_is_noticed(read, after):
    for length in range(len(PAGE) + 2, len(LINK)):
        with pytest.raises(Error, match="cut short"):
            read(LINK[:length] + after)
        with pytest.raises(Error):
            read(f"{LINK[:length]}{after}\nThanks\n")


def test_what_follows_the_hash_of_a_link_is_enough():
    assert read_game_log(LINK.partition("#")[2], None).moves == MOVES
