"""A server that is slow, overloaded or out of reach costs no entry, and the page says so."""

import pytest

from tests.clients.playground.tab import API, expect
from tests.clients.playground.tables import detective_table, example_sheet, nekonoko_table

pytestmark = pytest.mark.browsers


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


def test_a_score_stays_when_the_language_changes_in_an_outage(visit):
    tab = visit("nekonoko-sheet", example_sheet())
    tab.cut_off()
    tab.press("日本語")
    assert tab.row("合計") == [7, 6]
