"""What a browser has kept opens whole, and what cannot be read is not overwritten."""

import json
from itertools import chain
from pathlib import Path

import pytest

from tests.clients.playground.tab import expect
from tests.clients.playground.tables import example_sheet, nekonoko_table, stored

pytestmark = pytest.mark.slow

GOLDEN = Path(__file__).parents[2] / "golden"
FORMATS = FORMAT_1, FORMAT_2, FORMAT_3, FORMAT_4, FORMAT_5 = [
    json.loads((GOLDEN / version / "playground-storage.json").read_text("utf-8"))
    for version in ("v1", "v2", "v3", "v4", "v5")
]
# In this game of Detective, a bot has already answered in the open round.
MID_ROUND = json.loads((GOLDEN / "v3/playground-storage-mid-round.json").read_text("utf-8"))
SEAT_BY_OLD_KIND = {"human": "human", "gentle": 2, "strong": 5}


def in_english(tab):
    expect(tab.find("html")).to_have_attribute("lang", "ja")
    tab.press("English")
    return tab


@pytest.mark.parametrize("golden", FORMATS, ids=["1", "2", "3", "4", "5"])
def test_every_screen_of_a_golden_file_has_its_score(visit, golden):
    tab = in_english(visit(stored=golden["localStorage"]))
    for screen, totals in golden["totals"].items():
        tab.go_to(screen)
        assert tab.row() == totals, screen
        expect(tab.alert).to_have_count(0)


def test_format_1_keeps_its_games_whole(visit):
    released = json.loads(FORMAT_1["localStorage"]["hanakado"])["nekonoko"]["game"]
    tab = in_english(visit(stored=FORMAT_1["localStorage"]))
    tab.tap(tab.moves)
    game = tab.saved_game()
    assert game["seats"] == [SEAT_BY_OLD_KIND[kind] for kind in released["seats"]]
    assert game["seed"] == released["seed"]
    assert game["start"] == released["turns"][0]["before"]
    assert [move["id"] for move in game["moves"][:10]] == [
        turn["move"]["id"] for turn in released["turns"]
    ]
    tab.press("Undo")
    assert tab.saved_game()["state"] == released["state"]

    tab.go_to("detective")
    expect(tab.button("Answer 5 _ 8 _")).to_be_visible()
    tab.answer("3533")
    expect(tab.status).to_contain_text("Round 4")
    assert tab.storage()["hanakado"] == FORMAT_1["localStorage"]["hanakado"]


def test_format_1_keeps_its_turns_for_undo(visit):
    released = json.loads(FORMAT_1["localStorage"]["hanakado"])["nekonoko"]["game"]
    tab = in_english(visit(stored=FORMAT_1["localStorage"]))
    for turn in reversed(released["turns"]):
        if released["seats"][turn["move"]["player"]] == "human":
            tab.press("Undo")
            assert tab.saved_game()["state"] == turn["before"]
    expect(tab.button("Undo")).to_be_disabled()


def test_format_1_keeps_what_its_sheets_did_not_show(visit):
    tab = in_english(visit("nekonoko-sheet", FORMAT_1["localStorage"]))
    tab.choose("Players", "4")
    expect(tab.button("row 5, column 5: Mocha")).to_be_visible()
    tab.choose("The field", "Enter the points")
    expect(tab.find("#points-1")).to_have_value("7")
    tab.go_to("detective-sheet")
    assert tab.typed(tab.codes(2))[0] == "44"


def test_format_1_keeps_both_its_sets_of_rules(visit):
    tab = in_english(visit(stored=FORMAT_1["localStorage"]))
    tab.open_rules()
    expect(tab.box("Corner jumps")).to_have_value("any")
    expect(tab.box("Group points 3")).to_have_value("9")
    tab.press("Switch to the other set")
    expect(tab.box("Lost-kitten points")).to_have_value("3")
    tab.press("Switch to the other set")
    expect(tab.box("Group points 3")).to_have_value("9")

    tab.go_to("detective")
    tab.open_rules()
    assert tab.typed(tab.find("#option-piles .entries input")) == ["7", "2"]


def test_format_2_keeps_its_history_and_what_was_checked(visit):
    tab = in_english(visit("nekonoko-sheet", FORMAT_2["localStorage"]))
    tab.open_rules()
    expect(tab.find("#option-board_scoring .tag")).to_have_text("Checked")
    tab.press("Redo")
    assert tab.row() != FORMAT_2["totals"]["nekonoko-sheet"]
    tab.press("Undo")
    assert tab.row() == FORMAT_2["totals"]["nekonoko-sheet"]


def test_format_2_keeps_its_seats_in_the_game_its_history_and_the_set_up(visit):
    tab = in_english(visit(stored=FORMAT_2["localStorage"]))
    tab.press("Undo")
    assert tab.saved_game()["seats"] == ["human", "human", 5]
    assert tab.typed(tab.find(".seat-row select")) == ["human", "human", "5"]


def test_format_3_keeps_its_names_and_levels(visit):
    tab = in_english(visit(stored=FORMAT_3["localStorage"]))
    assert tab.typed(tab.find(".seat-row :is(input, select)")) == ["あき", "human", "1"]
    expect(tab.button("Bring back what was undone")).to_be_visible()
    for screen in ("nekonoko", "nekonoko-sheet", "detective-sheet"):
        tab.go_to(screen)
        expect(tab.find(".score thead th").first).to_contain_text("あき")


