"""Links are made, opened and played on, and survive what chats and emails do to them."""

import re

import pytest

from hanakado import Error, detective, nekonoko
from hanakado_cli._game_log import read_game_log
from tests.clients.playground.tab import GAME_OVER, expect
from tests.clients.playground.tables import (
    detective_table,
    link_to,
    nekonoko_log,
    nekonoko_table,
    totals,
)

pytestmark = pytest.mark.browsers

FRIENDS = ("human", "human", "human")


def test_a_link_opens_beside_the_game_under_way(visit):
    sender = visit(stored=nekonoko_table(plies=6, seed=9))
    link = sender.share()
    sender.press("Copy the link")
    assert sender.page.evaluate("navigator.clipboard.readText()").endswith(f"/#{link}")

    tab = visit(stored=nekonoko_table(plies=2))
    tab.tap(tab.moves)
    own, storage = tab.position(), tab.storage()
    tab.go_to(link)
    assert tab.position()[:2] == sender.position()[:2] != own[:2]
    assert tab.storage() == storage
    tab.tap(tab.page.get_by_role("link", name="Back to my game"))
    expect(tab.moves).not_to_have_count(0)
    assert tab.position() == own


@pytest.mark.parametrize(
    ("game", "table"),
    [(nekonoko, nekonoko_table(plies=4, hidden_holdings=True)), (detective, detective_table(2))],
    ids=["nekonoko", "detective"],
)
def test_a_link_holds_secrets_only_when_asked(visit, game, table):
    screen = game.FACTS.short_name
    tab = visit(screen, table)
    state = game.State.from_dict(tab.saved_game(screen)["state"])
    assert tab.share() == link_to(state.view(None)) != link_to(state)
    tab.tap(tab.box("Include everyone’s secrets"))
    friend = visit(tab.find("#link").inner_text().partition("#")[2])
    friend.press("Play on from here")
    if game is nekonoko:
        friend.press("Start")
    assert game.State.from_dict(friend.saved_game(screen)["state"]) == state

    tab.go_to(state.view(None).to_notation())
    expect(tab.page.get_by_text("looked at but not played on")).to_be_visible()
    expect(tab.button("Play on from here")).to_have_count(0)


def test_a_finished_game_of_detective_opens_from_its_link(visit):
    sender = visit("detective", detective_table(rounds=3))
    sender.answer("3458")
    tab = visit(sender.share())
    expect(tab.status).to_have_text(GAME_OVER)
    assert tab.row() == totals(detective, sender.saved_game("detective")["state"])


WHOLE = nekonoko.new(2, seed=1).to_notation()


@pytest.mark.parametrize(
    "link", [WHOLE[:20], f"{WHOLE}x", "detective.1.x", "%E0%A4%A", "<img src=x>"]
)
def test_a_damaged_link_gets_a_plain_message(visit, link):
    tab = visit(link)
    expect(tab.status).to_have_text("This link is damaged or cut short. Ask for it again.")
    expect(tab.alert).to_have_count(0)
    expect(tab.page.get_by_role("link", name="Back to my game")).to_be_visible()


@pytest.mark.parametrize("punctuation", [".", ")", ").", "%E3%80%82", "%3E,"])
def test_a_link_opens_with_punctuation_after_it(visit, punctuation):
    start, moves = nekonoko_log(2, plies=16)
    tab = visit(start.to_notation(moves) + punctuation)
    expect(tab.status).to_have_text(GAME_OVER)
    tab.go_to(link_to(start, moves) + punctuation)
    expect(tab.status).to_have_text(GAME_OVER)


@pytest.mark.parametrize(
    ("screen", "table", "characters_a_move"),
    [("nekonoko", nekonoko_table(plies=16), 4), ("detective", detective_table(rounds=4), 5)],
    ids=["nekonoko", "detective"],
)
def test_a_released_link_that_is_cut_at_the_end_of_a_move_is_called_cut(
    visit, screen, table, characters_a_move
):
    link = visit(screen, table).share().partition("-")[2]
    tab = visit(link)
    warning = tab.page.get_by_text("cut short")
    expect(warning).to_have_count(0)
    tab.go_to(link[: -2 * characters_a_move])
    expect(warning).to_be_in_viewport()


