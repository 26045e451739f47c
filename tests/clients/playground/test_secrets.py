"""The page tells no secret unasked."""

import pytest

from tests.clients.playground.tab import expect
from tests.clients.playground.tables import detective_table, nekonoko_table

pytestmark = pytest.mark.browsers


def test_hidden_holdings_show_only_while_their_owner_asks(visit):
    tab = visit(stored=nekonoko_table(plies=4, hidden_holdings=True))
    expect(tab.hidden_seats).to_have_count(2)
    expect(tab.find(".score")).to_have_count(0)
    tab.press("Show Ginger’s holdings")
    expect(tab.hidden_seats).to_have_attribute("data-seat", "1")
    tab.tap(tab.moves)
    expect(tab.hidden_seats).to_have_count(2)
    expect(tab.find("#toggle-holdings")).to_have_text("Show Sooty’s holdings")
    tab.press("Undo")
    expect(tab.hidden_seats).to_have_count(2)


def test_hidden_holdings_can_be_hidden_again(visit):
    tab = visit(stored=nekonoko_table(plies=4, hidden_holdings=True))
    tab.press("Show Ginger’s holdings")
    tab.press("Hide Ginger’s holdings")
    expect(tab.hidden_seats).to_have_count(2)


@pytest.mark.parametrize(
    ("screen", "table", "secret"),
    [
        ("nekonoko", nekonoko_table(plies=4, hidden_holdings=True), '"captured"'),
        ("detective", detective_table(), '"cards"'),
    ],
    ids=["nekonoko", "detective"],
)
def test_the_last_request_tells_secrets_only_when_asked(visit, screen, table, secret):
    tab = visit(screen, table)
    tab.tap("#inspector summary")
    expect(tab.find("#inspector")).not_to_contain_text(secret)
    tab.press("Show them anyway")
    expect(tab.find("#inspector")).to_contain_text(secret)
    tab.tap(tab.moves.or_(tab.button("Touch the card")))
    expect(tab.find("#inspector")).not_to_contain_text(secret)


def test_the_last_request_keeps_the_cards_of_a_game_that_was_undone(visit):
    tab = visit("detective", detective_table(rounds=4))
    tab.press("Play again")
    tab.press("Undo")
    tab.tap("#inspector summary")
    expect(tab.button("Show them anyway")).to_be_visible()
