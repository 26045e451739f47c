"""Touches, readings and the race in a game of touch."""

from collections import Counter

from hanakado import detective
from tests.core.referee.hosting import Host
from tests.playing import blame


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


def test_a_seat_hears_that_a_bot_has_answered_once_it_has_taken_more_touches():
    for seed in range(8):
        host = Host.of(detective, [{}, {"level": 5}], seed)
        bots_touches = host.messages[1]["feeling"]["touches"]
        assert host.touch(0, bots_touches - 1).events(0) == []
        [event] = host.touch(0).messages[0]["events"]
        assert (event["seat"], event["move"]["id"], event["move"]["guess"]) == (1, None, None)
        assert "stays secret" in event["text"]


def test_the_end_of_a_round_explains_the_order_of_the_race():
    host = Host.of(detective, [{"name": "Aki"}, {"name": "Ben"}])
    host.touch(0, 2).move(0).move(1)
    assert host.messages[0]["events"][-1]["text"].endswith(
        "Ben took 1 touch and Aki took 3 touches."
    )
    assert host.move(0).move(1).messages[0]["events"][-1]["text"].endswith("broken by lot.")
