"""Whole games and sheets, by mouse and by keyboard, in both languages."""

import json

import pytest
import requests

from hanakado import LEVELS, Referee, detective, nekonoko
from tests.clients.playground.tab import DESKTOP, GAME_OVER, PHONE, expect, on
from tests.clients.playground.tables import nekonoko_table, totals

pytestmark = pytest.mark.slow


@on(DESKTOP, PHONE)
def test_a_whole_game_of_nekonoko(visit):
    tab = visit()
    for _ in range(8):
        expect(tab.status).to_have_text("Your turn, Ginger")
        tab.tap(".tap-target.cat")
        if tab.dialog.is_visible():
            tab.tap(tab.dialog.locator(".moves button"))
    expect(tab.status).to_have_text(GAME_OVER)
    state = tab.saved_game()["state"]
    assert state["finished"]
    assert tab.row() == totals(nekonoko, state)


@on(DESKTOP, PHONE)
def test_a_whole_game_of_detective(visit):
    tab = visit("detective")
    expect(tab.page.get_by_text("An adaptation")).to_be_visible()
    cards = tab.saved_game("detective")["state"]["players"][0]["cards"]
    for number, card in enumerate(cards[:4], 1):
        expect(tab.status).to_contain_text(f"Round {number}")
        tab.press("Touch the card")
        assert tab.find(".desk [data-outline=felt]").count() == 1
        tab.answer(card)
    expect(tab.status).to_have_text(GAME_OVER)
    assert tab.row() == totals(detective, tab.saved_game("detective")["state"])
    assert tab.row("Tokens")[0] >= 4 * 2  # perfect in every round, in whatever place


def test_a_turn_of_nekonoko_is_one_call(visit):
    tab = visit(stored=nekonoko_table())
    calls = []
    tab.page.on("request", lambda request: calls.append(request.url.rpartition("/")[2]))
    tab.tap(tab.moves)
    assert calls == ["apply"]


def test_the_referee_runs_the_race_against_bots_of_the_chosen_level(visit):
    tab = visit("detective")
    tab.open_panel("setup")
    assert tab.typed(tab.box("Rivals").locator("option")) == list(map(str, LEVELS))
    tab.select("Rivals", "Bot 1: beginner")
    with tab.page.expect_request("**/referee/start") as start:
        tab.press("Start")
    assert start.value.post_data_json["seats"] == [{}, {"level": 1}, {"level": 1}]
    while tab.find("#answered").inner_text().count(",") == 0:
        tab.press("Touch the card")
    record = tab.saved_game("detective")["record"]
    feeling = Referee.from_dict(record).show().seats[0].feeling
    tab.reload()
    shown = [float(text.removeprefix("≈")) for text in tab.find(".reading").all_inner_texts()]
    assert shown == pytest.approx(feeling.readings, abs=0.051)
    tab.answer("3458")
    assert tab.saved_game("detective")["state"]["answers"][0][-1]["player"] == 0
    tab.press("Undo")
    assert tab.saved_game("detective")["record"] == record


@on(DESKTOP, PHONE)
def test_the_makers_five_point_example(visit):
    tab = visit("nekonoko-sheet")
    tab.add("Ginger", "red", "red", "red", "blue", "yellow", "yellow", "green")
    assert (tab.row("Same colour"), tab.row("Variety"), tab.row()) == ([3, 0], [2, 0], [5, 0])
    tab.reload()
    assert tab.row() == [5, 0]


def test_field_points_can_be_read_off_the_real_card(visit):
    tab = visit("nekonoko-sheet")
    tab.choose("The field", "Enter the points")
    tab.fill(tab.find("#points-0"), "0")
    tab.fill(tab.find("#points-1"), "７")
    assert tab.row() == [0, 7]


@on(DESKTOP, PHONE)
def test_a_detective_sheet_passes_tokens_on(visit):
    tab = visit("detective-sheet")
    tab.select(tab.box("Player", tab.group("Round 1")).first, "C")
    tab.enter_round(1, "3458", "3333", "８８３３", "8-8-3-3", "5543", "5546")
    assert tab.row("Tokens") == [2, 6, 1]

    tab.choose("The answers", "Number correct")
    tab.choose("Players", "1")
    tab.tap(tab.group("Round 1").get_by_role("radio", name="2"))
    assert tab.row("Tokens") == [2]


