import json
import re

from hanakado import nekonoko
from tests.playing import random_game

STATES, MOVES = random_game(nekonoko, 1, 3)
LINE = STATES[0].to_notation(MOVES)
LOG = {"state": STATES[0].to_dict(), "moves": [move.to_dict() for move in MOVES]}
REVIEW = "review --seed 1 --simulations 200"


def test_it_takes_a_log_in_every_form(hanakado, tmp_path):
    expected = STATES[0].review(MOVES, seed=1, simulations=200, include=["margins"]).to_dict()
    (tmp_path / "log.json").write_text(json.dumps(LOG, indent=2), "utf-16")
    (tmp_path / "nekonoko.txt").write_text(f"junk\r\n{LINE}\r\n", "utf-8-sig")
    for source in (LINE, "log.json", "nekonoko.txt --game 2", ""):
        assert json.loads(hanakado(f"{REVIEW} --json {source}", typed=json.dumps(LOG))) == expected


def test_it_reports_the_costliest_move_of_an_arena_game_with_the_bots_name(
    hanakado, hanakado_process, tmp_path
):
    hanakado_process("arena nekonoko greedy random --games 4 --jobs 1 --seed 1 --log games.jsonl")
    report = hanakado(f"{REVIEW} games.jsonl --game 2 --plot chart.svg")
    turns = json.loads(hanakado(f"{REVIEW} games.jsonl --game 2 --json"))["turns"]
    worst = max(turns, key=lambda turn: turn["loss"])
    assert f"Turn {worst['move']['ply'] + 1}, random (0)" in report
    assert f"the move cost {worst['loss']:.0%}" in report
    assert "greedy (1)" in (tmp_path / "chart.svg").read_text()
    assert "--game, from 1 to 4" in hanakado("review games.jsonl", exits=1)
    assert "--game, from 1 to 4" in hanakado("review games.jsonl --game 5", exits=1)


def test_bad_input_names_its_cause(hanakado):
    for typed, expected_message in [
        (LINE[:-1], "at character"),
        (json.dumps(LOG | {"move": 1}), 'did you mean "moves"'),
        (json.dumps({"moves": []}), "/state"),
        (json.dumps(LOG, indent=1)[:-1], "bad JSON at line"),
        (f"```json\n{json.dumps(LOG, indent=1)}\n```", "bad JSON at line 1"),
        ("", "it is empty"),
    ]:
        assert expected_message in hanakado("review", typed=typed, exits=1)
    assert "missing.json" in hanakado("review missing.json", exits=1)


def test_any_body_for_replay_is_read_with_its_names(hanakado):
    body = {"state": nekonoko.new(2, seed=1).to_dict(), "moves": [{"id": 0}, {"id": 0}]}
    body |= {"partial": True, "names": ["Aki", "Ben"], "language": "ja"}
    assert "Aki (0)" in hanakado("review --simulations 1", typed=json.dumps(body))


def test_a_loss_within_its_margin_is_not_reported(hanakado):
    command = f"review --seed 1 --simulations 1 {STATES[0].to_notation(MOVES[:7])}"
    turns = json.loads(hanakado(f"{command} --json"))["turns"]
    large = [turn for turn in turns if turn["loss"] >= 0.04]
    clear = [turn["move"]["ply"] + 1 for turn in large if turn["loss"] > turn["margin"]]
    reported = re.findall(r"Turn (\d+),.* the move cost \d+%, give or take", hanakado(command))
    assert list(map(int, reported)) == clear
    assert 0 < len(clear) < len(large)


def test_a_log_that_contradicts_itself_is_opened_only_on_request(hanakado):
    log = {"state": nekonoko.new(2, seed=1).to_dict(), "moves": [{"id": 0, "effect": "pick"}]}
    command = "review --simulations 1 --seed 1"
    assert "/moves/0: effect is" in hanakado(command, typed=json.dumps(log), exits=1)
    report = hanakado(f"{command} --no-strict", typed=json.dumps(log))
    assert report == hanakado(command, typed=json.dumps(log | {"strict": False}))
    assert "The log ends before the game does." in report


def test_it_says_who_resigned_and_names_the_true_winners(hanakado):
    [leader] = STATES[-1].score().winners
    resigned = [{"seat": leader, "ply": 19}]
    names = ["Aki", "Ben", "Cho"]
    winner = STATES[0].replay(MOVES, resigned=resigned).result.winners[0]
    report = hanakado(REVIEW, typed=json.dumps(LOG | {"resigned": resigned, "names": names}))
    assert f"After 19 turns, {names[leader]} ({leader}) resigned." in report
    assert f"Won by: {names[winner]} ({winner})" in report
    line = STATES[0].to_notation(MOVES, resigned=resigned)
    assert len(json.loads(hanakado(f"{REVIEW} --json {line}"))["turns"]) == 19
    impossible = json.dumps(LOG | {"resigned": [{"seat": 0, "ply": 99}]})
    assert "/resigned/0/ply" in hanakado(REVIEW, typed=impossible, exits=1)
