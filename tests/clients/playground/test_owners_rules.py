"""One set of rules for each game, of which the page shows what matters."""

import re

import pytest

from tests.clients.playground.tab import PHONE, expect, on
from tests.clients.playground.tables import detective_table, example_sheet, nekonoko_table

pytestmark = pytest.mark.browsers


def test_play_and_the_sheet_share_their_rules(visit):
    tab = visit("nekonoko-sheet", nekonoko_table())
    tab.open_rules()
    tab.fill("Lost-kitten points", "9")
    tab.go_to("nekonoko")
    tab.open_rules()
    expect(tab.box("Lost-kitten points")).to_have_value("9")
    expect(tab.page.get_by_text("keeps the rules that it began with")).to_be_visible()
    tab.choose("Players", "3")
    expect(tab.box("Lost-kitten points")).to_be_visible()
    tab.press("Start")
    assert tab.saved_game()["state"]["rules"]["lost_kitten_points"] == 9


def test_a_default_that_was_checked_against_the_box_is_no_longer_assumed(visit):
    tab = visit("nekonoko-sheet")
    tab.place(0, 1)
    assumptions = tab.find(".guessed")
    expect(assumptions).to_contain_text("“Field scoring” and “Majority points”")
    tab.open_rules()
    tab.tap(tab.box("Checked against my box", tab.group("Field scoring")))
    expect(tab.find(".results")).not_to_contain_text("Field scoring")
    expect(tab.find(".results")).to_contain_text("Majority points")
    tab.tap(tab.box("Checked against my box", tab.group("Majority points")))
    tab.reload()
    expect(assumptions).to_have_count(0)
    assert tab.row() == [2, 0]
    tab.go_to("nekonoko")
    tab.open_rules()
    expect(tab.group("Field scoring").locator(".tag")).to_have_text("Checked")


def test_a_check_is_of_a_value_and_not_of_its_option(visit):
    tab = visit("nekonoko-sheet")
    tab.open_rules()
    option = tab.group("Majority points")
    tab.fill("Majority points", "5")
    tab.tap(tab.box("Checked against my box", option))
    tab.fill("Majority points", "2")
    expect(option.locator(".tag")).to_have_text("Guessed")


def test_a_changed_rule_scores_and_is_not_assumed(visit):
    tab = visit("nekonoko-sheet", example_sheet())
    tab.open_rules()
    tab.select("Field scoring", "The most in each row and column")
    tab.fill("Majority points", "5")
    expect(tab.find("#option-board_scoring .tag")).to_have_text("Changed")
    expect(tab.find(".verdict")).to_contain_text("no guessed rule option went into this score")
    assert tab.row("Field") == [35, 35]


def test_only_the_options_that_matter_are_shown(visit):
    tab = visit("nekonoko-sheet")
    tab.open_rules()
    majority, group = tab.box("Majority points"), tab.box("Group points 1")
    assert (majority.count(), group.count()) == (1, 0)
    tab.select("Field scoring", "Every group")
    assert (majority.count(), group.count()) == (0, 1)
    expect(tab.box("Corner jumps")).to_have_count(0)
    tab.choose("The field", "Enter the points")
    expect(tab.box("Field scoring")).to_have_count(0)


def test_boxes_that_four_players_cannot_reach_do_not_block_their_score(visit):
    tab = visit("nekonoko-sheet")
    tab.add("Ginger", "red", "red")
    tab.open_rules()
    tab.select("Field scoring", "Every group")
    for box in ("Group points 7", "Group points 8"):
        tab.fill(box, "")
    assert tab.row() == []
    tab.choose("Players", "4")
    assert tab.row() == [1, 0, 0, 0]
    expect(tab.box("Group points 7")).to_have_count(0)


def test_a_first_game_waits_until_its_rule_is_mended_and_start_is_pressed(visit):
    tab = visit("detective-sheet")
    tab.open_rules()
    tab.fill("Perfect bonus", "")
    tab.go_to("detective")
    tab.box("Perfect bonus").press_sequentially("10", timeout=5000)
    tab.press("Start")
    assert tab.saved_game("detective")["state"]["rules"]["perfect_bonus"] == 10


def test_trying_start_again_never_falls_back_on_the_defaults(visit):
    tab = visit(stored=nekonoko_table(plies=3, lost_kitten_points=9))
    under_way = tab.saved_game()
    tab.open_rules()
    tab.cut_off()
    tab.press("Start")
    tab.fill("Majority points", "")
    tab.reconnect()
    tab.press("Try again")
    assert tab.saved_game() == under_way
    expect(tab.box("Majority points")).to_be_focused()


