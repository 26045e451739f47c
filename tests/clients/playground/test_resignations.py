"""The link to a referee's log says who resigned, and names the true winners."""

import pytest

from hanakado import detective
from tests.clients.playground.tab import expect
from tests.clients.playground.tables import link_to, nekonoko_log

pytestmark = pytest.mark.browsers

NAMES = ("Ginger", "Sooty", "Patches")


def test_a_leader_who_resigned_does_not_win_and_the_review_ends_there(visit):
    start, moves = nekonoko_log(3, plies=21)
    [leader] = start.replay(moves).state.score().winners
    resigned = [{"seat": leader, "ply": 18}]
    [winner] = start.replay(moves, resigned=resigned).result.winners
    link = link_to(start, moves, resigned)
    tab = visit(link)
    expect(tab.status).to_have_text(f"{NAMES[winner]} wins!")
    expect(tab.find(".status-bar .warning")).to_have_text(f"{NAMES[leader]} resigned.")
    expect(tab.find(".won")).to_have_count(0)
    expect(tab.find(".chart rect")).to_have_count(18)
    expect(tab.find(".luck-table tbody th").last).to_have_text("Before turn 19")
    tab.fill("Turn", str(19 + leader))
    expect(tab.find(".comparison")).to_contain_text("Played by the referee")
    assert tab.share() == link


@pytest.mark.parametrize("plies", [0, 5])
def test_a_resignation_between_two_ends_the_game(visit, plies):
    tab = visit(link_to(*nekonoko_log(2, plies), [{"seat": 1, "ply": plies}]).partition("-")[2])
    expect(tab.status).to_have_text("Ginger wins!")
    expect(tab.find(".status-bar .warning")).to_have_text("Sooty resigned.")
    expect(tab.button("Play on from here")).to_be_disabled()


def test_a_game_that_goes_on_after_a_resignation_has_no_winner(visit):
    tab = visit(link_to(*nekonoko_log(3, plies=4), [{"seat": 0, "ply": 0}]))
    expect(tab.status).to_have_text("Shared: Sooty to move")
    expect(tab.find(".status-bar .warning")).to_have_text("Ginger resigned.")
    expect(tab.alert).to_have_count(0)


@pytest.mark.parametrize(("players", "status"), [(2, "Detective B wins!"), (1, "Nobody wins")])
def test_a_detective_who_resigned_does_not_win(visit, players, status):
    tab = visit(link_to(detective.new(players, seed=1), resigned=[{"seat": 0, "ply": 0}]))
    expect(tab.status).to_have_text(status)
    expect(tab.find(".status-bar .warning")).to_have_text("Detective A resigned.")
    expect(tab.button("Play on from here")).to_have_count(0)
