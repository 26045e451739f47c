"""Undo, Redo, and bringing back what was undone."""

import pytest

from tests.clients.playground.tab import expect
from tests.clients.playground.tables import nekonoko_table

pytestmark = pytest.mark.browsers


@pytest.mark.parametrize("screen", ["nekonoko", "detective", "nekonoko-sheet"])
def test_undo_says_when_it_has_reached_the_earlier_game(visit, screen):
    tab = visit(screen, nekonoko_table(plies=3))
    word = tab.page.get_by_text("This is the earlier")
    steps = {
        "nekonoko": lambda: tab.tap(tab.moves),
        "detective": lambda: tab.answer("3458"),
        "nekonoko-sheet": lambda: tab.place(0),
    }
    steps[screen]()
    tab.open_rules()
    tab.press("Clear the sheet" if screen.endswith("sheet") else "Start")
    steps[screen]()
    tab.press("Undo")
    expect(word).to_have_count(0)
    tab.press("Undo")
    expect(word).to_be_in_viewport()
    tab.press("Redo")
    expect(word).to_have_count(0)


@pytest.mark.parametrize("sheet", ["nekonoko-sheet", "detective-sheet"])
def test_clearing_a_sheet_can_be_undone_and_redone_after_a_reload(visit, sheet):
    tab = visit(sheet)
    if sheet == "nekonoko-sheet":
        tab.add("Sooty", "red", "red")
    else:
        tab.enter_round(1, *["3458"] * 6)
    score = tab.row()
    tab.press("Clear the sheet")
    tab.reload()
    assert tab.row() == []
    tab.press("Undo")
    assert tab.row() == score != []
    tab.press("Redo")
    assert tab.row() == []


def test_start_in_mid_game_can_be_undone_and_redone(visit):
    tab = visit(stored=nekonoko_table(plies=5))
    under_way = tab.position()
    tab.tap("#setup > summary")
    tab.press("Start")
    fresh = tab.position()
    assert fresh != under_way
    tab.press("Undo")
    assert tab.position() == under_way
    tab.press("Redo")
    assert tab.position() == fresh


def test_restoring_the_defaults_can_be_undone(visit):
    tab = visit("nekonoko-sheet")
    tab.open_rules()
    tab.fill("Lost-kitten points", "9")
    tab.press("Restore the defaults")
    expect(tab.box("Lost-kitten points")).to_have_value("2")
    tab.press("Undo a rule change")
    expect(tab.box("Lost-kitten points")).to_have_value("9")


def test_what_was_undone_outlives_slips_before_the_redo(visit):
    tab = visit("nekonoko-sheet")
    tab.add("Ginger", "red", "red", "red")
    tab.press("Undo")
    tab.press("Undo")
    tab.add("Sooty", "blue")
    tab.press("Undo")
    tab.add("Sooty", "green")
    for _ in range(2):
        tab.press("Bring back what was undone")
    assert tab.row() == [2, 0]
    expect(tab.button("Bring back what was undone")).to_have_count(0)


@pytest.mark.parametrize("screen", ["nekonoko", "nekonoko-sheet"])
def test_what_was_undone_is_offered_only_in_its_own_game(visit, screen):
    tab = visit(screen, nekonoko_table())
    step = tab.moves if screen == "nekonoko" else tab.find("#sheet-field button")
    recover = tab.button("Bring back what was undone")
    tab.tap(step.first)
    tab.press("Undo")
    tab.tap(step.last)
    expect(recover).to_be_visible()
    tab.open_rules()
    tab.press("Start" if screen == "nekonoko" else "Clear the sheet")
    expect(recover).to_have_count(0)
    tab.press("Undo")
    expect(recover).to_be_visible()


def test_one_undo_too_many_does_not_cost_the_new_sheet(visit):
    tab = visit("nekonoko-sheet")
    recover = tab.button("Bring back what was undone")
    tab.place(0)
    tab.press("Clear the sheet")
    tab.add("Sooty", "red", "red")
    for _ in range(3):
        tab.press("Undo")
    tab.place(1)
    tab.press("Clear the sheet")
    expect(recover).to_have_count(0)
    tab.press("Undo")
    tab.tap(recover)
    assert tab.row() == [0, 1]