def test_a_released_link_to_a_finished_game_of_detective_still_opens(visit):
    state = detective.State.from_dict(
        visit("detective", detective_table(rounds=4)).saved_game("detective")["state"]
    )
    expect(visit(state.to_notation()).status).to_have_text(GAME_OVER)


def test_sharing_again_leaves_out_the_query(visit, server):
    tab = visit()
    tab.page.goto(f"{server.url}/?utm_source=chat#{WHOLE}")
    tab.settle()
    tab.press("Share")
    expect(tab.find("#link")).to_have_text(f"{server.url}/#{len(WHOLE)}-{WHOLE}")


def test_playing_on_from_a_link_to_ones_own_game_keeps_its_seats(visit):
    tab = visit(stored=nekonoko_table(plies=3, seats=FRIENDS))
    tab.tap(tab.moves)
    game = tab.saved_game()
    tab.go_to(tab.share())
    tab.press("Play on from here")
    expect(tab.status).to_have_text("Sooty to move")
    assert tab.saved_game() == game


def test_playing_on_from_another_game_asks_who_plays(visit):
    link = visit(stored=nekonoko_table(plies=4, seats=FRIENDS)).share()
    tab = visit(link)
    tab.press("Play on from here")
    assert tab.typed(tab.dialog.locator("select")) == list(FRIENDS)
    tab.select("Patches", "Bot 1: beginner")
    tab.fill("Name for Sooty", "Ben")
    tab.press("Start")
    expect(tab.status).to_have_text("Ben to move")
    assert tab.saved_game()["seats"] == ["human", "human", 1]


def test_playing_on_from_an_earlier_turn_of_another_game_suggests_bots(visit):
    tab = visit(link_to(*nekonoko_log(2, plies=16)))
    tab.press("Previous turn")
    tab.press("Play on from here")
    assert tab.typed(tab.dialog.locator("select")) == ["3", "human"]


def test_every_cut_of_a_link_is_called_a_cut(visit):
    tab = visit(stored=nekonoko_table(plies=12, majority_points=10))
    link = tab.share()
    assert "~" in link
    for length in range(len(link) - 1, 0, -1):
        tab.go_to(link[:length])
        assert "cut short" in tab.status.inner_text(), link[:length]


def test_hanakado_review_reads_the_pages_link(visit):
    tab = visit(stored=nekonoko_table(plies=16))
    tab.press("Share")
    link = tab.find("#link").inner_text()
    assert read_game_log(link, None).moves == nekonoko_log(2, plies=16)[1]
    with pytest.raises(Error, match="cut short"):
        read_game_log(link[:-4], None)


def test_a_game_that_a_friend_sends_back_is_not_taken_for_ones_own(visit):
    tab = visit(stored=nekonoko_table())
    tab.open_panel("setup")
    tab.fill("Name for Ginger", "Aki")
    tab.press("Start")
    own = tab.saved_game()
    start = state = nekonoko.from_notation(re.sub(r"^\d+-", "", tab.share())).state
    moves = []
    while not state.finished:
        moves.append(state.legal_moves()[0])
        state = state.apply(moves[-1], seed=1)
    tab.go_to(start.to_notation(moves))
    expect(tab.find("main")).not_to_contain_text("Aki")
    for _ in range(2):
        tab.press("Previous turn")
    tab.press("Play on from here")
    expect(tab.dialog).to_contain_text("Who plays?")
    assert tab.saved_game() == own


def test_play_again_has_the_players_of_the_game_that_has_finished(visit):
    tab = visit(stored=nekonoko_table(plies=21, seats=FRIENDS))
    tab.go_to(WHOLE)
    tab.press("Play on from here")
    tab.press("Start")
    expect(tab.status).to_have_text("Ginger to move")
    tab.settle()
    tab.press("Undo")
    assert tab.typed(tab.find(".seat-row select")) == list(FRIENDS)
    tab.open_panel("setup")
    tab.choose("Players", "4")
    tab.press("Play again")
    assert tab.saved_game()["seats"] == list(FRIENDS)


def test_without_a_clipboard_the_link_is_selected_and_the_page_says_so(visit):
    tab = visit()
    tab.page.evaluate("delete Navigator.prototype.clipboard")
    link = tab.share()
    tab.press("Copy the link")
    expect(tab.dialog).to_contain_text("Copy it yourself")
    assert tab.page.evaluate("String(getSelection())").endswith(link)
