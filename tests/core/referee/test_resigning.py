"""What a resignation does to the game and to its result."""

from random import Random

import pytest

from hanakado import detective, nekonoko
from tests.core.referee.hosting import Host
from tests.playing import blame, random_game, refusal, released_games


@released_games
def test_a_seat_that_resigns_cannot_win_however_many_points_it_has(game):
    had_the_most = 0
    for seed in range(12):
        host = Host.of(game, 3, seed, ["picture", "diagram"])
        while host.messages[0]["state"]["ply"] < (17 if game is nekonoko else 9):
            host.move(host.waiting_for[0], Random(seed).randrange(4))
        totals = [player["total"] for player in host.messages[0]["score"]["players"]]
        leader = totals.index(max(totals))
        message = host.resign(leader).play_to_the_end().messages[None]
        totals = [player["total"] for player in message["score"]["players"]]
        had_the_most += totals.pop(leader) > max(totals)
        assert message["result"]["reason"] == "score"
        assert leader not in message["result"]["winners"] != []
        assert f"Player {leader + 1} wins" not in message["result"]["text"]
        assert message["score"]["winners"] == message["score"]["depends_on"] == []
        assert "win" not in message["score"]["text"]
        assert "data-winner" not in message["picture"]
        assert message["diagram"].endswith("\nThe game is over.")
        assert message["result"]["ranks"][leader] == 3

        log = host.referee.show().log
        include = ["seats", "score", "text", "alternatives", "picture", "diagram"]
        replayed = log.state.replay(log.moves, resigned=log.resigned, include=include)
        assert replayed.result.to_dict() == message["result"]
        for entry in (replayed, replayed.onlooker, *replayed.seats):
            assert entry.score.text == message["score"]["text"]
            assert not [each for each in (entry.score, *entry.score.alternatives) if each.winners]
            assert "data-winner" not in entry.picture
            assert entry.diagram.endswith("\nThe game is over.")
    assert had_the_most


@released_games
def test_a_diagram_asks_nobody_to_move_once_a_resignation_has_ended_the_game(game):
    messages = Host.of(game, 2, include=["diagram"]).resign(1).messages.values()
    assert {message["diagram"].splitlines()[-1] for message in messages} == {"The game is over."}


def test_when_a_seat_resigns_does_not_change_the_round():
    early, late = Host.of(detective, 3), Host.of(detective, 3)
    early.resign(2).move(0, 27).move(1, 99)
    late.move(0, 27).move(1, 99).resign(2)
    assert early.shown_with_history() == late.shown_with_history()
    assert early.feed == late.feed


@released_games
def test_every_message_says_who_has_resigned(game):
    host = Host.of(game, 4).resign(3).resign(1).play_to_the_end()
    assert [message["resigned"] for message in host.messages.values()] == [[1, 3]] * 5


@released_games
def test_the_last_seat_that_is_left_wins_at_once(game):
    host = Host.of(game, [{"name": "Aki"}, {"name": "Ben", "language": "ja-JP"}]).resign(1)
    assert host.messages[0]["result"] == {
        "winners": [0],
        "reason": "resignation",
        "text": "Aki wins, because everyone else has resigned.",
        "ranks": [1, 2],
    }
    assert (host.waiting_for, host.ticket(0), host.answer["log"]["moves"]) == ([], None, [])
    record = host.record
    assert (host.resign(1).sent, host.record) == ({}, record)
    assert refusal(host.resign, 0).code == "game_over"


def test_nobody_wins_if_the_only_player_resigns():
    result = Host.of(detective, 1).resign(0).messages[0]["result"]
    assert (result["winners"], result["reason"], result["ranks"]) == ([], "resignation", [2])


def test_an_answer_that_was_given_before_resigning_stands():
    host = Host.of(detective, 3).move(2, 27).resign(2).move(0).move(1)
    assert {"player": 2, "guess": "3458"} in host.messages[0]["state"]["answers"][0]
    assert (host.waiting_for, host.messages[2]["feeling"]) == ([0, 1], None)


def test_bots_finish_a_game_from_which_the_last_person_has_resigned():
    host = Host.of(detective, [{}, {"level": 1}, {"level": 1}]).resign(0)
    assert host.messages[0]["state"]["finished"]
    assert host.messages[0]["result"]["text"].startswith("Player 1 resigned and cannot win.")


@released_games
def test_who_resigns_later_has_the_better_place(game):
    host = Host.of(game, 4).resign(2).resign(0).resign(3)
    assert host.messages[0]["result"]["ranks"] == [3, 1, 4, 2]
    assert [each["seat"] for each in host.answer["log"]["resigned"]] == [2, 0, 3]


@released_games
def test_a_log_has_resignations_only_if_there_were_any(game):
    host = Host.of(game, 2).play_to_the_end()
    assert "resigned" not in host.answer["log"]
    ranks = [player["rank"] for player in host.messages[0]["score"]["players"]]
    assert host.messages[0]["result"]["ranks"] == ranks


def test_a_resignation_between_two_stays_in_the_notation():
    log = Host.of(nekonoko, 2).move(0).resign(0).referee.show().log
    line = log.state.to_notation(log.moves, resigned=log.resigned)
    assert line.endswith("~resigned-0.1")
    assert nekonoko.from_notation(line) == log
    result = log.state.replay(log.moves, resigned=log.resigned, names=["Aki", "Ben"]).result
    assert (result.ranks, result.text) == ([2, 1], "Ben wins, because everyone else has resigned.")
    for wrong in ("0.2", "2.1", "0.1-1.1", "0.01", "0", ""):
        assert blame(nekonoko.from_notation, line.removesuffix("0.1") + wrong)[1] == "/notation"


def test_a_replay_has_no_result_until_the_game_is_over():
    states, moves = random_game(nekonoko, 1, 3)
    assert states[0].replay(moves[:5], resigned=[{"seat": 0, "ply": 2}]).to_dict()["result"] is None
    resigned = [{"seat": 0, "ply": 3}, {"seat": 1, "ply": 3}]
    stopped = states[0].replay([moves[0]] * 3, resigned=resigned, partial=True)
    assert (stopped.state.ply, stopped.result) == (1, None)


def test_a_review_ends_at_the_first_resignation():
    states, moves = random_game(nekonoko, 1, 3)
    resigned = [{"seat": 1, "ply": 5}]
    assert len(states[2].review(moves[2:], resigned=resigned, simulations=100).turns) == 3


@pytest.mark.parametrize(
    ("resigned", "pointer"),
    [
        (1, ""),
        ([{"seat": 0, "ply": 1}] * 3, ""),
        ([{"seat": 3, "ply": 1}], "/0/seat"),
        ([{"seat": 0}], "/0/ply"),
        ([{"seat": 0, "ply": 22}], "/0/ply"),
        ([{"seat": 0, "ply": 21}], "/0/ply"),
        ([{"seat": 0, "ply": 5}, {"seat": 1, "ply": 4}], "/1/ply"),
        ([{"seat": 0, "ply": 5}, {"seat": 0, "ply": 6}], "/1/seat"),
        ([{"seat": 0, "ply": 5}, {"seat": 1, "ply": 6}], "/1/ply"),
    ],
)
def test_resignations_that_cannot_have_happened_are_refused(resigned, pointer):
    states, moves = random_game(nekonoko, 1, 3)
    for call in (states[0].replay, states[0].to_notation, states[0].review):
        assert blame(call, moves, resigned=resigned) == ("invalid_request", f"/resigned{pointer}")
