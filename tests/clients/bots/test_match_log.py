"""A match goes on from its log to the same result, and refuses a log that is not its own."""

import json
from dataclasses import replace

import pytest

from hanakado import InvalidRequest
from hanakado_bots import Match, logged_seed
from hanakado_bots._bot_versions import BotVersions
from hanakado_bots._match_game import complete_game
from hanakado_bots._match_log import MatchLog
from tests.clients.bots.golden import GOLDEN, without_new_fields

MATCH = Match("nekonoko", ("greedy", "random"), deals=2, seed=1, seconds_a_move=5.0)
RECORDS = [complete_game(MATCH, number) for number in range(1, 5)]
LINES = [json.dumps(record) + "\n" for record in RECORDS]


@pytest.fixture
def log(tmp_path):
    return tmp_path / "games.jsonl"


def reopen(log):
    match_log = MatchLog(MATCH, log, BotVersions(MATCH.names))
    match_log.read(stop=lambda: False)
    match_log.start()
    return match_log


def resume_in_this_process(log):
    """Does what `Match.play` does with a log, and returns the numbers of the games it played."""
    match_log = reopen(log)
    games = list(match_log.records_or_numbers(4))
    for game in games:
        match_log.write(complete_game(MATCH, game))
    match_log.close()
    return [game for game in games if isinstance(game, int)]


def with_meta(**changes):
    return json.dumps(RECORDS[1] | {"meta": RECORDS[1]["meta"] | changes}) + "\n"


@pytest.mark.parametrize(
    ("text", "played"),
    [
        pytest.param(None, [1, 2, 3, 4], id="no file"),
        pytest.param("", [1, 2, 3, 4], id="empty"),
        pytest.param(LINES[0], [2, 3, 4], id="half a deal"),
        pytest.param(LINES[0][:4], [1, 2, 3, 4], id="cut in the first key"),
        pytest.param(LINES[0] + LINES[1][:900], [2, 3, 4], id="cut in a line"),
        pytest.param(LINES[0] + LINES[1][:-1], [3, 4], id="cut before a line's end"),
        pytest.param(LINES[0] + LINES[2] + LINES[3][:50], [2, 4], id="out of order"),
        pytest.param("".join(LINES), [], id="complete"),
    ],
)
def test_only_the_missing_games_are_played(log, text, played):
    if text is not None:
        log.write_text(text)
    assert resume_in_this_process(log) == played
    assert log.read_text() == "".join(LINES)


def test_a_match_that_is_stopped_again_keeps_its_games_that_are_out_of_order(log):
    log.write_text(LINES[0] + LINES[3])
    match_log = reopen(log)
    match_log.write_out_of_order([RECORDS[2]])
    match_log.close()
    assert log.read_text() == LINES[0] + LINES[2] + LINES[3]


def test_a_match_that_is_stopped_while_it_reads_its_log_leaves_it_whole(log):
    log.write_text(LINES[0] + "This line is never reached.")
    assert list(MATCH.play(1, log=log, resume=True, stop=lambda: True)) == []
    assert log.read_text() == LINES[0] + "This line is never reached."


def test_a_forfeit_during_the_stop_is_not_kept(log):
    match_log = reopen(log)
    forfeited = json.loads(with_meta(forfeit={"seat": 0, "reason": "crashed"}))
    match_log.write_out_of_order([RECORDS[3], forfeited, RECORDS[2]])
    match_log.close()
    assert log.read_text() == LINES[2] + LINES[3]


def test_a_shorter_match_leaves_a_longer_log_whole(log):
    log.write_text("".join(LINES))
    [deal] = replace(MATCH, deals=1).play(1, log=log, resume=True)
    assert [result.log for result in deal] == RECORDS[:2]
    assert log.read_text() == "".join(LINES)


@pytest.mark.parametrize(
    ("changes", "difference"),
    [
        ({"seed": 2}, "its seed is 1, not 2"),
        ({"bots": ("random", "greedy")}, "its bots are greedy random, not random greedy"),
        ({"bots": ("greedy", "random", "random")}, "its bots are greedy random, not"),
        ({"rules": {"majority_points": 3}}, "its rules are different"),
        ({"game": "detective", "bots": ("touch",)}, "its game is nekonoko, not four-corner"),
    ],
)
def test_the_log_of_another_match_is_refused_and_left_as_it_is(log, changes, difference):
    text = LINES[0] + LINES[1][:900]
    log.write_text(text)
    with pytest.raises(InvalidRequest, match=f"line 1 is from another match: {difference}"):
        next(replace(MATCH, **changes).play(1, log=log, resume=True))
    assert log.read_text() == text


@pytest.mark.parametrize(
    "rest",
    [
        pytest.param("my notes", id="text"),
        pytest.param("[]\n", id="other JSON"),
        pytest.param(LINES[1][:900] + "\n" + LINES[2], id="cut in the middle"),
        pytest.param(LINES[0], id="a game twice"),
        pytest.param(json.dumps(RECORDS[1] | {"moves": RECORDS[1]["moves"][:3]}), id="moves"),
        pytest.param(with_meta(win_shares=[1, 1]), id="win shares"),
        pytest.param(with_meta(number=2.0), id="number"),
        pytest.param(with_meta(seed=5), id="seed"),
        pytest.param(with_meta(files=[[], []]), id="files"),
        pytest.param(with_meta(seconds_a_move="5"), id="timeout"),
        pytest.param(with_meta(forfeit={"seat": 0, "reason": ""}), id="forfeit"),
        pytest.param(with_meta(luck=[0.1, float("nan")]), id="luck"),
    ],
)
def test_a_damaged_log_is_refused_and_left_as_it_is(log, rest):
    log.write_text(LINES[0] + rest)
    with pytest.raises(InvalidRequest, match=r"line 2 (is not a game|repeats game 1)"):
        next(MATCH.play(1, log=log, resume=True))
    assert log.read_text() == LINES[0] + rest


def test_a_log_from_before_resume_existed_has_the_same_games_and_can_be_resumed(log):
    old_lines = (GOLDEN / "arena-log.jsonl").read_text().splitlines(keepends=True)
    log.write_text("".join(old_lines[:3]))
    assert (logged_seed(log), resume_in_this_process(log)) == (None, [4])
    for line, record in zip(old_lines, RECORDS, strict=True):
        old = json.loads(line)
        assert without_new_fields(record, old) == old


def test_a_stopped_log_with_luck_is_resumed_without_measuring_it_again(log):
    log.write_bytes((GOLDEN / "arena-log-stopped.jsonl").read_bytes())
    first, second, _ = map(json.loads, log.read_text().splitlines())
    match = replace(MATCH, deals=1, seed=logged_seed(log), without_luck=True)
    [deal] = match.play(1, log=log, resume=True)
    assert deal[0].luck == first["meta"]["luck"]
    assert deal[1].luck == second["meta"]["luck"][::-1]  # The bots have changed seats.
    assert log.read_bytes() == (GOLDEN / "arena-log-stopped.jsonl").read_bytes()


def test_a_game_is_in_the_file_as_soon_as_it_is_yielded(log):
    deals = Match("nekonoko", ("greedy", "random"), deals=3, seed=1).play(jobs=1, log=log)
    for games, _ in zip((2, 4, 6), deals, strict=True):
        assert log.read_text().count("\n") == games
