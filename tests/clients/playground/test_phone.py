"""A newcomer on a phone."""

import json

import pytest
import requests

from hanakado import nekonoko
from tests.clients.playground.screens import FOUR, every_screen
from tests.clients.playground.tab import PHONE, SMALL_PHONE, expect, on
from tests.clients.playground.tables import detective_table, nekonoko_table

pytestmark = pytest.mark.browsers

SMALL_TARGETS = """() => [
  ...document.querySelectorAll("a, button, select, summary, input, .tap-target")]
  .map((control) => (control.type === "checkbox" ? control.closest("label") : control))
  .filter((control) => {
    const {width, height} = control.getBoundingClientRect();
    const least = control.matches(".tap-target") && innerWidth < 390 ? 36 : 44;  // seven across
    return control.checkVisibility() && Math.min(width, height) < least - 0.1;
  })
  .map((control) => control.outerHTML)"""


@pytest.fixture
def viewport():
    return PHONE


def test_every_screen_fits_and_has_targets_for_a_finger(visit):
    for name, tab in every_screen(visit, [SMALL_PHONE, PHONE]):
        assert tab.page.evaluate(SMALL_TARGETS) == [], name
        assert tab.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name


@pytest.mark.parametrize("locale", ["en-GB", "ja-JP"])
@pytest.mark.parametrize("players", [2, 4])
def test_the_board_hint_and_undo_are_on_the_first_screen(visit, locale, players):
    tab = visit(stored=nekonoko_table(seats=FOUR[:players]), locale=locale)
    for part in (
        ".status-bar button",
        ".picture-area",
        ".toolbar > :first-child",
        ".toolbar > :nth-child(2)",
    ):
        expect(tab.find(part)).to_be_in_viewport(ratio=1)


def test_how_to_play_gives_the_points_in_force(visit):
    tab = visit(stored=nekonoko_table(variety_points=[0, 3, 5, 7, 11]))
    tab.press("How to play")
    points = tab.dialog.locator("li", has_text="Variety points").locator("tbody td")
    expect(points).to_have_text(["0", "3", "5", "7"])  # two players have four colours
    expect(tab.dialog).not_to_contain_text("click", ignore_case=True)
    tab.go_to("detective")
    tab.press("How to play")
    expect(tab.dialog).to_contain_text("Perfect bonus: 4")


def test_a_cell_that_two_moves_reach_asks_which(visit):
    tab = visit(stored=nekonoko_table(plies=2, seed=1))
    state = nekonoko.State.from_dict(tab.saved_game()["state"])
    reaching = [move for move in state.legal_moves() if move.target == (2, 4)]
    tab.tap_cell(2, 4)
    choices = tab.dialog.locator(".moves button")
    expect(choices).to_have_count(2)
    tab.tap(choices)
    assert tab.saved_game()["state"]["cat"] == reaching[-1].cat != reaching[0].cat


@on(SMALL_PHONE)
def test_a_code_shows_all_its_digits_under_a_heading(visit):
    tab = visit("detective-sheet")
    tab.enter_round(4, "８８８８", "8888")
    headings = tab.group("Round 4").locator(".headings span")
    for column, heading in enumerate(["Card", "Guess"]):
        box = tab.codes(4).nth(column)
        assert box.evaluate("(box) => box.scrollWidth <= box.clientWidth")
        above = headings.filter(has_text=heading).bounding_box()
        assert above["x"] == pytest.approx(box.bounding_box()["x"], abs=1)


@pytest.mark.parametrize("game", ["nekonoko", "detective"])
def test_focus_is_in_view_after_start(visit, game):
    tab = visit(game)
    tab.open_rules()
    tab.press("Start")
    expect(tab.find(":focus")).to_be_in_viewport()
    expect(tab.find(".picture-area")).to_be_in_viewport(ratio=0.9)


def test_focus_stays_in_view_while_a_bot_thinks(visit):
    tab = visit(stored=nekonoko_table(seats=("human", "gentle")))
    tab.page.route("**/suggest", lambda route: None)
    tab.moves.last.focus()
    tab.page.keyboard.press("Enter")
    expect(tab.status).to_have_text("Sooty is thinking…")
    expect(tab.find("main :focus")).to_be_in_viewport()


@pytest.mark.parametrize("trouble", ["outage", "fault"])
def test_a_notice_does_not_shift_the_form(visit, trouble):
    tab = visit("detective-sheet")
    tab.enter_round(1, *["3458"] * 6)
    places = "(all) => all.map((control) => control.getBoundingClientRect().y + scrollY)"
    controls = tab.find("main > :first-child :is(input, button)")
    before = controls.evaluate_all(places)
    if trouble == "outage":
        tab.cut_off()
    tab.fill(tab.codes(1).first, "3456")
    notice = tab.alert if trouble == "outage" else tab.find(".error-line:not(:empty)")
    expect(notice).to_be_visible()
    assert controls.evaluate_all(places) == before


@pytest.mark.parametrize("game", ["nekonoko", "detective"])
def test_a_copied_new_request_gives_the_same_deal(visit, game):
    tab = visit(game, detective_table())
    tab.open_rules()
    tab.press("Start")
    tab.tap("#inspector summary")
    if game == "detective":
        tab.press("Show them anyway")
    tab.press("new")
    _, url, *_, body = tab.copy_as_curl()
    assert (
        requests.post(url, json=json.loads(body)).json()["state"] == tab.saved_game(game)["state"]
    )
