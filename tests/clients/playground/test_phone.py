"""A newcomer on a phone."""

import pytest

from hanakado import nekonoko
from tests.clients.playground.screens import FOUR
from tests.clients.playground.tab import (
    GAME_OVER,
    LANDSCAPE,
    PHONE,
    SMALL_LANDSCAPE,
    SMALL_PHONE,
    expect,
    on,
    screen,
)
from tests.clients.playground.tables import detective_table, nekonoko_table

pytestmark = pytest.mark.browsers

either_language = pytest.mark.parametrize("locale", ["en-GB", "ja-JP"])


@pytest.fixture
def viewport():
    return PHONE


def style(element, name):
    return element.evaluate("(element, name) => getComputedStyle(element)[name]", name)


def test_text_follows_the_browsers_size(visit):
    tab = visit()
    assert style(tab.status, "fontSize") == "15px"
    tab.set_text_size(200)
    assert style(tab.status, "fontSize") == "30px"


@pytest.mark.parametrize(("scheme", "is_light"), [("light", True), ("dark", False)])
def test_colours_follow_the_systems_theme(visit, scheme, is_light):
    background = style(visit(color_scheme=scheme).find("html"), "backgroundColor")
    red = int(background.removeprefix("rgb(").split(",")[0])
    assert (red > 128) == is_light


@either_language
@on(LANDSCAPE, SMALL_LANDSCAPE)
def test_in_landscape_the_whole_board_stays_beside_the_moves(visit, locale):
    tab = visit(stored=nekonoko_table(seats=FOUR), locale=locale)
    board = tab.find(".picture-area > svg")
    for part in (board, tab.status, tab.moves.nth(2)):
        expect(part).to_be_in_viewport(ratio=1)
    assert (
        board.bounding_box()["x"] + board.bounding_box()["width"]
        <= (tab.moves.first.bounding_box()["x"])
    )
    tab.find(".score").scroll_into_view_if_needed()
    expect(board).to_be_in_viewport(ratio=1)


@either_language
@on(PHONE, screen(375, 664), LANDSCAPE, SMALL_LANDSCAPE)
def test_detectives_card_status_and_answer_are_in_view_together(visit, locale):
    tab = visit("detective", detective_table(2, players=5), locale=locale)
    tab.tap(tab.find(".turn button").first)
    tab.page.evaluate("scrollTo(0, 0)")
    for part in (tab.find(".desk"), tab.status, tab.find("#last-round"), tab.find("#give-answer")):
        expect(part).to_be_in_viewport(ratio=1)


def test_a_reading_is_large_and_stands_by_its_own_corners_name(visit):
    tab = visit("detective", detective_table(rounds=2))
    tab.press("Touch the card")
    left, right = (tab.page.locator(".corner", has_text=name) for name in ("Top left", "Top right"))
    reading = left.get_by_text("≈")
    assert float(style(reading, "fontSize").removesuffix("px")) >= 16
    assert style(reading, "color") == style(tab.status, "color")
    own, box, other = (
        part.bounding_box() for part in (left.get_by_text("Top"), reading, right.get_by_text("Top"))
    )
    assert 3 * (box["x"] - own["x"] - own["width"]) < other["x"] - box["x"] - box["width"]


@on(SMALL_PHONE)
@pytest.mark.parametrize("game", ["nekonoko", "detective"])
def test_the_result_comes_into_view_when_a_game_ends(visit, game):
    tab = visit(game, nekonoko_table(plies=15) if game == "nekonoko" else detective_table(3))
    tab.page.evaluate("scrollTo(0, 400)")
    tab.tap(tab.moves) if game == "nekonoko" else tab.answer("3458")
    expect(tab.status).to_have_text(GAME_OVER)
    expect(tab.status).to_be_in_viewport(ratio=1)


@either_language
@pytest.mark.parametrize("players", [2, 4])
def test_the_board_hint_and_undo_are_on_the_first_screen(visit, locale, players):
    tab = visit(stored=nekonoko_table(seats=FOUR[:players]), locale=locale)
    for part in (
        ".status-bar button",
        ".picture-area > svg",
        ".toolbar > :first-child",
        ".toolbar > :nth-child(2)",
    ):
        expect(tab.find(part)).to_be_in_viewport(ratio=1)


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
    expect(tab.find(".picture-area > svg").first).to_be_in_viewport(ratio=0.9)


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


@on(PHONE, LANDSCAPE)
@pytest.mark.parametrize("scrolled", [0, 8])
def test_the_end_of_a_round_moves_nothing_and_says_how_it_went(visit, scrolled):
    tab = visit("detective", detective_table())
    cards = tab.saved_game("detective")["state"]["players"][0]["cards"]
    tab.page.evaluate("(y) => scrollTo(0, y)", scrolled)
    parts = (tab.status, tab.find(".desk"), tab.find("#give-answer"))
    places = [part.bounding_box()["y"] for part in parts]
    for number, card in enumerate(cards[:3], 1):
        tab.answer(card)
        assert [part.bounding_box()["y"] for part in parts] == places
        said = tab.page.get_by_text(f"Round {number} was {card}. You said {card}: 4 right.")
        expect(said).to_be_in_viewport(ratio=1)


@on(PHONE, screen(375, 664), LANDSCAPE)
def test_the_outage_notice_leaves_answer_in_view(visit):
    tab = visit("detective", detective_table())
    tab.cut_off()
    tab.answer("3458")
    tab.page.evaluate("scrollTo(0, 0)")
    expect(tab.alert).to_be_in_viewport(ratio=1)
    is_on_top = """(it) => {
      const { x, y, width, height } = it.getBoundingClientRect();
      const isHit = (down) => document.elementFromPoint(x + width / 2, y + down) === it;
      return isHit(2) && isHit(height - 2);
    }"""
    tab.page.wait_for_function(is_on_top, arg=tab.find("#give-answer").element_handle())


@pytest.mark.parametrize("mode", ["Cards and guesses", "Number correct"])
def test_names_that_start_alike_can_be_read_to_their_ends(visit, mode):
    tab = visit("detective-sheet")
    tab.name_players("佐々木太郎", "佐々木花子")
    tab.choose("The answers", mode)
    lacking_width = """(select) => {
      const { width } = select.getBoundingClientRect();
      Object.assign(select.style, { width: "max-content", maxWidth: "none" });
      return select.getBoundingClientRect().width - width;
    }"""
    assert tab.box("Player", tab.group("Round 1")).first.evaluate(lacking_width) <= 0


def test_a_long_name_does_not_break_inside_the_word(visit):
    tab = visit("detective-sheet")
    tab.choose("Players", "5")
    tab.name_players("Maximiliane", "Al")
    tab.enter_round(1, *["3458"] * 10)
    for table in (".score", ".round-table"):
        long, short = (
            tab.find(table).get_by_text(name, exact=True) for name in ("Maximiliane", "Al")
        )
        assert long.bounding_box()["height"] == short.bounding_box()["height"]


@either_language
@on(LANDSCAPE, SMALL_LANDSCAPE)
@pytest.mark.parametrize("game", ["nekonoko", "detective"])
def test_try_again_is_in_view_in_landscape_with_large_text(visit, game, locale):
    tab = visit(game, locale=locale)
    tab.set_text_size(200)
    tab.cut_off()
    tab.tap(tab.find(".moves > button, .turn .stack button").first)
    expect(tab.alert.get_by_role("button")).to_be_in_viewport(ratio=1)
