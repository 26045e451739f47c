"""What the page shows is true of what was entered, and it tells no secret unasked."""

import re

import pytest

from hanakado import nekonoko
from tests.clients.playground.tab import API, GAME_OVER, expect
from tests.clients.playground.tables import (
    detective_table,
    example_sheet,
    nekonoko_log,
    nekonoko_table,
    sheet_with_field,
    totals,
)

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
    assert tab.find(".answers [data-doubted]").count() == 3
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
    expect(tab.status).to_have_text("The score after round 1")
    expect(tab.page.get_by_text("Round 2 is not complete")).to_be_visible()


def test_switching_to_the_number_correct_keeps_the_score(visit):
    tab = visit("detective-sheet")
    tab.enter_round(1, *ONLY_THE_FIRST_IS_RIGHT)
    score = tab.row()
    tab.choose("The answers", "Number correct")
    assert tab.row() == score
    counts = tab.group("Round 1").locator("label:has(:checked)")
    assert counts.all_inner_texts() == ["4", "0", "0"]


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


def test_hidden_holdings_show_only_while_their_owner_asks(visit):
    tab = visit(stored=nekonoko_table(plies=4, hidden_holdings=True))
    expect(tab.hidden_seats).to_have_count(2)
    expect(tab.find(".score")).to_have_count(0)
    tab.press("Show Ginger’s holdings")
    expect(tab.hidden_seats).to_have_attribute("data-seat", "1")
    tab.tap(tab.moves)
    expect(tab.hidden_seats).to_have_count(2)
    expect(tab.find("#toggle-holdings")).to_have_text("Show Sooty’s holdings")
    tab.press("Undo")
    expect(tab.hidden_seats).to_have_count(2)


def test_hidden_holdings_can_be_hidden_again(visit):
    tab = visit(stored=nekonoko_table(plies=4, hidden_holdings=True))
    tab.press("Show Ginger’s holdings")
    tab.press("Hide Ginger’s holdings")
    expect(tab.hidden_seats).to_have_count(2)


@pytest.mark.parametrize(
    ("screen", "table", "secret"),
    [
        ("nekonoko", nekonoko_table(plies=4, hidden_holdings=True), '"captured"'),
        ("detective", detective_table(), '"cards"'),
    ],
    ids=["nekonoko", "detective"],
)
def test_the_last_request_tells_secrets_only_when_asked(visit, screen, table, secret):
    tab = visit(screen, table)
    tab.tap("#inspector summary")
    expect(tab.find("#inspector")).not_to_contain_text(secret)
    tab.press("Show them anyway")
    expect(tab.find("#inspector")).to_contain_text(secret)
    tab.tap(tab.moves.or_(tab.button("Touch the card")))
    expect(tab.find("#inspector")).not_to_contain_text(secret)


def test_the_last_request_keeps_the_cards_of_a_game_that_was_undone(visit):
    tab = visit("detective", detective_table(rounds=4))
    tab.press("Play again")
    tab.press("Undo")
    tab.tap("#inspector summary")
    expect(tab.button("Show them anyway")).to_be_visible()


def test_a_hung_server_shows_after_a_second_and_takes_the_old_winner_away(visit):
    tab, held = visit("nekonoko-sheet"), []
    tab.add("Ginger", "red", "red")
    tab.stop_the_clock()
    tab.page.route("**/score-sheet", lambda route: held.append(route))
    with tab.page.expect_request("**/score-sheet"):
        tab.button("One more captured kitten", tab.group("Sooty")).click()
    tab.page.clock.run_for(1100)
    sign = tab.page.get_by_text("Waiting for the server")
    expect(sign).to_be_visible()
    assert tab.row() == []
    held.pop().continue_()
    expect(tab.find(".score tbody tr:last-child td")).to_have_text(["1", "2"])
    expect(sign).to_have_count(0)


def test_an_overloaded_server_is_waited_out(visit):
    tab = visit(stored=nekonoko_table())
    refusal = {"status": 503, "headers": {"Retry-After": "1"}, "json": {"code": "overloaded"}}
    tab.page.route("**/apply", lambda route: route.fulfill(**refusal), times=2)
    tab.tap(tab.moves)
    expect(tab.alert).to_have_count(0)
    expect(tab.status).to_have_text("Sooty to move")


