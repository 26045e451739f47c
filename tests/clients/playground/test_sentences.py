"""The page shows the engine's own sentences, with the players' names and in their language."""

import pytest

from hanakado import detective, nekonoko
from tests.clients.playground.tab import expect
from tests.clients.playground.tables import detective_table, example_sheet, nekonoko_table

pytestmark = pytest.mark.browsers

NAMES = {"en": ["Ginger", "Sooty"], "ja": ["トラ", "クロ"]}


def reasons(tab, heading, seat):
    tab.tap(tab.find(f".score tr:has(th:text-is('{heading}')) button").nth(seat))
    return tab.find("#score-details li p")


def test_moves_have_their_sentences_in_the_language_that_is_chosen(visit):
    tab = visit(stored=nekonoko_table(plies=2))
    tab.press("Hint")
    tab.tap(tab.moves)
    tab.press("Hint")
    game = tab.saved_game()
    start, state = (nekonoko.State.from_dict(game[key]) for key in ("start", "state"))
    for language, other_language in (("en", "日本語"), ("ja", "English")):
        wording = {"include": ["text"], "names": NAMES[language], "language": language}
        offered = list(dict.fromkeys(move.text for move in state.legal_moves(**wording)))
        played = [move.text for move in start.replay(game["moves"], **wording).moves]
        expect(tab.find(".moves .move-text")).to_have_text(offered)
        expect(tab.find(".recent li")).to_have_text(played[-2:])
        expect(tab.find(".moves .best")).to_contain_text("%")
        tab.press(other_language)


def test_a_score_names_the_rows_and_columns_that_it_counts(visit):
    tab = visit("nekonoko-sheet")
    tab.place(0, 1)
    tab.open_rules()
    tab.select("Field scoring", "The most in each row and column")
    expect(reasons(tab, "Field", 0)).to_contain_text("in row 1, column 1 and column 2.")
    lit = "(all) => all.flatMap((square, cell) => (square.matches('.scoring') ? [cell] : []))"
    assert tab.find("#score-details .mini-field rect").evaluate_all(lit) == [0, 1]
    expect(reasons(tab, "Field", 1)).to_contain_text("Sooty has no kittens on the field")


@pytest.mark.parametrize(
    ("game", "table", "names"),
    [
        (nekonoko, nekonoko_table(plies=16), NAMES["en"]),
        (detective, detective_table(rounds=3), [f"Detective {letter}" for letter in "ABC"]),
    ],
    ids=["nekonoko", "detective"],
)
def test_a_total_has_a_reason_for_every_part(visit, game, table, names):
    screen = game.FACTS.short_name
    tab = visit(screen, table)
    state = game.State.from_dict(tab.saved_game(screen)["state"])
    for seat, player in enumerate(state.score(include=["text"], names=names).players):
        expect(reasons(tab, "Total", seat)).to_have_text(list(player.text.values()))
        points = [f"+{points}" for points in player.parts.values()]
        expect(tab.find("#score-details li > b")).to_have_text(points)


def test_how_to_play_is_for_the_rules_of_this_game(visit):
    rules = {"variety_points": [0, 3, 5, 7, 11], "board_scoring": "each_run"}
    tab = visit(stored=nekonoko_table(**rules), locale="ja-JP")
    tab.press("あそびかた")
    paragraphs = nekonoko.explain(2, rules=rules, language="ja").how_to_play
    assert tab.dialog.locator("p").all_inner_texts()[:-1] == paragraphs


def test_the_options_have_the_engines_words(visit):
    words = nekonoko.explain().words
    tab = visit()
    tab.open_rules()
    option = tab.group(words["option.bare_cell"])
    for key in ("description.bare_cell", "option.bare_cell.set_aside", "source.secondary"):
        expect(option).to_contain_text(words[key])


def test_warnings_are_quiet_until_the_table_is_said_to_be_complete(visit):
    tab = visit("nekonoko-sheet")
    warnings = tab.find("#warnings")
    tab.place(0)
    tab.add("Ginger", "red", "red", "blue")
    expect(warnings).to_contain_text("The players have 3 flowers, but the field has only 1 kitten.")
    expect(warnings).to_have_class("note")
    tab.complete()
    expect(warnings).to_have_class("warning")
    assert tab.row() != []
    expect(visit("nekonoko-sheet", example_sheet()).find("#warnings")).to_have_count(0)


@pytest.mark.parametrize(
    ("sheet", "default"), [("nekonoko-sheet", "Sooty"), ("detective-sheet", "Detective B")]
)
def test_a_sheet_uses_typed_names_as_text_and_keeps_them_for_the_next_game(visit, sheet, default):
    name = "<b>Ben</b>"
    tab = visit(sheet)
    tab.open_panel("names")
    tab.fill(f"Name for {default}", name)
    for _ in range(2):
        if sheet == "nekonoko-sheet":
            tab.add(name, "red", "red")
        else:
            tab.enter_round(1, *["3458"] * 6)
        expect(reasons(tab, "Total", 1).first).to_contain_text(name)
        tab.press("Clear the sheet")
        tab.reload()


def test_friends_round_one_screen_keep_their_names_and_a_bot_has_none(visit):
    tab = visit(stored=nekonoko_table())
    tab.open_panel("setup")
    tab.fill("Name for Ginger", "Aki")
    tab.fill("Name for Sooty", "Ben")
    for _ in range(2):
        tab.open_panel("setup")
        tab.press("Start")
        tab.reload()
        expect(tab.status).to_have_text("Aki to move")
        expect(tab.moves.first).to_contain_text("Aki walks the cat")
    tab.open_panel("setup")
    tab.select("Sooty", "Bot 2: easy")
    tab.press("Start")
    expect(tab.find(".score thead th")).to_have_text(["Aki", "Sooty"])
