"""Uses the playground as a person would: in Chromium, against a real server."""

import json
import re
import shlex
import shutil

import pytest
import requests

sync_api = pytest.importorskip("playwright.sync_api", reason="playwright is not installed")
expect = sync_api.expect

CHROMIUM = shutil.which("chromium")
if CHROMIUM is None:
    pytest.skip("chromium is not on PATH", allow_module_level=True)

DESKTOP, PHONE = {"width": 1280, "height": 800}, {"width": 360, "height": 740}
both_widths = pytest.mark.parametrize("viewport", [DESKTOP, PHONE], ids=["desktop", "phone"])
GAME_OVER = re.compile("wins!|share the win!")


class Playground:
    """A page whose every step waits until the server and the bots have answered."""

    def __init__(self, page):
        self.page = page
        self.errors = []
        self.status = page.locator(".status")
        self.moves = page.locator(".moves button")
        self.alert = page.get_by_role("alert")
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))

    def settle(self):
        self.page.wait_for_selector("main[aria-busy=false]", state="attached")

    def reload(self):
        self.page.reload()
        self.settle()

    def click(self, selector):
        self.page.locator(selector).last.click()
        self.settle()

    def press(self, name, within=None):
        (within or self.page).get_by_role("button", name=name, exact=True).click()
        self.settle()

    def choose(self, group, choice):
        switch = self.page.get_by_role("radiogroup", name=group, exact=True)
        switch.get_by_role("radio", name=choice, exact=True).click()
        self.settle()

    def key(self, key):
        self.page.keyboard.press(key)
        self.settle()

    def group(self, name):
        return self.page.get_by_role("group", name=name, exact=True)

    def row(self, heading):
        cells = self.page.locator(f".score tr:has(th:text-is('{heading}')) td")
        return [int(text) for text in cells.all_inner_texts()]

    def position(self):
        stage = self.page.locator(".stage > svg")
        return stage.get_attribute("aria-label"), stage.text_content(), self.moves.all_inner_texts()

    def saved(self, screen):
        return json.loads(self.page.evaluate("localStorage.hanakado"))[screen]

    def answer(self, code):
        for corner, digit in zip(
            ("Top right", "Bottom right", "Bottom left", "Top left"), code, strict=True
        ):
            self.choose(corner, digit)
        self.press(f"Answer {' '.join(code)}")

    def take_errors(self):
        errors, self.errors = self.errors, []
        return errors


@pytest.fixture(scope="module")
def browser():
    with sync_api.sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM)


@pytest.fixture
def viewport():
    return DESKTOP


@pytest.fixture
def visit(browser, server, viewport):
    """Opens a screen. Any test fails on a console error, a foreign request or a sideways scroll."""
    opened, urls = [], []

    def open_screen(screen="nekonoko", *, stored=None, locale="en-GB"):
        storage = [{"name": "hanakado", "value": stored}] if stored else []
        context = browser.new_context(
            viewport=viewport,
            locale=locale,
            reduced_motion="reduce",  # under which the bots do not pause
            permissions=["clipboard-read", "clipboard-write"],
            storage_state={"origins": [{"origin": server.url, "localStorage": storage}]},
        )
        context.on("request", lambda request: urls.append(request.url))
        ui = Playground(context.new_page())
        opened.append(ui)
        ui.page.goto(f"{server.url}/#{screen}")
        ui.settle()
        return ui

    yield open_screen
    for ui in opened:
        width = ui.page.evaluate("document.documentElement.scrollWidth")
        ui.page.context.close()
        assert ui.errors == []
        assert width <= viewport["width"]
    assert all(url.startswith(f"{server.url}/") for url in urls)


def totals(server, game, state):
    score = requests.post(f"{server.url}/v1/games/{game}/score", json={"state": state}).json()
    return [player["total"] for player in score["players"]]


@both_widths
def test_a_whole_game_of_nekonoko(visit, server):
    ui = visit()
    for _ in range(8):
        expect(ui.status).to_have_text("Your turn, Ginger")
        ui.click(".mark use")
    expect(ui.status).to_have_text(GAME_OVER)
    state = ui.saved("nekonoko")["game"]["state"]
    assert state["finished"]
    assert ui.row("Total") == totals(server, "nekonoko", state)


