"""axe-core, on every screen."""

import subprocess

import pytest

from tests.clients.playground.screens import every_screen
from tests.clients.playground.tab import DESKTOP, SMALL_PHONE

pytestmark = pytest.mark.browsers

SERIOUS = """async () => (await axe.run()).violations
  .filter(({impact}) => ["serious", "critical"].includes(impact))
  .flatMap(({id, nodes}) => nodes.map(({html}) => `${id}: ${html}`))"""


@pytest.fixture(scope="module")
def axe(tmp_path_factory):
    folder = tmp_path_factory.mktemp("axe")
    subprocess.run(["npm", "install", "--prefix", folder, "axe-core@4.14.1"], check=True)
    return (folder / "node_modules/axe-core/axe.min.js").read_text("utf-8")


def test_nothing_serious(visit, axe):
    found = {}
    for name, tab in every_screen(visit, [SMALL_PHONE, DESKTOP]):
        if tab.page.evaluate("!window.axe"):
            tab.page.evaluate(axe)
        found[name] = tab.page.evaluate(SERIOUS)
    assert {name: faults for name, faults in found.items() if faults} == {}