def test_trying_an_answer_again_sends_what_is_on_the_screen(visit):
    tab = visit("detective", detective_table())
    tab.cut_off()
    tab.answer("3458")
    tab.choose_digits("8888")
    tab.reconnect()
    tab.press("Try again")
    assert tab.own_guesses() == ["8888"]


def test_a_digit_that_is_changed_while_the_server_stalls_is_the_one_that_counts(visit):
    tab = visit("detective", detective_table())
    tab.choose_digits("8535")
    with tab.stalled():
        tab.button("Answer 8 5 3 5").click()
        tab.radio("Top right", "4").click()
        expect(tab.button("Answer 4 5 3 5")).to_be_visible()
    assert tab.own_guesses() == ["4535"]


def test_a_game_starts_as_the_form_stands_when_a_stalled_server_answers(visit):
    tab = visit()
    tab.open_rules()
    with tab.stalled():
        tab.button("Start").click()
        tab.radio("Players", "3").click()
        tab.box("Lost-kitten points").fill("9")
    state = tab.saved_game()["state"]
    assert (len(state["players"]), state["rules"]["lost_kitten_points"]) == (3, 9)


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


def test_a_sheet_with_a_warning_has_no_winner_and_marks_where_to_look(visit):
    tab = visit("nekonoko-sheet", example_sheet())
    expect(tab.find(".score .won")).to_have_count(1)
    tab.place(0, 1, 2)  # This takes three kittens off.
    expect(tab.status).to_contain_text("No winner yet")
    expect(tab.find(".won")).to_have_count(0)
    expect(tab.find(".results")).not_to_contain_text("wins")
    expect(tab.find("[data-doubted]")).to_have_id("sheet-field")
    expect(tab.find("#sheet-field")).to_have_accessible_description(re.compile("kitten is missing"))
    tab.tap("#warnings button")
    expect(tab.find("#sheet-field :focus")).to_be_in_viewport()


def test_the_flowers_that_are_left_show_up_a_forgotten_flower(visit):
    start, moves = nekonoko_log(2, plies=16)
    state = start.replay(moves).state
    end = state.to_dict()
    holdings = [
        {"flowers": each["flowers"], "captured": each["captured"]} for each in end["players"]
    ]
    color = next(color for color, count in holdings[0]["flowers"].items() if count)
    holdings[0]["flowers"][color] -= 1
    kittens = [re.sub("[A-Z]", ".", row) for row in end["board"]]
    tab = visit("nekonoko-sheet", sheet_with_field(kittens, 2, holdings))
    expect(tab.status).to_have_text(GAME_OVER)
    for flower in nekonoko.FACTS.words["color"]:
        tab.choose("Flower to place", f"{flower} flower")
        tab.place(
            *(at for at, cell in enumerate("".join(end["board"])) if cell == flower[0].upper())
        )
    expect(tab.find("#warnings")).to_contain_text(f"The {color} flowers")
    tab.add("Ginger", color)
    tab.reload()
    expect(tab.status).to_have_text(GAME_OVER)
    assert tab.row() == totals(nekonoko, state.to_dict())


def test_each_screen_has_a_title_of_its_own(visit):
    tab, titles = visit(), set()
    for screen in ("nekonoko", "nekonoko-sheet", "detective", "detective-sheet", "nekonoko1-cut"):
        tab.go_to(screen)
        titles.add(tab.page.title())
    assert len(titles) == 5


def test_a_bot_is_not_said_to_think_during_an_outage(visit):
    tab = visit()
    tab.cut_off("**/suggest")
    tab.tap(tab.moves)
    expect(tab.status).to_contain_text("cannot go on without the server")


@pytest.mark.parametrize("status", [200, 511])
@pytest.mark.parametrize("screen", ["nekonoko", "detective"])
def test_a_networks_login_page_is_an_outage(visit, screen, status):
    tab = visit(screen)
    page = {"status": status, "content_type": "text/html", "body": "<h1>Log in to the Wi-Fi</h1>"}
    tab.page.route(API, lambda route: route.fulfill(**page))
    tab.reload()
    expect(tab.alert).to_contain_text("The server cannot be reached.")
