"""Leads a tab through every screen of the playground, and everything that opens over one."""

from tests.clients.playground.tables import (
    detective_table,
    example_sheet,
    link_to,
    nekonoko_log,
    nekonoko_table,
    stored,
)

FOUR = ("human", "human", "gentle", "strong")
LONG_NAME = "Wolfeschlegelsteinhausen"
# This works under a dialog too.
SWITCH_LANGUAGE = "document.querySelector('.site-header button').onclick()"


def every_screen(visit):
    """Yields a name and a tab that shows it, in both languages."""
    for name, tab in _screens(visit):
        for language in ("en", "ja"):
            yield f"{name}-{language}", tab
            tab.page.evaluate(SWITCH_LANGUAGE)
            tab.settle()
            if name.endswith("-help"):  # Its paragraphs are fetched when it opens.
                tab.key("Escape")
                tab.tap(".status-bar button")


def _screens(visit):
    tab = visit("nekonoko", nekonoko_table(plies=8, seats=FOUR))
    tab.press("Hint")
    tab.tap(tab.find(".score tr:last-child button").first)
    tab.open_rules()
    yield "nekonoko", tab
    tab.press("How to play")
    yield "nekonoko-help", tab

    tab = visit("nekonoko", nekonoko_table(plies=5, hidden_holdings=True))
    tab.press("Show Sooty’s holdings")
    tab.tap("#inspector summary")
    yield "nekonoko-hidden", tab
    tab.press("Share")
    yield "share", tab

    tab = visit("nekonoko", nekonoko_table(seed=3))  # in which four jumps reach the middle
    tab.tap_cell(2, 2)
    yield "which-move", tab

    tab = visit("nekonoko", nekonoko_table(plies=24, seats=FOUR))
    yield "nekonoko-over", tab
    tab.press("Review the game")
    tab.tap(tab.find(".costly button").first)
    yield "review", tab

    start, moves = nekonoko_log(3, plies=7)
    tab = visit(start.to_notation(moves))
    yield "cut-link", tab
    tab.press("Play on from here")
    yield "who-plays", tab
    tab.press("Start")
    tab.go_to(tab.share_and_close())
    yield "game-under-way", tab

    tab = visit(link_to(start.replay(moves[:4]).state, moves[4:]))
    yield "review-of-a-part", tab
    tab.go_to(link_to(start, moves, resigned=[{"seat": 0, "ply": 2}, {"seat": 2, "ply": 7}]))
    yield "resigned", tab

    tab = visit("nekonoko-sheet", example_sheet())
    tab.open_panel("names")
    tab.fill("Name for Ginger", LONG_NAME)
    tab.add("Sooty", "green")
    tab.choose("Flower to place", "green flower")
    tab.place(3)
    tab.open_panel("alternatives")
    yield "nekonoko-sheet-under-way", tab
    tab.complete()
    yield "nekonoko-sheet-guesses", tab

    tab = visit("nekonoko-sheet")
    tab.choose("Players", "4")
    tab.name_players("Christina", "Christine", "Sam", "Sam")
    tab.tap(tab.box("Also count the kittens set aside (×)"))
    tab.place(0, 1, 6)
    tab.add("Christina", "red", "red", "blue", "captured")
    tab.tap(tab.find(".score tr:last-child button").first)
    tab.open_rules()
    tab.tap("#inspector summary")
    yield "nekonoko-sheet", tab
    tab.add("Christine", *["red"] * 5)
    yield "nekonoko-sheet-wrong", tab
    tab.choose("The field", "Enter the points")
    yield "nekonoko-sheet-points", tab

    tab = visit("detective", detective_table(rounds=2, players=5))
    tab.press("Touch the card")
    tab.open_rules()
    yield "detective", tab
    tab.press("How to play")
    yield "detective-help", tab
    tab.press("Close")
    tab.go_to(tab.share())
    yield "detective-link", tab

    tab = visit("detective", detective_table(rounds=4))
    yield "detective-over", tab
    tab.press("Play again")
    yield "detective-new", tab
    tab.press("Undo")
    yield "earlier-game", tab

    tab = visit("detective-sheet")
    tab.choose("Players", "5")
    tab.enter_round(1, *["8888", "8853"] * 4, "8888", "8863")
    tab.open_panel("names")
    tab.fill("Name for Detective B", LONG_NAME)
    tab.fill("Name for Detective C", "Aki")
    yield "detective-sheet", tab
    tab.choose("The answers", "Number correct")
    yield "detective-sheet-counts", tab
    tab.tap(tab.group("Round 1").get_by_role("radio", name="1", exact=True))
    tab.choose("The answers", "Cards and guesses")
    tab.fill(tab.codes(1).nth(2), "8863")
    yield "detective-sheet-wrong", tab
    tab.cut_off()
    tab.fill(tab.codes(1).nth(2), "8853")
    yield "outage", tab

    tab = visit("nekonoko.damaged")
    yield "damaged-link", tab

    sheet = {"players": 2, "byPoints": False, "owners": {"0": 0}, "holdings": []}
    sheet["rules"] = {"majority_points": 4}
    two_sets = stored(nekonoko_table(majority_points=3), nekonoko_sheet=sheet)
    tab = visit("nekonoko-sheet", two_sets | {"hanakado.detective-game": "{"})
    yield "kept-aside", tab
