"""A mistake is told in the page's language, by name, beside its control and tied to it."""

import re

import pytest

from tests.clients.playground.tab import PHONE, expect, on
from tests.clients.playground.tables import sheet_with_field

pytestmark = [pytest.mark.browsers, on(PHONE)]

THREE_ROWS = 160  # On a phone, a player's counters take this many pixels.


@pytest.fixture(params=["en", "ja"])
def is_told(request):
    def check(tab, control, **words):
        if request.param == "ja":
            tab.press("日本語")
        said = words[request.param]
        expect(control).to_have_accessible_description(said)
        line = tab.find(f"#{control.get_attribute('aria-describedby')}")
        assert abs(line.bounding_box()["y"] - control.bounding_box()["y"]) < THREE_ROWS
        assert not re.search(r"/rounds|/players|seat \d", tab.find("main").inner_text())
        tab.tap(".error-link")
        expect(tab.find(".invalid :focus, .invalid:focus")).to_be_in_viewport()

    return check


@pytest.mark.parametrize(
    ("box", "typed", "en", "ja"),
    [
        (4, "8863", "A card is four of 3, 4, 5 and 8.", "カードは3・4・5・8の4けたです。"),
        (5, "885", "A guess is four digits.", "解答は4けたの数字です。"),
    ],
    ids=["card", "guess"],
)
def test_a_wrong_code(visit, is_told, box, typed, en, ja):
    tab = visit("detective-sheet")
    tab.enter_round(1, *["3458"] * 6)
    tab.enter_round(2, *["3458"] * 6)
    tab.fill(tab.codes(2).nth(box), typed)
    tab.key("Tab")
    tab.box("Player", tab.group("Round 2")).nth(2).select_option(index=1)
    tab.settle()
    is_told(tab, tab.find("input[aria-invalid=true]"), en=f"Detective B: {en}", ja=f"探偵B：{ja}")


def test_more_gains_than_turns(visit, is_told):
    tab = visit("nekonoko-sheet")
    tab.choose("Players", "4")
    tab.add("Sooty", "red", "red", "red", "blue", "blue", "blue", "captured")
    is_told(
        tab,
        tab.find(".holdings").nth(1).locator("button").first,
        en=re.compile("^Sooty’s flowers and captured kittens come to 7, but each"),
        ja=re.compile("クロ.*7"),
    )


def test_more_flowers_than_the_box_has(visit, is_told):
    tab = visit("nekonoko-sheet")
    tab.add("Ginger", "blue", *["red"] * 4)
    tab.add("Sooty", "red")
    is_told(
        tab,
        tab.find(".stepper.invalid button").last,
        en=re.compile("^There are 5 red flowers here, but this game has only 4"),
        ja=re.compile("赤.*5"),
    )


def test_more_kittens_than_a_player_has(visit, is_told):
    tab = visit("nekonoko-sheet")
    tab.place(*range(16, 25))
    is_told(
        tab,
        tab.find("#sheet-field button").last,
        en=re.compile("^Ginger has 9 kittens on the field, but can have played only 8"),
        ja=re.compile("トラ.*9"),
    )


def marked_counts(tab):
    """Returns the player and the label of each count that is marked as wrong."""
    describe = "(all) => all.map((count) => [count.parentElement.ariaLabel, count.title])"
    return tab.find(".stepper.invalid").evaluate_all(describe)


def test_more_captures_than_the_rivals_have_lost(visit, is_told):
    board = ["000.1", "0..11", "0.1..", ".0.1.", "0...1"]
    tab = visit("nekonoko-sheet", sheet_with_field(board, players=2))
    tab.add("Ginger", "captured")
    tab.add("Sooty", "red", "captured")
    assert tab.row() != []
    tab.add("Sooty", "captured")
    assert marked_counts(tab) == [["Sooty", "captured kitten"]]
    is_told(
        tab,
        tab.find(".stepper.invalid button").first,
        en=re.compile("^Sooty cannot have captured 2 kittens"),
        ja=re.compile("クロ.*2"),
    )


def test_more_captures_in_all_than_kittens_off_the_field(visit, is_told):
    board = ["00000", "11111", "12222", "22333", "333.."]  # Only one of Ginger's is off the field.
    tab = visit("nekonoko-sheet", sheet_with_field(board, players=4))
    tab.add("Ginger", "red")
    tab.add("Sooty", "captured")
    assert tab.row() != []
    tab.add("Mocha", "captured")
    assert marked_counts(tab) == [["Sooty", "captured kitten"], ["Mocha", "captured kitten"]]
    is_told(
        tab,
        tab.find(".stepper.invalid button").last,
        en=re.compile("^The players cannot have captured 2 kittens in all"),
        ja=re.compile("子ねこ.*2"),
    )


def test_points_that_are_no_number(visit, is_told):
    tab = visit("nekonoko-sheet")
    tab.choose("The field", "Enter the points")
    tab.fill(tab.find("#points-0"), "3")
    tab.fill(tab.find("#points-1"), "1.5")
    is_told(tab, tab.find("#points-1"), en=re.compile("^Sooty: enter 0"), ja=re.compile("^クロ：0"))


def test_a_rule_that_is_no_number(visit, is_told):
    tab = visit("detective-sheet")
    tab.open_rules()
    tab.fill("Piles 2", "-1")
    is_told(tab, tab.find("#piles-1"), en=re.compile("^Piles: enter 0"), ja=re.compile("：0〜"))


def test_every_wrong_code_is_marked(visit):
    tab = visit("detective-sheet")
    tab.enter_round(1, "3456", "34", "3458", "3456", "3458", "3458")
    tab.enter_round(2, "3458", "3458", "3458", "3458", "9999", "3458")
    assert tab.typed(tab.find("input[aria-invalid=true]")) == ["3456", "34", "9999"]


def test_point_boxes_are_not_marked_before_anything_is_typed(visit):
    tab = visit("nekonoko-sheet")
    tab.add("Ginger", "red", "red")
    tab.choose("The field", "Enter the points")
    expect(tab.find(".invalid")).to_have_count(0)
    expect(tab.find(".results")).to_contain_text("points for the field have not been entered")
    assert tab.row() == [1, 0]


def test_every_fault_of_a_nekonoko_sheet_is_told_and_marked(visit):
    tab = visit("nekonoko-sheet")
    tab.add("Ginger", *["red"] * 5)
    tab.add("Sooty", *["blue"] * 5)
    expect(tab.find(".error-link")).to_have_text([re.compile("5 red"), re.compile("5 blue")])
    assert marked_counts(tab) == [["Ginger", "red flower"], ["Sooty", "blue flower"]]


def test_a_code_is_not_marked_while_it_is_being_typed(visit):
    tab = visit("detective-sheet")
    tab.enter_round(1, *["3458"] * 5, "3")
    expect(tab.find(".invalid")).to_have_count(0)
    assert tab.row() == [0, 0, 0]
    tab.key("Tab")
    expect(tab.codes(1).last).to_have_attribute("aria-invalid", "true")


def test_a_whole_wrong_code_is_marked_before_its_round_is_complete(visit):
    tab = visit("detective-sheet")
    tab.enter_round(1, *["3458"] * 6)
    tab.enter_round(2, "3456")
    assert tab.typed(tab.find(".invalid")) == ["3456"]
    expect(tab.status).to_contain_text("After round 1")