@both_widths
def test_a_whole_game_of_detective(visit, server):
    ui = visit("detective")
    expect(ui.page.get_by_text("An adaptation")).to_be_visible()
    cards = ui.saved("detective")["game"]["state"]["players"][0]["cards"]
    for number, card in enumerate(cards[:4], 1):
        expect(ui.status).to_contain_text(f"Round {number}")
        ui.press("Touch the card")
        assert ui.page.locator("[data-outline]").count() == (number <= 2)
        assert ui.page.locator(".felt").count() == (number > 2)
        ui.answer(card)
    expect(ui.status).to_have_text(GAME_OVER)
    state = ui.saved("detective")["game"]["state"]
    assert ui.row("Total") == totals(server, "four-corner-detective", state)
    assert ui.row("Tokens")[0] >= 4 * 2  # perfect in every round, in a place that lots may decide


def test_more_touches_mean_a_later_place(visit):
    ui = visit("detective")
    for _ in range(6):
        ui.press("Touch the card")
    ui.answer("3458")
    assert ui.saved("detective")["game"]["state"]["answers"][0][-1]["player"] == 0


@both_widths
def test_the_makers_five_point_example(visit):
    ui = visit("nekonoko-sheet")
    for color in ("red", "red", "red", "blue", "yellow", "yellow", "green"):
        ui.press(f"One more {color} flower", within=ui.group("Ginger"))
    assert (ui.row("Same colour"), ui.row("Variety")) == ([3, 0], [2, 0])
    assert ui.row("Total") == [5, 0]
    expect(ui.status).to_have_text("Ginger wins!")
    ui.reload()
    assert ui.row("Total") == [5, 0]


def test_assumed_rules_are_marked_until_they_are_changed(visit):
    ui = visit("nekonoko-sheet")
    ui.press("row 1, column 1: empty")
    ui.press("row 1, column 2: empty")
    assumptions = ui.page.get_by_text("rules that this project chose")
    expect(assumptions).to_contain_text("Field scoring")
    assert ui.row("Field") == [2, 0]

    ui.click("#rules summary")
    tag = ui.page.locator("[data-option=board_scoring] .tag")
    expect(tag).to_have_text("assumed")
    ui.page.get_by_label("Field scoring").select_option("line_majority")
    ui.page.get_by_label("Majority points").fill("5")
    ui.settle()
    expect(tag).to_have_text("changed")
    expect(assumptions).to_have_count(0)
    assert ui.row("Field") == [15, 0]


def test_field_points_can_be_read_off_the_real_card(visit):
    ui = visit("nekonoko-sheet")
    ui.choose("The field", "Enter the points")
    ui.page.get_by_role("spinbutton", name="Sooty").fill("7")
    ui.settle()
    assert ui.row("Total") == [0, 7]


@both_widths
def test_a_detective_sheet_passes_tokens_on(visit):
    ui = visit("detective-sheet")
    first_round = ui.group("Round 1")
    first_round.get_by_label("Player").first.select_option(label="Detective C")
    codes = ["3458", "3333", "８８３３", "8-8-3-3", "5543", "5546"]
    for box, code in zip(first_round.get_by_role("textbox").all(), codes, strict=True):
        box.fill(code)
    ui.settle()
    assert ui.row("Tokens") == [2, 6, 1]

    ui.choose("The answers", "Number correct")
    ui.choose("Players", "1")
    first_round.get_by_role("radio", name="3").click()
    ui.settle()
    assert ui.row("Tokens") == [3]


def test_a_refused_sheet_says_why_and_its_curl_is_quoted(visit, server):
    ui = visit("detective-sheet")
    ui.choose("Players", "1")
    awkward = "<b>'$HOME'"
    card = ui.group("Round 1").get_by_label("Card")
    card.fill(awkward)
    ui.group("Round 1").get_by_label("Guess").fill("3458")
    ui.settle()
    expect(ui.status).to_have_text("This cannot be scored yet")
    expect(card).to_have_attribute("aria-invalid", "true")
    assert ["422" in error for error in ui.take_errors()] == [True]

    ui.click("#inspector summary")
    ui.press("Copy as curl")
    expect(ui.page.get_by_role("button", name="Copied")).to_be_visible()
    copied = ui.page.evaluate("navigator.clipboard.readText()")
    program, url, *_, body = shlex.split(copied.replace("\\\n", ""))
    assert (program, url) == ("curl", f"{server.url}/v1/games/four-corner-detective/score-sheet")
    assert json.loads(body)["rounds"][0][0]["card"] == awkward
    assert requests.post(url, data=body).json() == json.loads(ui.page.inner_text("#answer"))
    expect(ui.page.locator("#inspector b, .refusal b")).to_have_count(0)


def test_hint_undo_and_reload(visit):
    ui = visit()
    start = ui.position()
    ui.press("Hint")
    expect(ui.page.locator(".mark.best")).to_have_count(1)
    expect(ui.page.locator(".moves .best")).to_contain_text("%")
    ui.click(".moves .best")
    later = ui.position()
    assert later != start
    ui.reload()
    assert ui.position() == later
    ui.press("Undo")
    assert ui.position() == start


