"""Whose names a game or a sheet shows, and how they are told apart."""

import pytest

from tests.clients.playground.tab import PHONE, expect, on
from tests.clients.playground.tables import example_sheet, nekonoko_table

pytestmark = pytest.mark.browsers


def typed_names(tab):
    return tab.typed(tab.find("input.name"))


def start_with(tab, *names):
    tab.open_panel("setup")
    for seat, name in enumerate(names):
        tab.fill(tab.find(f"#name-{seat}"), name)
    tab.press("Start")


def test_a_sheet_without_names_or_entries_shows_those_of_the_other_game(visit):
    tab = visit("nekonoko-sheet")
    tab.name_players("Aki", "Ben")
    tab.go_to("detective-sheet")
    assert typed_names(tab) == ["Aki", "Ben", ""]
    tab.enter_round(1, "3458")
    tab.go_to("nekonoko-sheet")
    tab.name_players("Chie")
    tab.go_to("detective-sheet")
    assert typed_names(tab) == ["Aki", "Ben", ""]


def test_a_sheet_with_entries_takes_no_names_from_the_other_game(visit):
    tab = visit("nekonoko-sheet", example_sheet())
    tab.go_to("detective-sheet")
    tab.name_players("Chie")
    tab.go_to("nekonoko-sheet")
    expect(tab.status).to_have_text("Ginger wins!")


def test_a_typing_error_that_was_undone_does_not_come_back(visit):
    tab = visit("nekonoko-sheet")
    tab.name_players("Aki", "Ben")
    tab.place(0)
    tab.name_players("Akk")
    tab.press("Undo")
    tab.press("Clear the sheet")
    assert typed_names(tab) == ["Aki", "Ben"]
    tab.go_to("detective-sheet")
    assert typed_names(tab) == ["Aki", "Ben", ""]


def test_clearing_a_sheet_keeps_a_player_who_joined_on_it(visit):
    tab = visit("nekonoko-sheet")
    tab.name_players("Aki", "Ben")
    tab.place(0)
    tab.go_to("detective-sheet")
    tab.name_players("Aki", "Ben", "Chie")
    tab.enter_round(1, "3458")
    tab.go_to("nekonoko-sheet")
    tab.name_players("Akiko")
    tab.go_to("detective-sheet")
    tab.press("Clear the sheet")
    assert typed_names(tab) == ["Aki", "Ben", "Chie"]


@pytest.mark.parametrize("names", [("Sam", "Sam"), ("Zoë", "Zoe\u0308")])
def test_equal_names_are_told_apart_as_in_the_engines_sentences(visit, names):
    tab = visit(stored=nekonoko_table())
    start_with(tab, *names)
    name = f"{names[0]} (player 1)"
    expect(tab.status).to_have_text(f"{name} to move")
    expect(tab.moves.first).to_contain_text(name)


def test_a_winner_with_a_namesake_is_told_apart(visit):
    tab = visit("nekonoko-sheet", example_sheet())
    tab.name_players("Ken", "Ken")
    expect(tab.status).to_have_text("Ken (player 1) wins!")


@on(PHONE)
@pytest.mark.parametrize("screen", ["nekonoko", "nekonoko-sheet"])
def test_with_large_text_each_long_name_stands_over_its_own_column(visit, screen):
    names = ("Christina", "Christine", "Maximiliane", "Bartholomew")
    tab = visit(screen, nekonoko_table(seats=("human",) * 4))
    if screen == "nekonoko":
        start_with(tab, *names)
    else:
        tab.choose("Players", "4")
        tab.name_players(*names)
        tab.place(0)
    tab.set_text_size(200)
    headings, totals = tab.find(".score thead th"), tab.find(".score tbody tr:last-child td")
    for heading, total in zip(headings.all(), totals.all(), strict=True):
        for edge in ("x", "width"):
            assert heading.bounding_box()[edge] == pytest.approx(total.bounding_box()[edge], abs=1)
    for name in names[:2]:
        assert headings.get_by_text(name).evaluate("(it) => it.scrollWidth <= it.clientWidth")


def test_enter_in_a_name_starts_the_game(visit):
    tab = visit()
    tab.open_panel("setup")
    tab.fill("Name for Ginger", "Aki")
    tab.box("Name for Ginger").dispatch_event("keydown", {"key": "Enter", "isComposing": True})
    tab.settle()
    expect(tab.status).to_have_text("Your turn, Ginger")
    tab.key("Enter")
    expect(tab.status).to_have_text("Your turn, Aki")
    assert tab.saved_game()["moves"] == []


def test_half_a_character_or_a_direction_override_in_a_name_is_dropped(visit):
    tab = visit("nekonoko-sheet", example_sheet())
    paste = r"(it) => { it.value = '\u202eAki\ud83d'; it.oninput({ target: it }); }"
    tab.find("#name-0").evaluate(paste)
    tab.settle()
    expect(tab.status).to_have_text("Aki wins!")
