"""The playground in one tab of Chromium, used as a person would use it."""

import json
import re
import shlex
from contextlib import contextmanager

import pytest

from tests.chromium import playwright

expect = playwright().expect

GAME_OVER = re.compile("wins!|share the win!")
CORNERS = ("Top right", "Bottom right", "Bottom left", "Top left")
API = "**/v1/**"

# Or a quick machine's next step could be taken for the second half of a double tap.
SKIP_HALF_A_SECOND = """{
  const now = performance.now.bind(performance);
  void (performance.now = () => now() + 500);
}"""
FREEZE_TIME = """{
  window.runningNow = performance.now.bind(performance);
  const frozen = performance.now();
  void (performance.now = () => frozen);
}"""


def screen(width, height):
    return {"width": width, "height": height}


DESKTOP, PHONE, SMALL_PHONE = screen(1280, 800), screen(390, 720), screen(320, 640)
LANDSCAPE, SMALL_LANDSCAPE = screen(844, 340), screen(667, 331)


def on(*viewports):
    return pytest.mark.parametrize("viewport", viewports, ids=[v["width"] for v in viewports])


class Tab:
    """Each step waits until the server and the bots have answered."""

    def __init__(self, page):
        self.page = page
        self.status = page.locator(".status")
        self.moves = page.locator(".moves > button")
        self.alert = page.get_by_role("alert")
        self.dialog = page.get_by_role("dialog")
        self.hidden_seats = page.locator(".picture-area [data-seat]", has_text="?")

    def settle(self):
        self._wait_until_idle()
        self.page.evaluate(SKIP_HALF_A_SECOND)

    def _wait_until_idle(self):
        is_idle = "() => !!document.querySelector('[aria-busy=false]')"
        self.page.wait_for_function(is_idle, polling=5)

    def go_to(self, fragment):
        arrive = """(to) => location.hash === to || new Promise((arrived) => {
            addEventListener("hashchange", () => arrived(), {once: true});
            location.hash = to;
        })"""
        self.page.evaluate(arrive, f"#{fragment}")
        self.settle()

    def reload(self):
        self.page.reload()
        self.settle()

    def another_tab(self, fragment):
        tab = Tab(self.page.context.new_page())
        tab.page.goto(f"{self.page.url.partition('#')[0]}#{fragment}")
        tab.settle()
        return tab

    def cut_off(self, calls=API):
        self.page.context.route(calls, lambda route: route.abort())

    def reconnect(self):
        self.page.context.unroute_all()

    @contextmanager
    def stalled(self):
        """The server answers only after the block, so the steps in it must not wait."""
        held, is_stalled = [], True
        self.page.route(API, lambda route: held.append(route) if is_stalled else route.continue_())
        yield
        is_stalled = False
        for route in held:
            route.continue_()
        self.settle()
        self.page.unroute(API)

    def set_text_size(self, percent):
        """Does what the browser's own setting for the size of text does."""
        sizes = {"standard": 16 * percent // 100, "fixed": 13 * percent // 100}
        devtools = self.page.context.new_cdp_session(self.page)
        devtools.send("Page.setFontSizes", {"fontSizes": sizes})

    def stop_the_clock(self):
        """So that a second tap is a quick one, however slow the machine."""
        self.page.clock.install(time=0)
        self.reload()
        self.page.clock.pause_at(3600)

    # Finding

    def find(self, selector):
        return self.page.locator(selector)

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def group(self, name):
        return self.page.get_by_role("group", name=name, exact=True)

    def radio(self, switch, choice):
        group = self.page.get_by_role("radiogroup", name=switch, exact=True)
        return group.get_by_role("radio", name=choice, exact=True)

    def box(self, label, within=None):
        return (within or self.page).get_by_label(label, exact=True).and_(self.find("input,select"))

    # Doing

    def tap(self, target):
        (self.find(target) if isinstance(target, str) else target).last.click()
        self.settle()

    def scroll(self, control, height):
        """Scrolls the page until the control is this many pixels below the top of the screen."""
        control.evaluate("(it, y) => scrollBy(0, it.getBoundingClientRect().y - y)", height)

    def double_tap(self, control, across=0.5):
        """Taps one point twice, at this fraction of the control's width.

        The page reacts to the first tap in full, but it sees no time pass before the second.
        """
        control.scroll_into_view_if_needed()
        box = control.bounding_box()
        self.page.evaluate(FREEZE_TIME)
        for _ in range(2):
            self.page.mouse.click(box["x"] + box["width"] * across, box["y"] + box["height"] / 2)
            self._wait_until_idle()
        self.page.evaluate("void (performance.now = window.runningNow)")
        self.settle()

    def tap_cell(self, row, column):
        box = self.find(f"[data-cell='{row},{column}']").bounding_box()
        self.page.mouse.click(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        self.settle()

    def press(self, name, within=None):
        self.tap(self.button(name, within))

    def key(self, key):
        self.page.keyboard.press(key)
        self.settle()

    def choose(self, switch, choice):
        self.tap(self.radio(switch, choice))

    def fill(self, box, text):
        (self.box(box) if isinstance(box, str) else box).fill(text)
        self.settle()

    def select(self, box, label):
        (self.box(box) if isinstance(box, str) else box).select_option(label=label)
        self.settle()

    def open_rules(self):
        for summary in self.find(":is(#setup, #rules) > summary").all():
            if not summary.evaluate("(summary) => summary.parentElement.open"):
                summary.click()

    def open_panel(self, panel_id):
        if not self.find(f"#{panel_id}").evaluate("(panel) => panel.open"):
            self.tap(f"#{panel_id} > summary")

    def add(self, kitten, *things):
        for thing in things:
            name = "captured kitten" if thing == "captured" else f"{thing} flower"
            self.press(f"One more {name}", within=self.group(kitten))

    def place(self, *cells):
        for cell in cells:
            self.tap(self.find("#sheet-field button").nth(cell))

    def complete(self):
        self.press("Done: show the winner")

    def name_players(self, *names):
        self.open_panel("names")
        for seat, name in enumerate(names):
            self.fill(self.find(f"#name-{seat}"), name)

    def enter_round(self, number, *codes):
        for box, code in zip(self.codes(number).all(), codes, strict=False):
            self.fill(box, code)

    def choose_digits(self, code):
        for corner, digit in zip(CORNERS, code, strict=True):
            self.choose(corner, digit)

    def answer(self, code):
        self.choose_digits(code)
        self.press(f"Answer {' '.join(code)}")

    def share(self):
        """The fragment of the link."""
        self.press("Share")
        return self.find("#link").inner_text().partition("#")[2]

    def share_and_close(self):
        link = self.share()
        self.press("Close")
        return link

    def play_on(self, link):
        """Opens a link to a game that is not this tab's own, and takes the suggested seats."""
        self.go_to(link)
        self.press("Play on from here")
        self.press("Start", within=self.dialog)

    def copy_as_curl(self):
        """The words of the command."""
        self.press("Copy as curl")
        expect(self.button("Copied")).to_be_visible()
        return shlex.split(self.page.evaluate("navigator.clipboard.readText()").replace("\\\n", ""))

    # Reading

    def codes(self, number):
        return self.group(f"Round {number}").get_by_role("textbox")

    def typed(self, boxes):
        return boxes.evaluate_all("(boxes) => boxes.map((box) => box.value)")

    def row(self, heading="Total"):
        cells = self.find(f".score tr:has(th:text-is('{heading}')) td")
        return [int(text) for text in cells.all_inner_texts()]

    def position(self):
        stage = self.find(".picture-area > svg")
        seats = stage.locator("[data-seat]").all_text_contents()
        return stage.get_attribute("aria-label"), seats, self.moves.all_inner_texts()

    def own_guesses(self):
        """What the person has answered in the stored game of Detective, round by round."""
        rounds = self.saved_game("detective")["state"]["answers"]
        return [each["guess"] for answers in rounds for each in answers if each["player"] == 0]

    def storage(self):
        return self.page.evaluate("({...localStorage})")

    def saved_game(self, game="nekonoko"):
        storage = self.storage()
        if record := storage.get(f"hanakado.{game}-game"):
            return json.loads(record)["now"]["game"]
        return json.loads(storage["hanakado"])[game]["game"]  # This is as the test stored it.
