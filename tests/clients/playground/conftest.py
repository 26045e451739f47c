import pytest

from tests.chromium import chromium

# The page draws its seeds from these. The count goes on through reloads, and across tabs.
SEEDED_CHANCE = """
Math.random = () => {
  const draws = Number(document.cookie.split("=")[1] ?? 0) + 1;
  document.cookie = `draws=${draws}`;
  return Math.abs(Math.sin(draws) * 1e6) % 1;
};
crypto.getRandomValues = (numbers) => {
  new Uint8Array(numbers.buffer).forEach((_, at, bytes) => (bytes[at] = 256 * Math.random()));
  return numbers;
};
"""


@pytest.fixture(scope="module")
def browser():
    with chromium() as launched:
        yield launched


@pytest.fixture
def viewport():
    return {"width": 1280, "height": 800}


@pytest.fixture
def visit(browser, server, viewport):
    """Opens a screen. Any test fails on a script error, a foreign request or a sideways scroll."""
    from tests.clients.playground.tab import Tab

    contexts, errors, foreign = [], [], []

    def complain(line):
        if line.type == "error" and "Failed to load resource" not in line.text:
            errors.append(line.text)

    def open_screen(fragment="nekonoko", stored=None, url=server.url, **settings):
        items = [{"name": key, "value": text} for key, text in (stored or {}).items()]
        defaults = {
            "viewport": viewport,
            "locale": "en-GB",
            "reduced_motion": "reduce",  # under which the bots do not pause
            "permissions": ["clipboard-read", "clipboard-write"],
            "storage_state": {"origins": [{"origin": url, "localStorage": items}]},
        }
        context = browser.new_context(**defaults | settings)
        contexts.append(context)
        context.add_init_script(SEEDED_CHANCE)
        context.on("request", lambda sent: sent.url.startswith(f"{url}/") or foreign.append(sent))
        context.on("weberror", lambda failure: errors.append(failure.error))
        context.on("console", complain)
        tab = Tab(context.new_page())
        tab.page.goto(f"{url}/#{fragment}")
        tab.settle()
        return tab

    yield open_screen
    pages = [page for context in contexts for page in context.pages]
    widths = [page.evaluate("document.documentElement.scrollWidth") for page in pages]
    for context in contexts:
        context.close()
    assert (errors, foreign) == ([], [])
    assert all(width <= viewport["width"] for width in widths)
