"""No slip of the finger, second tab or outage costs an entry."""

import pytest

from tests.clients.playground.tab import GAME_OVER, PHONE, expect, on
from tests.clients.playground.tables import detective_table, example_sheet, nekonoko_table

pytestmark = pytest.mark.browsers


def test_a_move_in_one_tab_leaves_the_sheet_and_rules_of_another(visit):
    game = visit()
    sheet = game.another_tab("nekonoko-sheet")
    sheet.add("Ginger", "captured")
    sheet.open_rules()
    sheet.fill("Lost-kitten points", "9")
    game.tap(game.moves)
    sheet.reload()
    assert sheet.row() == [9, 0]


def test_two_tabs_fill_in_one_sheet(visit):
    first = visit("nekonoko-sheet")
    second = first.another_tab("nekonoko-sheet")
    for tab in (first, second, first):
        tab.add("Ginger", "red")
    for tab in (first, second):
        expect(tab.group("Ginger").get_by_label("red flower", exact=True)).to_have_text("3")


# For one tap, this tab reads what was stored before, as if the other's write had not reached it.
MISS_THE_LATEST_WRITE = """(before) => addEventListener("click", () => {
  const { getItem } = Storage.prototype;
  Storage.prototype.getItem = (key) => before[key] ?? null;
  addEventListener("click", () => (Storage.prototype.getItem = getItem), { once: true });
}, { capture: true, once: true })"""
TAP_ON_THE_BEAT = """(button, taps) => {
  delete crypto.getRandomValues; // The seeded one would give both tabs the same ids for writes.
  window.tapsLeft = taps;
  const wait = () => setTimeout(tap, 50 - (Date.now() % 50));
  function tap() {
    button.onclick();
    if (--window.tapsLeft > 0) wait();
  }
  wait();
}"""


def test_a_write_that_another_tab_has_missed_is_not_lost(visit):
    first = visit("nekonoko-sheet")
    first.add("Ginger", "red")
    second = first.another_tab("nekonoko-sheet")
    before = first.storage()
    first.add("Ginger", "red")
    expect(second.group("Ginger").get_by_label("red flower", exact=True)).to_have_text("2")
    second.page.evaluate(MISS_THE_LATEST_WRITE, before)
    second.add("Sooty", "blue")
    for tab in (first, second):
        expect(tab.find(".stepper:not(.zero) output")).to_have_text(["2", "1"])


def test_two_tabs_that_tap_at_the_same_moments_lose_and_repeat_nothing(visit):
    first = visit("nekonoko-sheet")
    tabs = [first, first.another_tab("nekonoko-sheet")]
    for tab, kitten in zip(tabs, ("Ginger", "Sooty"), strict=True):
        tab.button("One more red flower", tab.group(kitten)).evaluate(TAP_ON_THE_BEAT, 20)
    for tab in tabs:
        tab.page.wait_for_function("() => window.tapsLeft === 0")
    for tab in tabs:
        expect(tab.find(".stepper:not(.zero) output")).to_have_text(["20", "20"], timeout=30_000)


def test_a_slow_move_does_not_overwrite_those_of_another_tab(visit):
    slow, held = visit(stored=nekonoko_table()), []
    quick = slow.another_tab("nekonoko")
    slow.page.route("**/apply", lambda route: held.append(route))
    slow.moves.first.click()
    quick.tap(quick.moves)
    quick.tap(quick.moves)
    played = quick.saved_game()
    held.pop().continue_()
    expect(slow.find(".recent li")).to_have_count(2)
    slow.settle()
    assert (slow.saved_game(), slow.position()) == (played, quick.position())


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


def test_undo_and_share_wait_for_a_move_that_is_on_its_way(visit):
    tab, held = visit(stored=nekonoko_table(plies=4)), []
    tab.page.route("**/apply", lambda route: held.append(route))
    with tab.page.expect_request("**/apply"):
        tab.moves.first.click()
    for name in ("Undo", "Share"):
        tab.button(name).click(force=True)
    held.pop().continue_()
    tab.settle()
    assert tab.saved_game()["state"]["ply"] == 5


