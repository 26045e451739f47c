"""This test opens /docs in Chromium, as a newcomer on a phone would."""

import pytest

from tests.chromium import chromium, playwright

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("path", ["/docs", "/docs/"])
def test_a_newcomer_can_try_a_call_and_find_the_playground(server, path):
    with chromium() as browser:
        page = browser.new_page(viewport={"width": 390, "height": 720}, is_mobile=True)
        fetched = []
        page.on("request", lambda request: fetched.append(request.url))
        page.goto(server.url + path)
        page.locator("#operations-Nekonoko-nekonokoNew button").first.click()
        page.get_by_role("button", name="Try it out").click()
        page.get_by_role("button", name="Execute").click()
        playwright().expect(page.locator(".live-responses-table")).to_contain_text('"board"')

        assert page.evaluate("innerWidth") == 390
        assert page.locator("[id^=operations-Nekonoko-][id$=Batch]").count() == 0
        assert page.locator("[id^=operations-Batches-]").count() > 20
        page.get_by_label("Find a call").fill("Detective legal-moves")
        path = "/v1/games/four-corner-detective/legal-moves"
        shown = page.locator(".opblock-summary-path")
        playwright().expect(shown).to_have_count(2)
        assert [each.get_attribute("data-path") for each in shown.all()] == [path, f"{path}/batch"]
        link = page.get_by_role("link", name="the playground")
        assert link.get_attribute("href") == f"{server.url}/"
        assert all(url.startswith(server.url) for url in fetched)
