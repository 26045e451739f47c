"""A change of seat renames a player, or lets a bot or a person take over."""

import json

import pytest

from hanakado import Referee, detective, nekonoko
from tests.core.referee.hosting import Host
from tests.playing import blame, refusal, released_games

BOT = {"level": 3}


@released_games
def test_a_new_name_and_language_change_nothing_else(game):
    host = Host.of(game, [{"name": "Aki"}, {"name": "Ben"}, BOT]).move(0).move(1)
    before = host.messages[0]
    host.change_seat(0, {"name": "Akiko", "language": "ja"})
    after = host.messages[0]
    assert after["names"] == ["Akiko", "Ben", "プレイヤー3"]
    assert after["levels"] == [None, None, 3]
    for field in ("ticket", "decision", "state", "feeling"):
        assert after[field] == before[field]
    assert [event["id"] for event in after["events"]] == [event["id"] for event in before["events"]]


@released_games
def test_only_those_whose_message_changes_hear_of_it(game):
    host = Host.of(game, [{"language": "ja"}, {}, {}])
    assert host.change_seat(1, {}).sent == {}
    assert host.change_seat(1, {"language": "ja"}).sent.keys() == {1}


@released_games
def test_a_bot_decides_within_the_call_and_a_person_gets_the_seat_back(game):
    host = Host.of(game, 2)
    old = host.messages[0]
    assert host.change_seat(0, BOT).waiting_for == [1]
    error = refusal(host.call, "act", 0, {"ticket": old["ticket"], "move": {"id": 0}})
    assert (error.pointer, error.text) == ("/seat", "A bot is playing for Player 1 now.")
    assert blame(host.call, "time_out", 0, old["decision"])[0] == "stale_move"
    assert host.change_seat(0, {}).waiting_for == [1]
    assert 0 in host.move(1).waiting_for


@released_games
def test_the_dice_and_the_readings_stay_as_they_would_have_been(game):
    changed, unchanged = Host.of(game, 2), Host.of(game, 2)
    changed.change_seat(0, BOT).change_seat(0, {})
    unchanged.move(0)
    for host in (changed, unchanged):
        host.move(1)
    ours, theirs = changed.messages[0], unchanged.messages[0]
    assert (ours["ticket"], ours["feeling"]) == (theirs["ticket"], theirs["feeling"])
    assert ours["state"].get("dice") == theirs["state"].get("dice")


def test_a_bot_goes_on_from_the_touches_that_were_taken_and_leaves_an_answer_alone():
    host = Host.of(detective, 3).touch(0, 12).move(1, 27)
    host.change_seat(0, {"level": 1}).change_seat(1, {"level": 5})
    assert host.messages[0]["feeling"]["touches"] == 13
    answers = host.move(2).messages[None]["state"]["answers"][0]
    assert ({"player": 1, "guess": "3458"} in answers, answers[-1]["player"]) == (True, 0)


def test_nobody_learns_from_a_change_whether_the_person_had_answered():
    for seed in range(8):
        silent, answered = (Host.of(detective, 3, seed).touch(0, 7) for _ in range(2))
        answered.move(1, 27)
        for step in (("change_seat", 1, BOT), ("touch", 0, 8), ("change_seat", 1, {})):
            for host in (silent, answered):
                getattr(host, step[0])(*step[1:])
            assert silent.sent.keys() == answered.sent.keys()
            assert len(json.dumps(silent.record)) == len(json.dumps(answered.record))
            shown = [host.shown_with_history() for host in (silent, answered)]
            for reader in (0, 2, None):
                assert silent.messages[reader] == answered.messages[reader]
                assert shown[0][reader] == shown[1][reader]


def test_a_bots_answer_that_was_told_stays_told_when_a_person_takes_its_seat():
    host = Host.of(detective, [{}, {"level": 1}]).touch(0, 15)
    assert host.events(0) == host.change_seat(1, {}).events(0) == [("move", 1)]


@released_games
def test_a_seat_that_has_resigned_stays_resigned(game):
    host = Host.of(game, 3).resign(1).change_seat(1, BOT).change_seat(1, {"name": "Dai"})
    assert host.play_to_the_end().messages[1]["result"]["ranks"][1] == 3


@released_games
def test_when_the_last_person_leaves_the_bots_finish(game):
    host = Host.of(game, [{}, BOT]).change_seat(0, BOT)
    assert host.messages[None]["result"]["reason"] == "score"


@pytest.mark.parametrize(
    ("seat", "to", "pointer"),
    [(2, {}, "/seat"), (0, None, "/to"), (0, {"level": 0}, "/to/level"), (0, {"x": 1}, "/to/x")],
)
def test_a_bad_change_is_refused(seat, to, pointer):
    assert blame(Host.of(nekonoko, 2).change_seat, seat, to) == ("invalid_request", pointer)


@released_games
def test_the_games_language_is_that_of_onlookers_and_of_seats_that_name_none(game):
    def languages(host):
        return [message["names"][0][0] for message in host.messages.values()]

    host = Host(Referee.start(game, [{}, {"language": "en"}], language="ja").record)
    assert languages(host) == ["プ", "P", "プ"]
    assert languages(host.change_seat(1, {})) == ["プ", "プ", "プ"]
    assert blame(Referee.start, game, [{}, {}], language=1)[1] == "/language"
