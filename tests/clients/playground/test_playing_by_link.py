"""Friends send a game of Nekonoko back and forth, and each move keeps its author."""

import pytest

from hanakado import nekonoko
from hanakado_cli._game_log import read_game_log
from tests.clients.playground.tab import GAME_OVER, expect
from tests.clients.playground.tables import link_to, nekonoko_log, nekonoko_table

pytestmark = pytest.mark.browsers


def state_after(plies, **rules):
    start, moves = nekonoko_log(2, plies, **rules)
    return start.replay(moves).state


def play_to_the_end(tab):
    while tab.moves.count():
        tab.tap(tab.moves)
    expect(tab.status).to_have_text(GAME_OVER)


def open_review(tab):
    tab.press("Review the game")
    expect(tab.find(".chart")).to_be_visible(timeout=30_000)
    tab.settle()


def test_a_reply_shows_the_friends_move_and_leaves_the_next_to_the_sender(visit):
    aki, ben = visit(stored=nekonoko_table()), visit()
    aki.open_panel("setup")
    aki.fill("Name for Ginger", "Aki")
    aki.fill("Name for Sooty", "Ben")
    aki.press("Start")
    aki.tap(aki.moves)
    ben.play_on(aki.share_and_close())
    assert ben.saved_game()["state"] == aki.saved_game()["state"]

    for sender, reader, mover, status in [
        (ben, aki, "Ben", "Aki to move"),
        (aki, ben, "Ginger", "Sooty to move"),
    ] * 2:
        sender.tap(sender.moves)
        reader.go_to(sender.share_and_close())
        expect(reader.status).to_have_text(f"Shared: {status}")
        expect(reader.find(".recent li").last).to_contain_text(f"{mover} ")
        expect(reader.find(".last-move > *")).not_to_have_count(0)
        expect(reader.find(".chart, .warning")).to_have_count(0)
        reader.press("Play on from here")
        expect(reader.status).to_have_text(status)
        for field in ("start", "moves", "state"):
            assert reader.saved_game()[field] == sender.saved_game()[field]


def test_a_game_that_came_by_link_is_reviewed_from_its_first_turn(visit):
    tab = visit()
    tab.play_on(visit(stored=nekonoko_table(plies=15)).share())
    play_to_the_end(tab)
    open_review(tab)
    expect(tab.find(".chart rect")).to_have_count(16)
    expect(tab.page.get_by_text("the review covers only")).to_have_count(0)


def test_the_review_of_a_game_that_began_at_a_position_says_so(visit):
    tab = visit()
    tab.play_on(link_to(state_after(15)))
    play_to_the_end(tab)
    open_review(tab)
    expect(tab.page.get_by_text("Only the moves from turn 16 on are known")).to_be_visible()
    expect(tab.find(".luck-table tbody th").first).to_have_text("Before turn 16")


def test_a_bots_moves_stay_the_bots_when_a_person_takes_its_seat(visit):
    tab = visit()
    tab.open_panel("setup")
    tab.fill("Name for Ginger", "Aki")
    tab.select("Sooty", "Bot 1: beginner")
    tab.press("Start")
    play_to_the_end(tab)
    open_review(tab)
    tab.press("Previous turn")
    tab.press("Play on from here")
    tab.press("Start", within=tab.dialog)
    expect(tab.status).to_have_text("Your turn, Aki")
    recent = tab.find(".recent li").all_inner_texts()
    assert [text.split()[0] for text in recent] == ["Sooty", "Aki"]

    play_to_the_end(tab)
    open_review(tab)
    expect(tab.find(".luck-table thead th")).to_have_text(["Aki", "Sooty"])
    for turn, name in ((13, "Aki"), (14, "Sooty"), (16, "Aki")):
        tab.fill("Turn", str(turn))
        expect(tab.status).to_have_text(f"Turn {turn}: {name}")
        expect(tab.find(".comparison .move-text").first).to_contain_text(f"{name} ")


def test_play_again_has_the_rules_of_the_game_that_has_finished(visit):
    tab = visit()
    tab.play_on(link_to(state_after(15, hidden_holdings=True, majority_points=5)))
    play_to_the_end(tab)
    rules = tab.saved_game()["state"]["rules"]
    tab.press("Play again")
    assert tab.saved_game()["state"]["rules"] == rules
    expect(tab.hidden_seats).to_have_count(2)


@pytest.mark.parametrize("is_a_reply", [True, False])
def test_a_later_game_can_be_brought_back_after_playing_on_from_a_link(visit, is_a_reply):
    tab, friend = visit(), visit(stored=nekonoko_table(plies=3 if is_a_reply else 8))
    tab.play_on(visit(stored=nekonoko_table(plies=3)).share())
    tab.open_panel("setup")
    tab.press("Start")
    tab.tap(tab.moves)
    against_a_bot = tab.saved_game()
    tab.press("Undo")
    tab.press("Undo")
    friend.tap(friend.moves)
    tab.go_to(friend.share())
    tab.press("Play on from here")
    if not is_a_reply:
        tab.press("Start", within=tab.dialog)
    tab.tap(tab.moves)
    with_a_friend = tab.saved_game()
    tab.press("Bring back what was undone")
    assert tab.saved_game() == against_a_bot
    tab.press("Undo")
    assert tab.saved_game() == with_a_friend


def test_share_waits_for_a_bots_move(visit):
    tab = visit()
    tab.page.route("**/suggest", lambda route: None)
    tab.moves.first.click()
    expect(tab.status).to_have_text("Sooty is thinking…")
    expect(tab.button("Share")).to_be_disabled()


def test_hanakado_review_reads_the_link_to_a_game_under_way(visit):
    link = visit(stored=nekonoko_table(plies=5)).share()
    assert read_game_log(link, None).moves == nekonoko_log(2, plies=5)[1]


@pytest.mark.parametrize(("plies", "roll"), [(3, "59"), (0, "11"), (16, "11")])
def test_a_roll_that_cannot_follow_is_a_damaged_link(visit, plies, roll):
    text = f"{nekonoko.State.to_notation(*nekonoko_log(2, plies))}~dice-{roll}"
    expect(visit(f"{len(text)}-{text}").status).to_contain_text("damaged")