def test_a_stray_key_among_the_codes_leaves_the_number_correct(visit):
    tab = visit("detective-sheet")
    tab.choose("Players", "1")
    tab.choose("The answers", "Number correct")
    tab.tap(tab.group("Round 1").get_by_role("radio", name="2"))
    tab.choose("The answers", "Cards and guesses")
    tab.fill(tab.codes(1).first, "3458")
    for typed in ("3", ""):
        tab.fill(tab.codes(1).last, typed)
    assert tab.row() == [2]


def test_a_fifth_detective_comes_back_with_their_answers_and_the_piles(visit):
    tab = visit("detective-sheet")
    tab.choose("Players", "5")
    tab.open_rules()
    tab.fill("Piles 1", "9")
    tab.enter_round(1, *["3458", "3458"] * 4, "8833", "8834")
    entered, score = tab.typed(tab.codes(1)), tab.row()
    tab.choose("Players", "4")
    tab.choose("Players", "5")
    assert tab.typed(tab.codes(1)) == entered
    expect(tab.box("Piles 1")).to_have_value("9")
    assert tab.row() == score


def test_a_fourth_kitten_comes_back_with_its_cells_and_flowers(visit):
    tab = visit("nekonoko-sheet")
    tab.choose("Players", "4")
    tab.choose("Kitten to place", "Mocha")
    tab.place(0, 1)
    tab.add("Mocha", "red", "red")
    tab.choose("Players", "3")
    tab.choose("Players", "4")
    assert tab.row() == [0, 0, 0, 3]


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


def test_a_blank_rule_stops_start_and_costs_nothing(visit):
    tab = visit(stored=nekonoko_table(plies=5, majority_points=7))
    under_way = tab.position()
    tab.open_rules()
    tab.fill("Lost-kitten points", "")
    tab.press("Start")
    expect(tab.alert).to_have_count(0)
    expect(tab.box("Lost-kitten points")).to_be_focused()
    tab.reload()
    assert tab.position() == under_way
    expect(tab.box("Majority points")).to_have_value("7")


def test_undo_takes_nothing_back_unseen(visit):
    tab = visit(stored=nekonoko_table())
    for _ in range(3):
        tab.tap(tab.moves)
    position = tab.position()
    tab.cut_off()
    for _ in range(3):
        tab.press("Undo")
    said = tab.alert.inner_text()
    tab.reconnect()
    tab.reload()
    assert tab.position() == position
    assert "nothing has changed" in said


def test_entries_made_in_an_outage_are_kept_and_then_scored(visit):
    tab = visit("nekonoko-sheet")
    tab.cut_off()
    tab.add("Sooty", "red", "red")
    tab.reload()
    expect(tab.alert).to_contain_text("cannot be reached")
    tab.reconnect()
    tab.press("Try again")
    assert tab.row() == [0, 1]


@pytest.mark.parametrize(
    ("fail", "message"),
    [
        (lambda route: route.abort(), "cannot be reached"),
        (lambda route: route.fulfill(status=500, body="<html>"), "has a problem (500)"),
    ],
    ids=["unreachable", "failing"],
)
def test_a_failed_move_is_explained_and_can_be_tried_again(visit, fail, message):
    tab = visit()
    tab.page.route("**/apply", fail)
    tab.tap(tab.moves)
    expect(tab.alert).to_contain_text(message)
    tab.page.unroute("**/apply")
    tab.press("Try again")
    expect(tab.alert).to_have_count(0)
    assert tab.saved_game()["state"]["ply"] == 2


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


def test_a_score_stays_when_the_language_changes_in_an_outage(visit):
    tab = visit("nekonoko-sheet", example_sheet())
    tab.cut_off()
    tab.press("日本語")
    assert tab.row("合計") == [7, 6]


def test_the_browser_is_asked_to_keep_the_storage_once_it_has_an_owners_rules(visit):
    tab = visit("nekonoko-sheet")
    tab.page.evaluate(
        "() => { window.asked = 0; navigator.storage.persist = async () => ++asked; }"
    )
    tab.place(0)
    assert tab.page.evaluate("asked") == 0
    tab.open_rules()
    for points in ("9", "8"):
        tab.fill("Lost-kitten points", points)
    assert tab.page.evaluate("asked") == 1
