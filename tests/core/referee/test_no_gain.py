"""These are the ways in which players gained against a host without a referee."""

from collections import Counter
from random import Random

import pytest

from hanakado import Referee, detective, nekonoko
from tests.core.referee.hosting import Host
from tests.playing import blame, refusal, released_games


def test_every_player_of_detective_has_readings_from_the_start_of_each_round():
    host = Host.of(detective, 2)
    for _ in range(4):
        feeling = host.messages[0]["feeling"]
        assert (len(feeling["readings"]), feeling["touches"], feeling["may_touch"]) == (4, 1, True)
        assert Host(host.referee).messages[0]["feeling"] == feeling  # Asking again tells no more.
        card = host.card(0)
        sure = host.touch(0, 15).messages[0]["feeling"]
        assert (sure["sigma"], sure["may_touch"]) == (feeling["sigma"] / 4, False)
        assert blame(host.act, 0, touch=True) == ("invalid_request", "/action/touch")
        view = detective.State.from_dict(host.messages[0]["state"])
        likeliest = view.suggest(readings=sure["readings"], sigma=sure["sigma"]).ranked[:3]
        assert card in [entry.move.id for entry in likeliest]
        host.move(0).move(1)


def test_an_answer_that_arrives_twice_is_not_the_next_rounds():
    host = Host.of(detective, 2)
    action = {"ticket": host.ticket(0), "move": {"guess": "3458"}}
    host.call("act", 0, action)
    assert blame(host.call, "act", 0, action) == ("stale_move", "/action/ticket")
    host.move(1)
    assert blame(host.call, "act", 0, action) == ("stale_move", "/action/ticket")
    assert host.waiting_for == [0, 1]


def test_a_late_move_is_not_played_in_a_later_turn():
    host = Host.of(nekonoko, [{"language": "ja"}, {}])
    late = {"ticket": host.ticket(0), "move": {"id": 0}}
    host.time_out(0).move(1)
    assert host.waiting_for == [0]
    error = refusal(host.call, "act", 0, late)
    assert (error.code, error.text[-1]) == ("stale_move", "。")


def test_after_an_undo_a_player_has_the_same_dice_and_knows_no_later_ones():
    repeats = 0
    for seed in range(48):
        host = Host.of(nekonoko, 2, seed)
        before, ticket = host.messages[0], host.ticket(0)
        peeked = host.move(0).messages[0]["state"]["dice"]
        assert Host(host.referee).messages[0]["state"]["dice"] == peeked  # A stored roll stays.
        host.call("undo", 0, ticket)
        assert host.messages[0]["state"] == before["state"]
        assert host.ticket(0) != ticket
        assert blame(host.call, "undo", 0, ticket) == ("stale_move", "/ticket")
        repeats += host.move(0).messages[0]["state"]["dice"] == peeked
    assert repeats < 8  # By chance, 2 of 48 are expected.


def test_the_race_goes_by_touches_and_lots_and_not_by_who_calls_first():
    first = Counter()
    for seed in range(200):
        host = Host.of(detective, 3, seed)
        host.touch(0).move(0).move(1).move(2)
        order = [answer["player"] for answer in host.messages[0]["state"]["answers"][0]]
        assert order[2] == 0
        first[order[0]] += 1
    assert 75 < first[1] < 125


def test_a_bot_in_detective_feels_its_card():
    wins = Counter()
    for seed in range(20):
        host = Host.of(detective, [{}, {"level": 1 + seed % 5}], seed).play_to_the_end()
        wins.update(host.messages[0]["result"]["winners"])
    assert wins[1] >= 18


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
def test_there_is_no_seed_to_choose_or_to_find(game):
    with pytest.raises(TypeError, match="seed"):
        Referee.start(game, [{}, {}], seed=1)
    rulings = [Referee.start(game, [{}, {}]) for _ in range(20)]
    records = [ruling.record._progress.record for ruling in rulings]
    assert len({record.start for record in records}) == 20
    assert {len(record.secret) for record in records} == {16}
    assert len({ruling.seats[0].ticket for ruling in rulings}) == 20
    other_game = {"ticket": rulings[1].seats[0].ticket, "move": 0}
    assert blame(rulings[0].record.act, 0, other_game)[0] == "stale_move"
    assert records[0].secret.hex() not in repr(rulings[0])


@pytest.mark.parametrize(
    ("game", "action", "code", "pointer"),
    [
        (nekonoko, {"move": {"id": 0, "player": 1}}, "invalid_request", "/action/move/player"),
        (
            nekonoko,
            {"move": {"id": 0, "dice": {"d4": 1, "d6": 1}}},
            "dice_mismatch",
            "/action/move",
        ),
        (nekonoko, {"touch": True}, "invalid_request", "/action/touch"),
        (nekonoko, {"undo": True}, "invalid_request", "/action/undo"),
        (nekonoko, {}, "invalid_request", "/action"),
        (detective, {"move": {"id": 0, "player": 1}}, "invalid_request", "/action/move/player"),
        (detective, {"move": {"pass": True}}, "invalid_request", "/action/move"),
        (detective, {"move": {"guess": "3457"}}, "unknown_radius", "/action/move"),
        (detective, {"move": {"id": 0}, "touch": True}, "invalid_request", "/action"),
        (detective, {"move": {"id": 0}, "ticket": None}, "invalid_request", "/action/ticket"),
    ],
)
def test_no_action_moves_for_another_passes_undoes_or_chooses_dice(game, action, code, pointer):
    assert blame(Host.of(game, 2).act, 0, **action) == (code, pointer)


@released_games
def test_a_ticket_fits_only_its_own_seat(game):
    host = Host.of(game, [{}, {}, {"level": 1}])
    action = {"ticket": host.ticket(0), "move": {"id": 0}}
    assert blame(host.call, "act", 1, action) == ("stale_move", "/action/ticket")
    assert blame(host.resign, 2) == blame(host.resign, 3) == ("invalid_request", "/seat")