def test_what_was_typed_stays_text_and_its_curl_is_quoted(visit, server):
    tab = visit("detective-sheet")
    tab.choose("Players", "1")
    awkward = "<i>'$HOME'"
    tab.enter_round(1, awkward, "3458")
    tab.tap("#inspector summary")
    tab.press("score-sheet")
    program, url, *_, body = tab.copy_as_curl()
    assert (program, url) == ("curl", f"{server.url}/v1/games/four-corner-detective/score-sheet")
    assert json.loads(body)["rounds"][0][0]["card"] == awkward
    assert requests.post(url, data=body).json() == json.loads(tab.page.inner_text("#response"))
    expect(tab.find("#page i")).to_have_count(0)


def test_hint_undo_and_reload(visit):
    tab = visit()
    start = tab.position()
    tab.press("Hint")
    expect(tab.find(".outlines .best")).to_contain_text("%")
    expect(tab.find(".moves .best")).to_contain_text("%")
    tab.tap(".moves .best")
    later = tab.position()
    assert later != start
    tab.reload()
    assert tab.position() == later
    tab.press("Undo")
    assert tab.position() == start


def test_undo_cancels_a_bot_that_is_thinking(visit):
    tab = visit()
    start = tab.position()
    tab.page.route("**/suggest", lambda route: None)  # never answered
    tab.moves.first.click()
    expect(tab.status).to_have_text("Sooty is thinking…")
    tab.press("Undo")
    assert tab.position() == start
    expect(tab.alert).to_have_count(0)


def test_a_game_by_keyboard_alone(visit):
    tab = visit()
    for _ in range(12):  # past the menu, How to play and the toolbar
        tab.key("Tab")
    for _ in range(8):
        expect(tab.moves.first).to_be_focused()
        tab.key("Enter")
    expect(tab.status).to_have_text(GAME_OVER)
    tab.key("Tab")
    expect(tab.button("Review the game")).to_be_focused()


def test_a_field_by_keyboard(visit):
    tab = visit("nekonoko-sheet")
    tab.find("#sheet-field button").first.focus()
    for key in ("ArrowDown", "ArrowRight", "Space"):
        tab.key(key)
    expect(tab.find(":focus")).to_have_accessible_name("row 2, column 2: Ginger")


@on(DESKTOP, PHONE)
def test_japanese_follows_the_browser_and_a_choice_is_kept(visit):
    tab = visit(locale="ja-JP")
    expect(tab.find("html")).to_have_attribute("lang", "ja")
    expect(tab.status).to_have_text("あなた（トラ）の番です")
    tab.press("English")
    tab.reload()
    expect(tab.status).to_have_text("Your turn, Ginger")


def test_both_languages_have_every_text(visit):
    load = "async (name) => (await import(`./playground/locales/${name}.js`)).default"
    tab = visit()
    english, japanese = (tab.page.evaluate(load, name) for name in ("en", "ja"))

    def shape(words):
        if isinstance(words, dict):
            return {key: shape(value) for key, value in words.items()}
        return len(words) if isinstance(words, list) else None

    assert shape(japanese) == shape(english)


def test_every_level_is_offered_and_plays_as_the_engine_does(visit):
    tab = visit()
    tab.open_panel("setup")
    levels = nekonoko.FACTS.limits["level"]
    offered = tab.typed(tab.box("Sooty").locator("option"))
    assert offered == ["human", *map(str, range(levels.low, levels.high + 1))]
    tab.select("Sooty", "Bot 1: beginner")
    tab.press("Start")
    for _ in range(4):
        tab.tap(tab.moves)
    game = tab.saved_game()
    state = nekonoko.State.from_dict(game["start"])
    for move in game["moves"]:
        if state.to_move == [1]:
            assert move["id"] == state.suggest(level=1, seed=game["seed"]).move.id
        state = state.apply(move, seed=game["seed"])