def test_undo_cancels_a_bot_that_is_thinking(visit):
    ui = visit()
    start = ui.position()
    ui.page.route("**/suggest", lambda route: None)  # never answered
    ui.moves.first.click()
    expect(ui.status).to_have_text("Sooty is thinking…")
    ui.press("Undo")
    assert ui.position() == start
    expect(ui.alert).to_have_count(0)


def test_hot_seat_keeps_hidden_holdings_hidden(visit):
    ui = visit()
    ui.click("#setup > summary")
    ui.page.get_by_role("combobox", name="Sooty").select_option("human")
    ui.click("#rules > summary")
    ui.page.get_by_label("Hidden holdings").select_option(label="Yes")
    ui.press("Start")
    ui.click(".moves button")
    expect(ui.status).to_have_text("Sooty to move")
    expect(ui.page.locator(".score")).to_have_count(0)
    hidden = ui.page.locator("[data-seat]", has_text="?")
    expect(hidden).to_have_count(2)
    ui.press("Show my holdings")
    expect(hidden).to_have_attribute("data-seat", "0")
    ui.click(".moves button")
    expect(hidden).to_have_count(2)


def test_a_game_by_keyboard_alone(visit):
    ui = visit()
    for _ in range(7):  # past the four screens, the docs and the language
        ui.key("Tab")
    for _ in range(8):
        expect(ui.moves.first).to_be_focused()
        ui.key("Enter")
    expect(ui.page.get_by_role("button", name="Play again")).to_be_focused()


def test_a_field_by_keyboard(visit):
    ui = visit("nekonoko-sheet")
    ui.page.locator(".lawn button").first.focus()
    for key in ("ArrowDown", "ArrowRight", "Space"):
        ui.key(key)
    expect(ui.page.locator(":focus")).to_have_accessible_name("row 2, column 2: Ginger")


@both_widths
def test_japanese_follows_the_browser_and_a_choice_is_kept(visit):
    ui = visit(locale="ja-JP")
    expect(ui.page.locator("html")).to_have_attribute("lang", "ja")
    expect(ui.status).to_have_text("あなた（トラ）の番です")
    ui.press("English")
    ui.reload()
    expect(ui.status).to_have_text("Your turn, Ginger")


def test_both_languages_have_every_word_and_every_option(visit, server):
    load = "async (name) => (await import(`./playground/${name}.js`)).default"
    ui = visit()
    english, japanese = (ui.page.evaluate(load, name) for name in ("en", "ja"))

    def shape(words):
        if isinstance(words, dict):
            return {key: shape(value) for key, value in words.items() if key != "descriptions"}
        return len(words) if isinstance(words, list) else None

    assert shape(japanese) == shape(english)
    games = requests.get(f"{server.url}/v1/games").json()["games"]
    options = {name for game in games for name in game["rules"]}
    assert set(english["options"]) == set(japanese["descriptions"]) == options


@pytest.mark.parametrize(
    "stored",
    [
        "{not json",
        '{"format": 0, "nekonoko": {"players": 4}}',
        '{"format": 1, "nekonoko": {"players": "many", "rules": null, "game": []}}',
        '{"format": 1, "nekonoko": {"game": {"seats": [], "state": {"rules": {}, "to_move": []}}}}',
    ],
    ids=["corrupt", "outdated", "misshapen", "refused"],
)
def test_useless_storage_gives_a_fresh_game(visit, stored):
    ui = visit(stored=stored)
    expect(ui.status).to_have_text("Your turn, Ginger")
    expect(ui.page.locator("[data-seat]")).to_have_count(2)
    assert all("422" in error for error in ui.take_errors())


@pytest.mark.parametrize(
    ("fail", "message"),
    [
        (lambda route: route.abort(), "cannot be reached"),
        (lambda route: route.fulfill(status=503, json={"detail": "<i>busy"}), "(503).<i>busy"),
    ],
    ids=["unreachable", "refusing"],
)
def test_a_failed_move_is_explained_and_can_be_tried_again(visit, fail, message):
    ui = visit()
    ui.page.route("**/apply", fail)
    ui.click(".moves button")
    expect(ui.alert).to_contain_text(message)
    ui.page.unroute("**/apply")
    ui.press("Try again")
    expect(ui.alert).to_have_count(0)
    assert ui.saved("nekonoko")["game"]["state"]["ply"] == 2
    assert ["Failed to load" in error for error in ui.take_errors()] == [True]
