"""The cat's walk, Detective's rounds, and the review of a game."""

import re

import pytest
import requests

from hanakado import nekonoko
from tests.clients.playground.tab import expect
from tests.clients.playground.tables import detective_table, nekonoko_table

pytestmark = pytest.mark.browsers


def test_a_move_shows_the_cats_walk(visit):
    tab = visit(stored=nekonoko_table())
    state = nekonoko.State.from_dict(tab.saved_game()["state"])
    farthest = max(state.legal_moves(), key=lambda move: getattr(move.dice, move.die) % 6)
    tab.tap(f".moves [data-move='{farthest.id}']")
    steps = getattr(farthest.dice, farthest.die)
    assert steps > 1
    expect(tab.find(".last-move .step")).to_have_text([str(step) for step in range(1, steps)])


def test_detectives_bonus_is_provisional_until_the_end_and_every_round_opens(visit):
    tab = visit("detective", detective_table(rounds=3))
    assert tab.row("Perfect bonus (provisional)") == [4, 0, 0]
    expect(tab.find(".sheets [data-seat='0']")).to_contain_text(f"{tab.row('Tokens')[0]}+4?")
    card = tab.saved_game("detective")["state"]["players"][0]["cards"][0]
    tab.tap(tab.find(".round summary").first)
    expect(tab.find(".round").first.get_by_text(card).first).to_be_visible()
    tab.answer("3458")
    assert tab.row("Perfect bonus") == [4, 0, 0]
    expect(tab.find(".sheets")).not_to_contain_text("+4?")
    expect(tab.find(".round")).to_have_count(4)


@pytest.fixture
def reviewed(visit, server):
    """A finished game's review on the page, the game, and the API's own review of it."""
    tab = visit(stored=nekonoko_table(plies=15))
    tab.tap(tab.moves)
    game = tab.saved_game()
    tab.press("Review the game")
    expect(tab.find(".chart")).to_be_visible()
    tab.settle()
    log = {"state": game["start"], "moves": game["moves"], "seed": 0}
    return tab, game, requests.post(f"{server.url}/v1/games/nekonoko/review", json=log).json()


def test_the_costliest_move_stands_beside_the_better_one(reviewed):
    tab, game, review = reviewed
    ply, worst = max(enumerate(review["turns"]), key=lambda turn: turn[1]["loss"])
    expect(tab.find(".costly button").first).to_contain_text(f"−{worst['loss']:.0%}")
    tab.tap(tab.find(".costly button").first)
    expect(tab.status).to_contain_text(f"Turn {ply + 1}:")
    expect(tab.find(".outlines .best")).to_have_attribute("data-move", str(worst["best"]["id"]))
    played = tab.find(".outlines > :not(.best)")
    expect(played).to_have_attribute("data-move", str(game["moves"][ply]["id"]))


def test_the_chart_and_the_ledger_are_the_reviews(reviewed):
    tab, _, review = reviewed
    for seat, player in enumerate(review["players"]):
        points = tab.find(f".chart .line.seat-{seat}").get_attribute("points").split()
        heights = [float(point.split(",")[1]) for point in points[2::2]]
        shares = [turn["after_move"][seat] for turn in review["turns"]]
        assert heights == pytest.approx([148 - 138 * share for share in shares])
        cells = tab.find(f".luck-table tbody td:nth-of-type({seat + 1})").all_inner_texts()
        start, dice, own, rivals, end = (int(cell[:-1].replace("−", "-")) for cell in cells)
        assert (dice, own) == (round(100 * player["luck"]), round(-100 * player["loss"]))
        assert start + dice + own + rivals == end


def test_a_game_goes_on_from_any_turn_and_the_finished_one_is_an_undo_away(reviewed):
    tab, game, _ = reviewed
    for _ in range(3):
        tab.press("Previous turn")
    tab.press("Next turn")
    tab.press("Play on from here")
    expect(tab.status).to_have_text("Ginger to move")
    tab.settle()
    assert tab.saved_game()["moves"] == game["moves"][:14]
    tab.press("Undo")
    assert tab.saved_game() == game


