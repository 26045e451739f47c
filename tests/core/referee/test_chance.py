"""No player can choose, find or foresee a deal or a roll."""

import pytest

from hanakado import Referee, detective, nekonoko
from hanakado._referee.chance import Chance
from tests.core.referee.hosting import Host
from tests.playing import blame, released_games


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


def test_the_cards_do_not_follow_from_the_seed_of_the_deal(monkeypatch):
    """A seed has 53 bits, so a player who has seen some cards could search for it."""
    monkeypatch.setattr(Chance, "seed", lambda *labels: 0)
    starts = [Referee.start(detective, [{}, {}]).record._progress.state for _ in range(5)]
    assert len(set(starts)) == 5
