"""When a score sheet shows a result, and when it names a winner."""

import re
from random import Random

import pytest

from hanakado import nekonoko
from tests.clients.playground.tab import GAME_OVER, expect
from tests.clients.playground.tables import example_sheet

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


# This runs in the page, because thousands of Playwright's own clicks would take many minutes.
TAP_AND_WATCH = """async (taps) => {
  const main = document.querySelector("main");
  const namesAWinner = () => main.querySelector(".won") || /wins|the win!/.test(main.textContent);
  let earlyWinners = 0;
  const watcher = new MutationObserver(() => (earlyWinners += Boolean(namesAWinner())));
  watcher.observe(main, { subtree: true, childList: true, characterData: true });
  for (const [selector, index] of taps) {
    const control = document.querySelectorAll(selector)[index];
    (control.onclick ?? control.onchange)();
    do await new Promise((resolve) => setTimeout(resolve));
    while (document.querySelector("[aria-busy=true]"));
  }
  watcher.disconnect();
  return earlyWinners;
}"""


def taps_for(end):
    """Returns each tap as a selector, and the index of the control among its matches."""
    taps = [("[name=players]", len(end.players) - 2)]
    for seat in range(len(end.players)):
        taps.append(("[name=seat-to-place]", seat))
        cells = enumerate("".join(end.board))
        taps += [("#sheet-field button", cell) for cell, piece in cells if piece == str(seat)]
    counts = [n for each in end.players for n in (*each["flowers"].values(), each["captured"])]
    for counter, count in enumerate(counts):
        taps += [(".stepper button:last-child", counter)] * count
    return taps


def test_fifty_true_tables_that_are_entered_tap_by_tap_have_no_winner_early(visit):
    tab = visit("nekonoko-sheet")
    for seed in range(50):
        end = nekonoko.new(2 + seed % 3, seed=seed)
        chance = Random(seed)
        while not end.finished:
            end = end.apply(chance.choice(end.legal_moves()), seed=seed)
        assert tab.page.evaluate(TAP_AND_WATCH, taps_for(end)) == 0, seed
        tab.settle()
        tab.complete()
        score = end.score()
        assert tab.row() == [player.total for player in score.players]
        won = tab.find(".score tr:last-child button").evaluate_all(
            "(all) => all.flatMap((total, seat) => (total.matches('.won') ? [seat] : []))"
        )
        assert won == score.winners
        tab.press("Clear the sheet")


def test_points_from_the_card_name_no_winner_until_the_table_is_complete(visit):
    tab = visit("nekonoko-sheet")
    tab.choose("The field", "Enter the points")
    tab.fill(tab.find("#points-0"), "2")
    tab.fill(tab.find("#points-1"), "0")
    expect(tab.status).to_have_text("So far, Ginger is ahead")
    tab.add("Sooty", "captured")
    expect(tab.status).to_have_text("So far, Ginger and Sooty share the lead")
    expect(tab.find(".won, #shared-win")).to_have_count(0)
    tab.complete()
    tab.reload()
    expect(tab.status).to_have_text("Ginger and Sooty share the win!")


def test_a_changed_entry_opens_a_complete_table_again(visit):
    tab = visit("nekonoko-sheet", example_sheet())
    tab.name_players("Aki")
    expect(tab.status).to_have_text("Aki wins!")
    tab.add("Sooty", "green")
    expect(tab.status).to_contain_text("So far")
    tab.press("Undo")
    expect(tab.status).to_have_text("Aki wins!")


def test_the_winner_is_not_taken_from_a_score_that_lacks_the_last_entry(visit):
    tab = visit("nekonoko-sheet", example_sheet())
    tab.stop_the_clock()
    with tab.stalled():
        tab.button("row 5, column 1: Ginger").click()
        tab.page.clock.run_for(600)
        tab.button("Done: show the winner").click()
        expect(tab.button("Done: show the winner")).to_have_count(0)
        expect(tab.status).not_to_have_text(GAME_OVER)
        tab.page.clock.resume()
    expect(tab.status).to_have_text(GAME_OVER)


def test_a_detective_sheet_is_complete_with_its_fourth_round(visit):
    tab = visit("detective-sheet")
    tab.choose("Players", "2")
    tab.choose("The answers", "Number correct")
    statuses = []
    for counts in tab.find(".answer [role=radiogroup]").all():
        statuses.append(tab.status.inner_text())
        tab.tap(counts.get_by_role("radio", name="4"))
    ahead = [f"After round {number}, Detective A is ahead" for number in (1, 1, 2, 2, 3, 3)]
    assert statuses == ["Nothing to score yet"] * 2 + ahead
    expect(tab.status).to_have_text("Detective A wins!")
