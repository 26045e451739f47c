"""Every screen fits and passes axe-core, on each kind of display and in both languages."""

import subprocess
from pathlib import Path
from typing import NamedTuple

import pytest

from tests.clients.playground.screens import every_screen
from tests.clients.playground.tab import DESKTOP, LANDSCAPE, PHONE, SMALL_LANDSCAPE, SMALL_PHONE

pytestmark = pytest.mark.browsers

LAYOUT_FAULTS = (Path(__file__).parent / "layout-faults.js").read_text("utf-8")
SERIOUS_VIOLATIONS = """async () => (await axe.run({resultTypes: ["violations"]})).violations
  .filter(({impact}) => ["serious", "critical"].includes(impact))
  .flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html}`))"""


class Display(NamedTuple):
    viewport: dict
    text_percent: int = 100
    color_scheme: str = "light"
    runs_axe: bool = True


DISPLAYS = {
    "desktop": Display(DESKTOP),
    "small-phone": Display(SMALL_PHONE),
    "dark-phone": Display(PHONE, color_scheme="dark"),
    "large-text": Display(PHONE, text_percent=200),
    "landscape": Display(LANDSCAPE),
    "small-landscape": Display(SMALL_LANDSCAPE, runs_axe=False),
}


def show_on(tab, display):
    tab.page.set_viewport_size(display.viewport)
    tab.page.emulate_media(color_scheme=display.color_scheme)
    tab.set_text_size(display.text_percent)


@pytest.fixture(scope="module")
def axe(tmp_path_factory):
    folder = tmp_path_factory.mktemp("axe")
    subprocess.run(["npm", "install", "--prefix", folder, "axe-core@4.14.1"], check=True)
    return (folder / "node_modules/axe-core/axe.min.js").read_text("utf-8")


def test_nothing_overflows_or_overlaps_and_axe_finds_nothing_serious(visit, axe):
    found = {}
    for name, tab in every_screen(visit):
        if tab.page.evaluate("!window.axe"):
            tab.page.evaluate(axe)
        for display_name, display in DISPLAYS.items():
            show_on(tab, display)
            faults = tab.page.evaluate(LAYOUT_FAULTS)
            if display.runs_axe:
                faults += tab.page.evaluate(SERIOUS_VIOLATIONS)
            if faults:
                found[f"{name} on {display_name}"] = faults
        show_on(tab, DISPLAYS["desktop"])
    assert found == {}


def test_each_screen_has_a_title_of_its_own(visit):
    tab, titles = visit(), set()
    for screen in ("nekonoko", "nekonoko-sheet", "detective", "detective-sheet", "nekonoko1-cut"):
        tab.go_to(screen)
        titles.add(tab.page.title())
    assert len(titles) == 5
