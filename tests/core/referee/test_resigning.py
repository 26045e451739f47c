"""What a resignation does to the game and to its result."""

from random import Random

from hanakado import detective, nekonoko
from tests.core.referee.hosting import Host
from tests.playing import refusal, released_games


@released_games
def test_a_seat_that_resigns_cannot_win_however_many_points_it_has(game):
    had_the_most = 0
    for seed in range(12):
        host = Host.of(game, 3, seed, ["picture"])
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
    assert had_the_most


def test_when_a_seat_resigns_does_not_change_the_round():
    early, late = Host.of(detective, 3), Host.of(detective, 3)
    early.resign(2).move(0, 27).move(1, 99)
    late.move(0, 27).move(1, 99).resign(2)
    assert early.messages == late.messages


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
    }
    assert (host.waiting_for, host.ticket(0), host.answer["log"]["moves"]) == ([], None, [])
    record = host.record
    assert (host.resign(1).sent, host.record) == ({}, record)
    assert refusal(host.resign, 0).code == "game_over"


def test_nobody_wins_if_the_only_player_resigns():
    result = Host.of(detective, 1).resign(0).messages[0]["result"]
    assert (result["winners"], result["reason"]) == ([], "resignation")


def test_an_answer_that_was_given_before_resigning_stands():
    host = Host.of(detective, 3).move(2, 27).resign(2).move(0).move(1)
    assert {"player": 2, "guess": "3458"} in host.messages[0]["state"]["answers"][0]
    assert (host.waiting_for, host.messages[2]["feeling"]) == ([0, 1], None)


def test_bots_finish_a_game_from_which_the_last_person_has_resigned():
    host = Host.of(detective, [{}, {"level": 1}, {"level": 1}]).resign(0)
    assert host.messages[0]["state"]["finished"]
    assert host.messages[0]["result"]["text"].startswith("Player 1 resigned and cannot win.")
