"""Detective's score sheet: its rows, its two ways of entering an answer, and its rounds."""

import pytest

from tests.clients.playground.tab import expect

pytestmark = pytest.mark.browsers


ONLY_THE_FIRST_IS_RIGHT = ["3458", "3458", "3333", "4444", "5555", "8888"]


def players_of(tab, number):
    return tab.box("Player", tab.group(f"Round {number}"))


def test_choosing_a_player_corrects_the_name_and_moves_no_digit(visit):
    tab = visit("detective-sheet")
    tab.enter_round(1, *ONLY_THE_FIRST_IS_RIGHT)
    for place, seat in enumerate([2, 0, 1]):
        players_of(tab, 1).nth(place).select_option(index=seat)
        tab.settle()
    assert tab.typed(tab.codes(1)) == ONLY_THE_FIRST_IS_RIGHT
    assert [points > 0 for points in tab.row()] == [False, False, True]


def test_choosing_a_player_with_arrow_keys_is_the_same_as_picking_them(visit):
    tab = visit("detective-sheet")
    tab.enter_round(1, *ONLY_THE_FIRST_IS_RIGHT)
    players_of(tab, 1).first.focus()
    tab.key("ArrowDown")
    tab.key("ArrowDown")
    assert tab.typed(players_of(tab, 1)) == ["2", "1", "0"]
    tab.press("Undo")
    assert tab.typed(players_of(tab, 1)) == ["0", "1", "2"]
    assert tab.typed(tab.codes(1)) == ONLY_THE_FIRST_IS_RIGHT


def test_each_pick_of_a_player_swaps_two_rows(visit):
    tab = visit("detective-sheet")
    for name in ("C", "B"):
        tab.select(players_of(tab, 1).first, name)
    assert tab.typed(players_of(tab, 1)) == ["1", "2", "0"]


def test_a_corrected_count_holds_among_the_codes_too_and_is_marked_there(visit):
    tab = visit("detective-sheet")
    tab.enter_round(1, *ONLY_THE_FIRST_IS_RIGHT)
    by_codes = tab.row()
    tab.choose("The answers", "Number correct")
    tab.tap(tab.group("Round 1").get_by_role("radio", name="2"))
    corrected = tab.row()
    tab.choose("The answers", "Cards and guesses")
    assert tab.row() == corrected != by_codes
    expect(tab.group("Round 1")).to_contain_text("Scored as 2 correct")
    tab.press("Use the codes")
    assert tab.row() == by_codes


def test_a_count_in_the_wrong_round_can_be_removed(visit):
    tab = visit("detective-sheet")
    tab.choose("The answers", "Number correct")
    tab.tap(tab.group("Round 3").get_by_role("radio", name="2"))
    for radio in tab.group("Round 1").get_by_role("radio", name="1").all():
        tab.tap(radio)
    expect(tab.status).to_contain_text("No winner yet")
    assert tab.find(".answers [data-doubted]").count() == 3 + 2
    expect(tab.group("Round 2").locator(":checked[type=radio]")).to_have_count(0)
    tab.press("Clear this round", tab.group("Round 3"))
    assert tab.row() == [1, 1, 1]


def test_moving_a_row_up_takes_its_name_and_its_digits(visit):
    tab = visit("detective-sheet")
    tab.enter_round(1, *ONLY_THE_FIRST_IS_RIGHT)
    tab.press("Move the 2nd answer up", tab.group("Round 1"))
    assert tab.typed(tab.codes(1)) == ["3333", "4444", "3458", "3458", "5555", "8888"]
    assert tab.typed(players_of(tab, 1)) == ["1", "0", "2"]


@pytest.mark.parametrize("guess", ["885", ""])
def test_a_short_guess_stops_the_score_and_is_marked(visit, guess):
    tab = visit("detective-sheet")
    for number in (1, 2, 3):
        tab.enter_round(number, *ONLY_THE_FIRST_IS_RIGHT)
    tab.fill(tab.codes(2).nth(3), guess)
    tab.key("Tab")
    assert tab.row() == []
    expect(tab.codes(2).nth(3)).to_have_attribute("aria-invalid", "true")


def test_a_round_that_is_still_being_typed_is_said_not_to_count(visit):
    tab = visit("detective-sheet")
    tab.enter_round(1, *ONLY_THE_FIRST_IS_RIGHT)
    tab.enter_round(2, "3458")
    expect(tab.status).to_have_text("After round 1, Detective A is ahead")
    tab.press("Round 2 has 0 of its 3 answers, so it does not count yet.")
    expect(tab.codes(2).first).to_be_focused()


def test_switching_to_the_number_correct_keeps_the_score(visit):
    tab = visit("detective-sheet")
    tab.enter_round(1, *ONLY_THE_FIRST_IS_RIGHT)
    score = tab.row()
    tab.choose("The answers", "Number correct")
    assert tab.row() == score
    counts = tab.group("Round 1").locator("label:has(:checked)")
    assert counts.all_inner_texts() == ["4", "0", "0"]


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


def test_a_guess_with_a_digit_that_no_corner_has_is_scored_with_a_note(visit):
    tab = visit("detective-sheet")
    tab.choose("Players", "1")
    tab.enter_round(1, "3458", "3468")
    expect(tab.group("Round 1")).to_contain_text("No corner is 6 mm")
    expect(tab.find(".invalid")).to_have_count(0)
    assert tab.row() == [3]
    tab.enter_round(1, "3458", "3-4-5-５")
    expect(tab.group("Round 1")).not_to_contain_text("No corner")
