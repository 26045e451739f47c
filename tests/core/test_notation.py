import re
from random import Random

import pytest

import hanakado
from hanakado import detective, nekonoko
from tests.playing import blame, every_game, random_game, random_move, refusal, viewers

NEKONOKO = "nekonoko1-.B.Y.GR0GB.Y.B.YGRYB.G.R.-2-13-7R-8"
DETECTIVE = "detective1-3353.5888.8555.3334.5448-8385.5438.8335.5883.8334"


@every_game
def test_every_state_view_and_log_comes_back_whole(game):
    for seed in range(40):
        states, moves = random_game(game, seed, passes=True)
        for ply, full in enumerate(states):
            log = game.from_notation(f" {full.to_notation(moves[ply:])}\r\n")
            assert (log.state, log.moves) == (full, moves[ply:])
            for view in map(full.view, viewers(full)):
                line = view.to_notation()
                assert re.fullmatch(rf"{game.FACTS.short_name}1-[A-Za-z0-9._~-]+[^.]", line)
                assert game.from_notation(line).state == view


@pytest.mark.parametrize("game", [nekonoko, detective])
def test_default_rules_take_no_room(game):
    chance = Random(1)
    for players in [*range(game.FACTS.min_players, game.FACTS.max_players + 1)] * 20:
        states, moves = [game.new(players, seed=chance.getrandbits(53))], []
        while not states[-1].finished:
            moves.append(random_move(states[-1], chance))
            states.append(states[-1].apply(moves[-1], seed=players))
        for ply, state in enumerate(states):
            assert len(state.to_notation(moves[ply:])) <= 256
            if game is nekonoko:
                assert len(state.to_notation()) <= 80
                assert "".join(state.to_dict()["board"]) in state.to_notation()


@every_game
def test_whatever_is_read_is_the_one_spelling_of_its_state(game):
    chance, read = Random(1), 0
    for seed in range(60):
        states, moves = random_game(game, seed, passes=True)
        line = states[seed % 4].to_notation(moves[seed % 4 :])
        for _ in range(60):
            place = chance.randrange(len(line))
            typed = chance.choice([*line, *"0-~.hxp ８", "", ""])
            text = line[:place] + typed + line[place + chance.randrange(2) :]
            try:
                log = game.from_notation(text)
            except hanakado.Error as error:
                assert error.pointer == "/notation"  # noqa: PT017
                assert ("at character" in error.detail) == (error.code == "invalid_request")  # noqa: PT017
            else:
                read += text != line
                assert log.state.to_notation(log.moves) == text.strip()
    assert read > 20


@pytest.mark.parametrize(
    ("game", "text", "detail"),
    [
        (nekonoko, "", 'at character 1: expected "nekonoko1", but found the end'),
        (nekonoko, DETECTIVE, 'at character 1: expected "nekonoko1", but found "detectiv…"'),
        (nekonoko, "  " + NEKONOKO.replace("B", "b"), "at character 14: expected a cell"),
        (nekonoko, NEKONOKO.replace("-2-", "-24-"), "at character 37: expected the cat's"),
        (nekonoko, NEKONOKO[:-2], 'at character 44: expected "-" and a player'),
        (nekonoko, NEKONOKO + "h", "at character 46: /players/1/flowers: is not hidden"),
        (nekonoko, NEKONOKO + "~corner_jumps-any", 'did you mean "corner_jump"?'),
        (nekonoko, NEKONOKO + "~corner_jump-all", "at character 59: /rules/corner_jump: must"),
        (nekonoko, NEKONOKO + "~corner_jump-other", "at character 46: a state has one spelling"),
        (nekonoko, NEKONOKO + "~viewer-0", "at character 54: /viewer: must be null"),
        (nekonoko, NEKONOKO + "~moves-13", "at character 55: expected a move's id"),
        (detective, DETECTIVE.replace("88.", "86."), "at character 20: expected a radius"),
        (detective, DETECTIVE[:-4] + "h", "at character 37: /players/1/cards/4: must"),
        (detective, DETECTIVE + "~moves-Ah", "at character 69: expected a radius"),
        (detective, 7, "must be a string"),
        (detective, DETECTIVE * 100, "at most 2000 characters"),
    ],
)
def test_bad_notation_says_where(game, text, detail):
    error = refusal(game.from_notation, text)
    assert (error.code, error.pointer) == ("invalid_request", "/notation")
    assert detail in error.detail


@pytest.mark.parametrize(
    ("game", "text", "code"),
    [
        (nekonoko, NEKONOKO.replace("7R", "7"), "impossible_state"),
        (nekonoko, NEKONOKO + "R" * 255, "impossible_state"),
        (nekonoko, NEKONOKO + "~moves-134", "impossible_state"),
        (nekonoko, NEKONOKO + "~moves-230", "impossible_state"),
        (nekonoko, NEKONOKO.replace("1-", "2-"), "unsupported_version"),
        (detective, DETECTIVE + "-A3333Ap", "impossible_state"),
        (detective, DETECTIVE + "~moves-Cp", "impossible_state"),
        (detective, "detective1-h.h.h.h.h~viewer-0~moves-Ap", "impossible_state"),
    ],
)
def test_what_does_not_add_up(game, text, code):
    assert blame(game.from_notation, text) == (code, "/notation")


def test_moves_are_checked_as_replay_checks_them():
    state = detective.new(2, seed=1)
    assert blame(state.to_notation, [0, {"player": 0, "id": 0}]) == ("already_answered", "/moves/1")
    assert blame(state.view(0).to_notation, [0]) == ("hidden_information", "/state")
    assert state.to_notation([], meta={"seed": 1}) == DETECTIVE