@on(PHONE)
def test_an_owner_sees_that_the_winner_depends_on_a_guess_and_adopts_a_reading(visit):
    tab = visit("nekonoko-sheet", example_sheet())
    verdict = tab.find(".verdict")
    expect(verdict).to_contain_text("Ginger wins as scored here, but Sooty wins if")
    tab.open_panel("alternatives")
    reading = "The most in each row and column"
    offered = tab.page.locator(".readings li", has_text=reading).locator("b").all_inner_texts()
    tab.press(f"Use this for “Field scoring”: {reading}")
    expect(tab.status).to_have_text("Sooty wins!")
    assert tab.row() == list(map(int, offered))
    expect(tab.button("Take that back")).to_be_in_viewport()
    expect(verdict).not_to_contain_text("Field scoring")

    tab.press("Take that back")
    tab.open_panel("alternatives")
    tab.press("Use this for “Field scoring”: The biggest group of all")
    expect(tab.status).to_have_text("Ginger wins!")
    expect(verdict).not_to_contain_text("Field scoring")


def test_piles_that_are_typed_in_another_order_can_be_checked(visit):
    tab = visit("detective-sheet")
    tab.choose("Players", "5")
    tab.enter_round(1, *["3458", "3333"] * 5)
    tab.open_rules()
    for pile in range(1, 6):
        tab.fill(f"Piles {pile}", str(pile))
    expect(tab.find(".results")).to_contain_text("Piles")
    tab.tap(tab.box("Checked against my box", tab.group("Piles")))
    expect(tab.find(".results")).not_to_contain_text("Piles")
    tab.go_to("detective")
    tab.open_rules()
    tab.choose("Players", "5")
    tab.press("Start")
    expect(tab.page.get_by_text("keeps the rules that it began with")).to_have_count(0)


def test_a_shared_win_can_be_checked(visit):
    tab = visit("nekonoko-sheet")
    tab.choose("The field", "Enter the points")
    for points in tab.find("[id^=points-]:is(input)").all():
        tab.fill(points, "2")
    tab.complete()
    tie = tab.find("#shared-win")
    expect(tie.locator(".tag")).to_have_text("Guessed")
    tab.tap(tab.box("Checked against my box", tie))
    tab.reload()
    expect(tie.locator(".tag")).to_have_text("Checked")
    for game, is_a_guess in (("nekonoko", False), ("detective", True)):
        tab.go_to(game)
        tab.press("How to play")
        guess = tab.dialog.get_by_text(re.compile("guess that.* equal totals share the win"))
        expect(guess).to_have_count(int(is_a_guess))


def test_restoring_the_defaults_resets_only_what_the_form_shows(visit):
    tab = visit()
    tab.open_rules()
    tab.choose("Players", "4")
    tab.select("Corner jumps", "Any corner")
    tab.fill("Variety points 5", "9")
    tab.go_to("nekonoko-sheet")
    tab.open_rules()
    tab.fill("Variety points 4", "8")
    tab.press("Restore the defaults")
    tab.go_to("nekonoko")
    tab.open_rules()
    expect(tab.box("Corner jumps")).to_have_value("any")
    assert tab.typed(tab.find("#option-variety_points .entries input"))[3:] == ["2", "9"]


def test_checking_one_rule_leaves_the_sentence_about_another(visit):
    tab = visit("detective-sheet")
    tab.choose("Players", "2")
    for number, right in enumerate([(1, 1), (1, 1), (4, 0), (0, 4)], 1):
        tab.enter_round(
            number, *[code for count in right for code in ("3333", "3" * count + "8" * (4 - count))]
        )
    verdict = tab.find(".verdict")
    expect(verdict).to_contain_text("“Ties for the bonus”")
    expect(verdict).to_contain_text("depends on a guessed rule")
    tab.open_rules()
    tab.tap(tab.box("Checked against my box", tab.group("Ties for the bonus")))
    expect(verdict).to_contain_text("depends on a guessed rule")
    expect(verdict).not_to_contain_text("Ties for the bonus")


def test_a_checked_default_is_no_guess_in_the_form_the_score_or_how_to_play(visit):
    tab = visit("detective", detective_table(rounds=1))
    tab.open_rules()
    expect(tab.group("Perfect bonus")).to_contain_text("It is a guess")
    expect(tab.find(".guessed")).to_contain_text("Piles")
    for option in ("Perfect bonus", "Piles"):
        tab.tap(tab.box("Checked against my box", tab.group(option)))
    expect(tab.group("Perfect bonus")).not_to_contain_text("guess")
    expect(tab.find(".guessed")).to_have_count(0)
    tab.press("How to play")
    expect(tab.dialog).to_contain_text("“Ties for the bonus”")
    expect(tab.dialog).not_to_contain_text("“Piles”")


def test_other_readings_have_names_and_a_list_of_numbers_can_be_adopted(visit):
    tab = visit("detective-sheet")
    tab.name_players("Aki")
    tab.enter_round(1, *["3458"] * 6)
    tab.open_panel("alternatives")
    reading = tab.find(".readings").first.locator("li").last
    assert reading.get_by_text("Aki").bounding_box()["width"] > 10
    piles = reading.locator("p").first.inner_text().split(", ")
    offered = [int(total) for total in reading.locator("b").all_inner_texts()]
    tab.tap(reading.get_by_role("button"))
    assert tab.row() == offered
    assert tab.typed(tab.find("#option-piles .entries input")) == piles
    expect(tab.find("#option-piles .tag")).to_have_text("Checked")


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