@pytest.mark.parametrize("golden", [FORMAT_2, FORMAT_3, MID_ROUND], ids=["2", "3", "3-mid-round"])
def test_a_game_of_detective_keeps_its_cards_its_answers_and_its_undo(visit, golden):
    released = json.loads(golden["localStorage"]["hanakado.detective-game"])
    tab = in_english(visit("detective", golden["localStorage"]))
    digits = " ".join(digit or "_" for digit in released["now"]["draft"]["digits"])
    expect(tab.button(f"Answer {digits}")).to_be_visible()

    for number, value in enumerate([released["now"], *reversed(released["past"])]):
        if number > 0:
            tab.press("Undo")
        before = value["game"]["state"]
        readings = tab.find(".reading").all_inner_texts()
        tab.reload()
        assert tab.find(".reading").all_inner_texts() == readings
        tab.answer("8888")
        after = tab.saved_game("detective")["state"]
        assert (after["players"], after["rules"]) == (before["players"], before["rules"])
        given, kept = (list(chain(*state["answers"])) for state in (before, after))
        assert kept[: len(given)] == given
        assert after["round"] == before["round"] + 1
        tab.press("Undo")
    expect(tab.button("Undo")).to_be_disabled()


def test_format_4_keeps_its_touches_its_level_and_its_flowers(visit):
    tab = in_english(visit("detective", FORMAT_4["localStorage"]))
    expect(tab.page.get_by_text("3 touches")).to_be_visible()
    expect(tab.box("Rivals")).to_have_value("2")
    tab.go_to("nekonoko-sheet")
    expect(tab.button("row 5, column 5: green flower")).to_be_visible()


def test_a_sheet_of_format_4_keeps_its_winner_and_its_history(visit):
    tab = visit("nekonoko-sheet", example_sheet())
    tab.name_players("Aki")
    key = "hanakado.nekonoko-sheet"
    record = json.loads(tab.storage()[key]) | {"format": 4}
    for sheet in (record["now"], *record["past"]):
        del sheet["isComplete"], sheet["countsSetAside"]
        for holdings in sheet["holdings"]:
            del holdings["setAside"]
    tab = visit("nekonoko-sheet", {key: json.dumps(record)})
    expect(tab.status).to_have_text("Aki wins!")
    tab.press("Undo")
    expect(tab.status).to_have_text("Ginger wins!")


def test_format_5_keeps_its_complete_table_and_the_authors_of_its_moves(visit):
    tab = in_english(visit("nekonoko-sheet", FORMAT_5["localStorage"]))
    expect(tab.status).to_have_text("あき wins!")
    expect(tab.group("Ben").get_by_label("kitten set aside", exact=True)).to_have_text("1")
    tab.go_to("nekonoko")
    expect(tab.status).to_have_text("Your turn, あき")
    expect(tab.find(".recent li").first).to_contain_text("Sooty")


UNREADABLE = {
    "corrupt": {"hanakado": "{not json"},
    "unknown": {"hanakado": '{"format": 0, "nekonoko": {"players": 4}}'},
    "misshapen": stored(nekonoko={"players": "many", "rules": None, "game": []}),
    "corrupt record": {"hanakado.nekonoko-game": "{not json"},
    "misshapen record": {"hanakado.nekonoko-game": '{"format": 2, "now": {"game": {}}}'},
    "later format": {"hanakado.nekonoko-game": '{"format": 6, "now": {"game": null}}'},
}


@pytest.mark.parametrize("storage", UNREADABLE.values(), ids=UNREADABLE)
def test_what_cannot_be_read_is_kept_aside_and_can_be_downloaded(visit, storage):
    [text] = storage.values()
    tab = visit(stored=storage)
    tab.tap(tab.moves)
    assert text in tab.storage().values()
    expect(tab.alert).to_contain_text("kept aside")
    with tab.page.expect_download() as download:
        tab.page.get_by_role("link", name="Download it").click()
    assert list(json.loads(download.value.path().read_text()).values()) == [text]
    tab.reload()
    expect(tab.alert).to_have_count(0)
    assert text in tab.storage().values()


def test_a_game_that_the_server_refuses_goes_aside_only_when_asked(visit):
    tab = visit(stored=nekonoko_table())
    tab.tap(tab.moves)
    key = "hanakado.nekonoko-game"
    spoiled = tab.storage()[key].replace('"kittens":7', '"kittens":3')
    tab = visit(stored={key: spoiled})
    expect(tab.alert).to_contain_text("cannot be opened")
    assert tab.storage()[key] == spoiled
    tab.press("Keep it aside and start anew")
    expect(tab.status).to_have_text("Your turn, Ginger")
    assert spoiled in tab.storage().values()


def test_a_browser_that_does_not_save_is_told_of_and_still_scores(visit):
    tab = visit("nekonoko-sheet")
    tab.page.evaluate("() => { Storage.prototype.setItem = () => { throw new DOMException(); }; }")
    tab.add("Ginger", "red", "red")
    expect(tab.alert).to_contain_text("not saving")
    assert tab.row() == [1, 0]


def test_the_browser_is_asked_to_keep_the_storage_once_it_has_an_owners_rules(visit):
    tab = visit("nekonoko-sheet")
    tab.page.evaluate(
        "() => { window.asked = 0; navigator.storage.persist = async () => ++asked; }"
    )
    tab.place(0)
    assert tab.page.evaluate("asked") == 0
    tab.open_rules()
    for points in ("9", "8"):
        tab.fill("Lost-kitten points", points)
    assert tab.page.evaluate("asked") == 1
