"""Nekonoko's score sheet: its field, its counters and its warnings."""

import re

import pytest

from hanakado import nekonoko
from tests.clients.playground.tab import GAME_OVER, expect
from tests.clients.playground.tables import (
    example_sheet,
    nekonoko_log,
    sheet_with_field,
    totals,
)

pytestmark = pytest.mark.browsers


def test_a_sheet_with_a_warning_has_no_winner_and_marks_where_to_look(visit):
    tab = visit("nekonoko-sheet", example_sheet())
    expect(tab.find(".score .won")).to_have_count(1)
    tab.place(0, 1, 2)  # This takes three kittens off.
    tab.complete()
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
    tab.complete()
    tab.reload()
    expect(tab.status).to_have_text(GAME_OVER)
    assert tab.row() == totals(nekonoko, state.to_dict())


def test_a_fourth_kitten_comes_back_with_its_cells_and_flowers(visit):
    tab = visit("nekonoko-sheet")
    tab.choose("Players", "4")
    tab.choose("Kitten to place", "Mocha")
    tab.place(0, 1)
    tab.add("Mocha", "red", "red")
    tab.choose("Players", "3")
    tab.choose("Players", "4")
    assert tab.row() == [0, 0, 0, 3]


def test_the_kittens_set_aside_show_up_a_forgotten_kitten(visit):
    tab = visit("nekonoko-sheet", example_sheet())
    tab.place(20)  # This takes one of Ginger's kittens off.
    tab.complete()
    expect(tab.status).to_have_text(GAME_OVER)
    tab.tap(tab.box("Also count the kittens set aside (×)"))
    tab.press("One more kitten set aside", tab.group("Sooty"))
    tab.complete()
    expect(tab.status).to_contain_text("No winner yet")
    expect(tab.find("#warnings")).to_contain_text("only 15 of the game’s 16 kittens")
    expect(tab.group("Ginger")).to_contain_text("6 of 8 kittens. That leaves 2 for the others")
    expect(tab.group("Sooty")).to_contain_text("7 of 8 kittens. That leaves 1 for the others")
    tab.place(20)
    tab.complete()
    tab.reload()
    expect(tab.status).to_have_text("Ginger wins!")


def test_the_kittens_set_aside_wait_while_the_field_is_entered_as_points(visit):
    tab = visit("nekonoko-sheet")
    tab.tap(tab.box("Also count the kittens set aside (×)"))
    tab.press("One more kitten set aside", tab.group("Sooty"))
    tab.choose("The field", "Enter the points")
    tab.fill(tab.find("#points-0"), "3")
    assert tab.row() == [3, 0]
    tab.choose("The field", "Tap in the kittens")
    expect(tab.group("Sooty")).to_contain_text("1 of 8 kittens")


def test_an_extra_kitten_marks_the_field(visit):
    tab = visit("nekonoko-sheet", example_sheet())
    tab.place(3)
    field = tab.find("#sheet-field")
    expect(field).to_have_class("invalid")
    expect(field).to_have_accessible_description(re.compile("With the kittens on the field"))


def test_a_warning_about_the_holdings_marks_the_field_too(visit):
    tab = visit("nekonoko-sheet")
    tab.choose("Players", "4")
    tab.place(0)
    expect(tab.find("#sheet-field")).to_have_accessible_description(re.compile("a kitten too many"))
