"""Which actions the referee takes, and what its refusals tell."""

import pytest

from hanakado import detective, nekonoko
from tests.added_games import near_miss
from tests.core.referee.hosting import Host, seeded_start
from tests.playing import blame, refusal, released_games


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


@released_games
def test_a_ticket_fits_only_its_own_seat(game):
    host = Host.of(game, [{}, {}, {"level": 1}])
    action = {"ticket": host.ticket(0), "move": {"id": 0}}
    assert blame(host.call, "act", 1, action) == ("stale_move", "/action/ticket")
    assert blame(host.resign, 2) == blame(host.resign, 3) == ("invalid_request", "/seat")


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


def test_a_refusal_can_name_only_what_the_seats_view_holds(monkeypatch):
    monkeypatch.setitem(near_miss.FACTS.reasons, "illegal_move", "the hands are {hands}")
    referee = seeded_start(near_miss, [{}, {}], seed=1)
    message = referee.show().seats[0]
    hand = message.state.hands[0]
    missing_card = min(set(near_miss.CARDS) - set(hand))
    error = refusal(referee.act, 0, {"ticket": message.ticket, "move": missing_card - 1})
    assert error.detail == f"the hands are [{hand}, None]"
