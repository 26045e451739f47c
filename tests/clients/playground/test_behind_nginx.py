"""The page through a real outage, behind deploy/nginx.conf."""

import pytest

from tests.clients.playground.tab import expect
from tests.proxy import nginx, replica

pytestmark = pytest.mark.browsers


def test_an_outage_costs_neither_a_turn_nor_an_entry(visit, tmp_path):
    with replica() as first, nginx(tmp_path, first, first) as proxy:
        game = visit(url=proxy.url)
        sheet = game.another_tab("nekonoko-sheet")
        sheet.add("Ginger", "red", "red")
        game.tap(game.moves)
        position = game.position()

        first.kill()
        game.press("Undo")
        game.tap(game.moves)
        sheet.add("Sooty", "blue", "blue", "blue")
        for tab in (game, sheet):
            expect(tab.alert).to_contain_text("The server cannot be reached.")
        assert (game.position(), sheet.row()) == (position, [])

        with replica(first.port):
            for tab in (game, sheet):
                tab.press("Try again")
                expect(tab.alert).to_have_count(0)
            assert (game.saved_game()["state"]["ply"], sheet.row()) == (4, [1, 2])
