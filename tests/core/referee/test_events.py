"""Every reader hears of every event, can tell a repeated one, and can ask for the history."""

from hanakado import Referee, detective, nekonoko
from tests.core.referee.hosting import Host
from tests.playing import blame, released_games

BOT = {"level": 1}


def moves_heard(host, reader):
    return [event for event in host.feed[reader].values() if event["move"]]


def test_a_seat_that_has_resigned_hears_of_every_move():
    host = Host.of(nekonoko, 3).resign(1).play_to_the_end()
    assert [event["move"]["ply"] for event in moves_heard(host, 1)] == list(range(21))


@released_games
def test_onlookers_hear_of_a_resignation_and_of_all_that_the_bots_do_after_it(game):
    host = Host.of(game, [{}, BOT, BOT]).resign(0)
    for reader in (None, 0, 1):
        assert ("resign", 0) in host.events(reader)
        heard = [event for event in moves_heard(host, reader) if event["move"]["id"] is not None]
        assert len(heard) == sum(move["id"] is not None for move in host.answer["log"]["moves"])


@released_games
def test_the_start_tells_all_the_moves_that_bots_make_in_it(game):
    ruling = Referee.start(game, [BOT, BOT])
    for message in (*ruling.seats, ruling.onlooker):
        assert sum(event.kind == "move" for event in message.events) == len(ruling.log.moves)


def test_a_feed_that_drops_known_ids_has_each_move_once():
    host = Host.of(nekonoko, 3).play_to_the_end()
    for reader, message in host.shown_with_history().items():
        assert list(host.feed[reader].values()) == message["history"]
        assert len(message["history"]) == 21


def test_a_move_that_is_made_again_after_an_undo_is_a_new_event():
    host = Host.of(nekonoko, 2)
    for _ in range(2):
        ticket = host.ticket(0)
        host.move(0).call("undo", 0, ticket)
    ticket = host.move(0).move(1).ticket(0)
    host.move(0).call("undo", 0, ticket)
    kinds = [event["kind"] for event in host.feed[None].values()]
    assert (kinds.count("move"), kinds.count("undo")) == (5, 3)
    history = host.shown_with_history()[None]["history"]
    assert [event["kind"] for event in history] == ["undo", "move", "move", "undo"]


def test_an_answer_is_new_again_only_for_those_to_whom_it_was_hidden():
    host = Host.of(detective, [{}, {}, BOT]).touch(0, 15).move(0, 27).move(1)
    guesses = [(event["seat"], event["move"]["guess"]) for event in moves_heard(host, 0)]
    assert [guess for seat, guess in guesses if seat == 0] == ["3458"]
    assert [guess is None for seat, guess in guesses if seat == 2] == [True, False]


@released_games
def test_only_show_gives_the_history(game):
    host = Host.of(game, 2)
    assert "history" not in host.messages[0]
    assert host.shown_with_history()[None]["history"] == []
    error = blame(host.referee.act, 0, {"resign": True}, include=["history"])
    assert error == ("invalid_request", "/include/0")


def test_a_decision_keeps_its_name_through_touches_and_a_time_out_takes_it():
    host = Host.of(detective, [{}, BOT])
    first = host.messages[0]["decision"]
    assert host.touch(0, 3).messages[0]["decision"] == first != host.ticket(0)
    assert host.messages[1]["decision"] is host.messages[None]["decision"] is None
    assert host.call("time_out", 0, first).messages[0]["decision"] not in (None, first)


def test_an_answer_stays_in_the_history_when_a_resignation_ends_its_round():
    shown = Host.of(detective, 2).move(0, 27).resign(1).shown_with_history()
    assert [[event["kind"] for event in shown[seat]["history"]] for seat in (0, 1, None)] == [
        ["resign", "move"],
        ["resign"],
        ["resign"],
    ]
