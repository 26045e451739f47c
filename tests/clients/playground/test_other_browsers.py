"""Games and sheets in Debian's Firefox and WebKitGTK, which only WebDriver can drive."""

import json
import os
import shutil
import subprocess
from contextlib import contextmanager
from pathlib import Path

import pytest

from hanakado import detective, nekonoko
from tests.clients.playground.tab import SKIP_HALF_A_SECOND
from tests.clients.playground.tables import totals
from tests.servers import wait_until

pytestmark = pytest.mark.browsers


def program(name):
    return shutil.which(name) or pytest.fail(f"{name} is not on PATH")


@contextmanager
def firefox():
    from selenium import webdriver

    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    from selenium import webdriver

    options = webdriver.WebKitGTKOptions()
    options.binary_location = str(max(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
    options.add_argument("--automation")
    # It has no headless mode.
    with subprocess.Popen([program("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE) as screen:
        try:
            env = os.environ | {"DISPLAY": f":{int(screen.stdout.readline())}"}
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=env)
            with webdriver.WebKitGTK(options, service) as driver:
                yield driver
        finally:
            screen.terminate()


class Window:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def all(self, selector):
        return self.driver.find_elements("css selector", selector)

    def texts(self, selector):
        script = "return [...document.querySelectorAll(arguments[0])].map((n) => n.textContent)"
        return self.driver.execute_script(script, selector)

    def settle(self, within="main"):
        wait_until(lambda: self.all(f"{within}[aria-busy=false]"), "the page")
        self.driver.execute_script(SKIP_HALF_A_SECOND)
        assert self.texts("[role=alert]") == []

    def open(self, screen):
        self.driver.get(f"{self.url}/#{screen}")
        self.settle(f"#{screen}-screen")

    def reload(self):
        self.driver.refresh()
        self.settle()

    def tap(self, selector, index=0):
        control = self.all(selector)[index]
        self.driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", control)
        control.click()
        self.settle()

    def totals(self):
        return [int(text) for text in self.texts(".score tbody tr:last-child td")]

    def state(self, game):
        text = self.driver.execute_script(f"return localStorage['hanakado.{game}-game']")
        return json.loads(text)["now"]["game"]["state"]


@pytest.fixture(scope="module", params=[firefox, webkit])
def window(request, server):
    with request.param() as driver:
        yield Window(driver, server.url)


def test_a_game_of_nekonoko_and_its_review(window):
    window.open("nekonoko")
    for _ in range(8):
        window.tap(".moves > button")
    state = window.state("nekonoko")
    assert state["finished"]
    assert window.totals() == totals(nekonoko, state)
    window.tap(".moves .primary")
    window.settle("#nekonoko-link-screen")
    assert (len(window.all(".chart .line")), window.totals()) == (2, totals(nekonoko, state))


def test_a_game_of_detective(window):
    window.open("detective")
    for _ in range(4):
        window.tap(".turn .stack button")
        for corner in range(4):
            window.tap(f"[name=corner-{corner}]", corner)
        window.tap("#give-answer")
    state = window.state("detective")
    assert state["finished"]
    assert window.totals() == totals(detective, state)


def test_a_sheet_of_nekonoko(window):
    window.open("nekonoko-sheet")
    for color in (0, 0, 0, 1, 2, 2, 3):
        window.tap(".stepper button:last-child", color)
    window.tap("#sheet-field button")
    window.reload()
    assert window.totals() == [5 + 2, 0]


def test_a_sheet_of_detective(window):
    window.open("detective-sheet")
    codes = ["3458", "3333", "8833", "8833", "5543", "5546"]
    for box, code in zip(window.all(".answers input"), codes, strict=False):
        box.send_keys(code)
    window.reload()
    assert window.totals() == [1, 6 + 4, 2]
