"""When a score sheet shows a result, and when it names a winner."""

import re

import pytest

from tests.clients.playground.tab import expect

pytestmark = pytest.mark.browsers


@pytest.mark.parametrize("sheet", ["nekonoko-sheet", "detective-sheet"])
def test_an_empty_sheet_has_no_winner(visit, sheet):
    tab = visit(sheet)
    expect(tab.status).to_have_text("Nothing to score yet")
    assert tab.row() == []


def test_no_old_winner_stays_under_changed_entries(visit):
    tab = visit("nekonoko-sheet")
    tab.add("Ginger", "red", "red")
    tab.cut_off()
    tab.add("Sooty", "blue", "blue", "blue")
    expect(tab.status).to_have_text(re.compile("^Not scored yet"))
    assert tab.row() == []
