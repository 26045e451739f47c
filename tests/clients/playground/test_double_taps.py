"""The second tap of a double tap presses nothing that the first has brought up."""

import pytest

from tests.clients.playground.tab import GAME_OVER, PHONE, expect, on
from tests.clients.playground.tables import detective_table, example_sheet, nekonoko_table

pytestmark = pytest.mark.browsers


def twice(tab, control, way, brings, box=None):
    """The second stroke comes once the first has brought up its result."""
    control.focus()
    box = box or control.bounding_box()
    middle = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    for _ in range(2):
        tab.page.mouse.click(*middle) if way == "tap" else tab.page.keyboard.press("Enter")
        expect(tab.status).to_have_text(brings)
    tab.page.clock.resume()
    tab.settle()


@pytest.mark.parametrize("way", ["tap", "Enter"])
def test_a_last_move_made_twice_leaves_the_result(visit, way):
    where_it_comes = visit(stored=nekonoko_table(plies=16)).button("Play again").bounding_box()
    tab = visit(stored=nekonoko_table(plies=15))
    tab.stop_the_clock()
    twice(tab, tab.moves.first, way, GAME_OVER, where_it_comes)
    expect(tab.status).to_have_text(GAME_OVER)
    expect(tab.button("Play again")).to_be_enabled()


@pytest.mark.parametrize("way", ["tap", "Enter"])
def test_a_move_made_twice_does_not_play_the_next_friends_turn(visit, way):
    tab = visit(stored=nekonoko_table())
    tab.stop_the_clock()
    twice(tab, tab.moves.first, way, "Sooty to move")
    expect(tab.status).to_have_text("Sooty to move")


def test_a_last_answer_given_twice_leaves_the_result(visit):
    tab = visit("detective", detective_table(rounds=3, players=1))
    tab.stop_the_clock()
    for radio in tab.page.get_by_role("radio", name="8").all():
        radio.click()
    twice(tab, tab.button("Answer 8 8 8 8"), "Enter", GAME_OVER)
    expect(tab.status).to_have_text(GAME_OVER)
    assert tab.saved_game("detective")["state"]["finished"]


def test_a_second_tap_does_not_land_on_the_dialog_that_the_first_opened(visit):
    tab = visit()
    tab.stop_the_clock()
    tab.button("How to play").dblclick()
    expect(tab.dialog).to_be_visible()


@on(PHONE)
def test_a_second_tap_does_not_land_on_what_a_closed_dialog_hid(visit):
    tab = visit()
    tab.press("How to play")
    beneath = tab.button("日本語").bounding_box()
    tab.page.mouse.dblclick(beneath["x"] + beneath["width"] / 2, beneath["y"] + 40)
    expect(tab.dialog).to_be_hidden()
    expect(tab.find("html")).to_have_attribute("lang", "en")


@on(PHONE)
def test_a_double_tap_on_clear_leaves_an_empty_sheet(visit):
    tab = visit("nekonoko-sheet", example_sheet())
    clear = tab.button("Clear the sheet")
    for height in range(10, 200, 40):
        # The page is shorter without its result, so it jumps, and puts another control here.
        tab.scroll(clear, height)
        tab.double_tap(clear, across=0.95)
        assert clear.bounding_box()["y"] > height + 40
        expect(tab.status).to_have_text("Nothing to score yet")
        tab.press("Undo")


@on(PHONE)
def test_quick_keys_are_no_double_tap_even_if_the_page_scrolls(visit):
    tab = visit("detective", detective_table())
    tab.set_text_size(200)
    tab.stop_the_clock()
    tab.button("Touch the card").focus()
    for key in ("Tab", "ArrowRight", "ArrowRight", "Tab", "ArrowRight", "Tab", "Space"):
        tab.page.keyboard.press(key)
        tab.page.evaluate("scrollBy(0, 10)")
        tab.page.clock.run_for(200)
    expect(tab.find("#give-answer")).to_have_text("Answer 5 4 3 _")
