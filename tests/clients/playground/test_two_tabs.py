"""Two tabs share one storage, and neither overwrites the other."""

import pytest

from tests.clients.playground.tab import expect
from tests.clients.playground.tables import nekonoko_table

pytestmark = pytest.mark.browsers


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
