"""A match that is stopped loses no finished game, and goes on to the same result."""

import json
import os
import shutil
import signal

import pytest

from tests.servers import wait_until

# With the folder `hold` beside it, this bot stalls in the game whose field is named there, and
# leaves a mark at every other move.
BOT = """
import os, time

def first(view, moves):
    if os.path.exists("hold"):
        if view.ply == 0 and "".join(view.board) in os.listdir("hold"):
            time.sleep(600)
        with open("moves", "a") as marks:
            marks.write(".")
    return moves[0]
"""
MATCH = "arena nekonoko mine:first random --games 8 --jobs 2 --timeout 600 --json --log games.jsonl"


def logged_numbers(log):
    return [json.loads(line)["meta"]["number"] for line in log.read_text().splitlines()]


@pytest.mark.parametrize(
    ("stop_signal", "send"),
    [(signal.SIGTERM, os.kill), pytest.param(signal.SIGHUP, os.killpg, marks=pytest.mark.slow)],
)
def test_a_stopped_match_keeps_its_games_and_is_resumed(
    hanakado_process, start_hanakado, tmp_path, stop_signal, send
):
    log, marks = tmp_path / "games.jsonl", tmp_path / "moves"
    (tmp_path / "mine.py").write_text(BOT)
    unbroken_report = hanakado_process(f"{MATCH} --seed 1")
    unbroken_log = log.read_text()
    first_board = json.loads(unbroken_log.splitlines()[0])["state"]["board"]
    (tmp_path / "hold" / "".join(first_board)).mkdir(parents=True)
    marks.touch()

    run = start_hanakado(f"{MATCH} --seed 1 --overwrite")
    # A bot has eight moves in a game, so after this the other job has finished four games.
    wait_until(lambda: len(marks.read_text()) > 4 * 8, "the other job")
    send(run.pid, stop_signal)
    _, stderr = run.communicate(timeout=30)
    assert (run.returncode, stderr) == (-stop_signal, b"")
    assert logged_numbers(log)[:4] == [2, 4, 5, 6]

    shutil.rmtree(tmp_path / "hold")
    assert hanakado_process(f"{MATCH} --resume") == unbroken_report  # The log gives the seed.
    assert log.read_text() == unbroken_log


@pytest.mark.slow
def test_a_match_under_nohup_goes_on_after_a_hangup(start_hanakado, tmp_path):
    log = tmp_path / "games.jsonl"
    log.touch()
    match = "arena nekonoko search=2000 random --games 4 --jobs 1 --log games.jsonl"
    run = start_hanakado(match, prefix=["nohup"])
    wait_until(log.read_text, "the first game")
    run.send_signal(signal.SIGHUP)
    run.communicate(timeout=30)
    assert (run.returncode, logged_numbers(log)) == (0, [1, 2, 3, 4])


def test_until_sure_stops_at_the_same_game_on_any_number_of_cores(hanakado_process, tmp_path):
    log = tmp_path / "games.jsonl"
    match = "arena nekonoko random greedy --until-sure --seed 1 --log games.jsonl"
    report = json.loads(hanakado_process(f"{match} --jobs 2 --json"))
    assert (report["better"], report["games"] < 60) == (1, True)
    assert logged_numbers(log) == list(range(1, report["games"] + 1))

    log.write_text(log.read_text()[:10_000])
    text = hanakado_process(f"{match} --jobs 1 --resume")
    assert f"{report['games']} games" in text
    assert "greedy is shown to be better than random." in text
    assert logged_numbers(log) == list(range(1, report["games"] + 1))


def test_resuming_takes_in_the_whole_log_unless_the_games_are_given(hanakado, tmp_path):
    match = "arena nekonoko random random --jobs 1 --json --log games.jsonl"
    report = hanakado(f"{match} --games 206")
    assert "games.jsonl: it is not empty" in hanakado(match, exits=1)
    assert hanakado(f"{match} --resume") == report
    assert json.loads(hanakado(f"{match} --resume --games 4"))["games"] == 4
    assert len(logged_numbers(tmp_path / "games.jsonl")) == 206


def test_flags_that_do_not_fit_are_refused(hanakado, tmp_path):
    (tmp_path / "notes").write_text("my notes")
    match = "arena nekonoko random random"
    assert "--resume needs --log" in hanakado(f"{match} --resume", exits=2)
    assert "--overwrite needs --log" in hanakado(f"{match} --overwrite", exits=2)
    assert "not both" in hanakado(f"{match} --resume --overwrite --log notes", exits=2)
    assert "--log needs the name of a file" in hanakado(f"{match} --log -", exits=2)
    assert "notes: line 1 is not a game" in hanakado(f"{match} --resume --log notes", exits=1)
    assert "two bots, not 3" in hanakado(f"{match} random --until-sure", exits=2)