def test_only_what_the_engine_calls_a_mistake_is_called_one(reviewed):
    tab, _, review = reviewed
    worst = max(review["turns"], key=lambda turn: turn["loss"])
    for turn in review["turns"]:
        turn["margin"], turn["is_mistake"] = 0.01, turn is worst
    assert tab.find(".costly button").count() > 1
    tab.page.route("**/review", lambda route: route.fulfill(json=review))
    tab.tap(tab.find(".costly button").last)
    expect(tab.find(".comparison .move")).to_have_count(2)
    tab.reload()
    mistakes = tab.find(".costly button").filter(has_not_text="not a clear mistake")
    expect(mistakes).to_have_text([re.compile(f"−{worst['loss']:.0%} ±1%")])
    expect(tab.find(".comparison .move")).to_have_count(1)


def test_a_reload_stays_at_the_turn_that_was_shown(reviewed):
    tab, _, _ = reviewed
    for _ in range(3):
        tab.press("Previous turn")
    tab.reload()
    expect(tab.status).to_have_text("Turn 14: Sooty")
    tab.go_to("nekonoko")
    tab.press("Review the game")
    expect(tab.status).to_have_text("Turn 14: Sooty")
    tab.settle()
    tab.reload()
    expect(tab.status).to_have_text("Turn 14: Sooty")


def test_the_review_starts_with_ones_own_costliest_move_and_offers_a_bots_seat(visit):
    tab = visit(stored=nekonoko_table(plies=24, seats=("human", "gentle", "gentle", "gentle")))

    def blame_the_bots(route):
        review = route.fetch().json()
        for ply, turn in enumerate(review["turns"]):
            loss = (0.2 if ply % 4 else 0.05) + ply / 1000
            turn.update(loss=loss, margin=0.01, is_mistake=True)
        route.fulfill(json=review)

    tab.page.route("**/review", blame_the_bots)
    tab.press("Review the game")
    expect(tab.find(".costly button").first).to_contain_text("Turn 21: Ginger", timeout=30_000)
    expect(tab.page.get_by_text("A tie counts as half")).to_be_visible()
    tab.settle()
    tab.tap(tab.find(".costly button").filter(has_text="Turn 22: Sooty"))
    tab.press("Play on from here")
    assert tab.typed(tab.dialog.locator("select")) == ["2", "human", "2", "2"]
    tab.press("Start")
    expect(tab.status).to_have_text("Your turn, Sooty")


def test_a_double_lists_each_move_once(visit):
    seed = next(seed for seed in range(99) if len(set(nekonoko.new(2, seed=seed).dice)) == 1)
    tab = visit(stored=nekonoko_table(seed=seed))
    for _ in range(2):
        sentences = tab.find(".moves .move-text").all_inner_texts()
        assert len(set(sentences)) == len(sentences) == 2
        tab.press("Hint")
    expect(tab.find(".moves .best")).to_have_count(1)


def test_the_bots_that_have_answered_hold_their_piles_in_the_picture(visit):
    tab = visit("detective", detective_table())
    while "," not in tab.find("#answered").inner_text():
        tab.press("Touch the card")
    answered = tab.find("#answered").inner_text().removeprefix("Answered: ").split(", ")
    piles = tab.find(".desk [data-pile]").all_text_contents()
    assert [text.strip("0123456789 \n") for text in piles] == [*answered, ""]
    expect(tab.find(".desk [data-outline=felt]")).to_have_count(1)


def test_a_bot_that_was_first_by_lot_is_explained(visit):
    tab, causes = visit("detective", detective_table(players=5)), set()
    for _ in range(12):
        if tab.button("Play again").count():
            tab.press("Play again")
        for _ in range(2):
            tab.press("Touch the card")
        announced = len(re.findall("[B-E]", tab.find("#answered").inner_text()))
        tab.answer("3458")
        order = [each["player"] for each in tab.saved_game("detective")["state"]["answers"][-1]]
        causes.add(by_lot := order.index(0) > announced)
        expect(tab.page.get_by_text("came first by lot")).to_have_count(int(by_lot))
        if len(causes) == 2:
            break
    assert causes == {True, False}


@pytest.mark.parametrize(("screen", "bots"), [("nekonoko", "Sooty"), ("detective", "Rivals")])
def test_the_running_games_level_is_shown_whatever_the_next_will_have(visit, screen, bots):
    tab = visit(screen)
    tab.open_panel("setup")
    tab.select(bots, "Bot 1: beginner")
    expect(tab.find(".turn")).to_contain_text(f"In this game: {bots} (Bot 3: medium)")
