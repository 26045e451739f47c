"""Why a score is what it is, the review of a game, and links."""

import pytest
import requests

from hanakado import detective, nekonoko
from tests.clients.playground.tab import GAME_OVER, expect
from tests.clients.playground.tables import detective_table, nekonoko_table, totals

pytestmark = pytest.mark.browsers


def lines_of(tab, heading, seat):
    tab.tap(tab.find(f".score tr:has(th:text-is('{heading}')) button").nth(seat))
    return [" ".join(line.split()) for line in tab.find("#score-details li").all_inner_texts()]


def test_a_score_on_the_sheet_says_why(visit):
    tab = visit("nekonoko-sheet")
    tab.place(0, 1, 6, 24)
    tab.add("Ginger", "red", "red", "red", "blue", "yellow")
    assert lines_of(tab, "Same colour", 0) == ["3 red flowers +2"]
    assert lines_of(tab, "Field", 0) == ["3 kittens on the field +2"]
    expect(tab.find("#score-details .mini-field")).to_have_accessible_name(
        "row 1, column 1; row 1, column 2; row 2, column 2"
    )
    lit = "(all) => all.flatMap((square, cell) => (square.matches('.scoring') ? [cell] : []))"
    assert tab.find("#score-details .mini-field rect").evaluate_all(lit) == [0, 1, 6]
    assert len(lines_of(tab, "Total", 0)) == 3


@pytest.mark.parametrize(
    ("screen", "table"),
    [("nekonoko", nekonoko_table(plies=16)), ("detective", detective_table(rounds=3))],
    ids=["nekonoko", "detective"],
)
def test_the_lines_of_a_total_add_up_to_it(visit, screen, table):
    tab = visit(screen, table)
    lines = [lines_of(tab, "Total", seat) for seat in range(len(tab.row()))]
    assert [sum(int(line.rpartition("+")[2]) for line in each) for each in lines] == tab.row()
    assert any(tab.row())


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
    card = tab.saved_game("detective")["state"]["players"][0]["cards"][0]
    tab.tap(tab.find(".round summary").first)
    expect(tab.find(".round").first.get_by_text(card).first).to_be_visible()
    tab.answer("3458")
    assert tab.row("Perfect bonus") == [4, 0, 0]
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
    assert tab.share() == state.view(None).to_notation() != state.to_notation()
    tab.tap(tab.box("Include everyone’s secrets"))
    expect(tab.find("#link")).to_contain_text(state.to_notation())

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
