"""A seeded walk of taps, double taps, reloads, two tabs and outages, beside a model of its own."""

from copy import deepcopy
from random import Random

import pytest
import requests

from tests.clients.playground.tab import expect
from tests.clients.playground.tables import SEED, nekonoko_log, nekonoko_table, stored

pytestmark = pytest.mark.browsers

STEPS = 70
COLORS = ("red", "blue", "yellow", "green")
KITTENS = ("Ginger", "Sooty")


class Model:
    """What one screen should hold, with the history that Undo and Redo walk."""

    def __init__(self, server, now):
        self.server, self.now, self.past, self.future = server, now, [], []

    def become(self, value):
        if value != self.now:
            self.past, self.now, self.future = [*self.past, self.now], value, []

    def go(self, way):
        source, sink = (self.past, self.future) if way == "Undo" else (self.future, self.past)
        if source:
            sink.append(self.now)
            self.now = source.pop()

    def ask(self, operation, body):
        return requests.post(
            f"{self.server.url}/v1/games/{self.game}/{operation}", json=body
        ).json()

    def totals(self):
        return [player["total"] for player in self.score().get("players", [])]


class NekonokoGame(Model):
    """The ids of its moves. It changes only while the server answers."""

    game, screen = "nekonoko", "nekonoko"

    def step(self, tab, chance, taps, is_up):
        if tab.moves.count() and chance.random() < 0.75:
            move = chance.choice(tab.moves.all())
            played = int(move.get_attribute("data-move"))
            # Both strokes come in one instant, however slow the machine.
            move.evaluate("(move, taps) => { while (taps--) move.click(); }", taps)
            if is_up:
                self.become([*self.now, played])
        else:
            way = chance.choice(["Undo", "Redo"])
            tab.button(way).click(force=True)
            if is_up:
                self.go(way)

    def state(self):
        state = nekonoko_log(2, 0)[0]
        for move in self.now:
            state = state.apply(move, seed=SEED)
        return state.to_dict()

    def score(self):
        return self.ask("score", {"state": self.state()})

    def check(self, tab):
        assert tab.saved_game()["state"] == self.state()
        expect(tab.find(".moves > button, #again")).not_to_have_count(0)


class Sheet(Model):
    """It takes entries in an outage too, and each stroke of a double tap counts."""

    def __init__(self, server):
        super().__init__(server, deepcopy(self.blank))

    def step(self, tab, chance, taps, is_up):
        way = chance.choice(["Undo", "Redo", "Clear the sheet", *[None] * 9])
        if way is None:
            return self.enter(tab, chance, taps)
        tab.button(way).click(force=True, click_count=taps)
        for _ in range(taps):
            self.go(way) if way in ("Undo", "Redo") else self.become(deepcopy(self.blank))
        return None


class NekonokoSheet(Sheet):
    """Ginger's cells, and both players' flowers."""

    game, screen = "nekonoko", "nekonoko-sheet"
    blank = (frozenset(), (0,) * 8)

    def enter(self, tab, chance, taps):
        cell, index, by = chance.randrange(12), chance.randrange(8), chance.choice([0, 1, 1, -1])
        flower = f"{COLORS[index % 4]} flower"
        name = f"One more {flower}" if by > 0 else f"One {flower} fewer"
        stepper = tab.button(name, tab.group(KITTENS[index // 4]))
        (stepper if by else tab.find("#sheet-field button").nth(cell)).click(
            force=True, click_count=taps
        )
        for _ in range(taps):
            cells, counts = self.now
            counts = (*counts[:index], max(counts[index] + by, 0), *counts[index + 1 :])
            self.become((cells if by else cells ^ {cell}, counts))

    def score(self):
        cells, counts = self.now
        board = ["".join("0" if 5 * r + c in cells else "." for c in range(5)) for r in range(5)]
        held = [{"flowers": dict(zip(COLORS, counts[at:], strict=False))} for at in (0, 4)]
        sheet = {"board": board, "players": held}
        return {} if self.now == self.blank else self.ask("score-sheet", sheet)

    def check(self, tab):
        cells, counts = self.now
        owned = "(all) => all.flatMap((cell, index) => cell.matches('.seat-0') ? [index] : [])"
        assert tab.find("#sheet-field button").evaluate_all(owned) == sorted(cells)
        shown = [int(text) for text in tab.find(".stepper output").all_inner_texts()]
        assert (*shown[:4], *shown[6:10]) == counts


class DetectiveSheet(Sheet):
    """The number correct for each of three players, round by round."""

    game, screen = "four-corner-detective", "detective-sheet"
    blank = (None,) * 12

    def enter(self, tab, chance, taps):
        first_blank = [*self.now, None].index(None)
        index = min(
            chance.choice([first_blank, first_blank, chance.randrange(12)]), first_blank, 11
        )
        correct = chance.randrange(5)
        tab.find(".answer [role=radiogroup]").nth(index).get_by_role("radio").nth(correct).click(
            click_count=taps
        )
        self.become((*self.now[:index], correct, *self.now[index + 1 :]))

    def score(self):
        rounds = [self.now[at : at + 3] for at in range(0, 12, 3)]
        answers = [
            [{"player": seat, "correct": correct} for seat, correct in enumerate(counts)]
            for counts in rounds
            if None not in counts
        ]
        return self.ask("score-sheet", {"players": 3, "rounds": answers}) if answers else {}

    def check(self, tab):
        chosen = (
            "(all) => all.map((radios) => radios.querySelector(':checked')?.labels[0].innerText)"
        )
        shown = tab.find(".answer [role=radiogroup]").evaluate_all(chosen)
        assert tuple(text and int(text) for text in shown) == self.now


def wait_for_the_other_tab(tab, storage):
    """A browser hands one tab's writes to another a moment later."""
    has_it = "(wanted) => Object.entries(wanted).every(([key, text]) => localStorage[key] === text)"
    tab.page.wait_for_function(has_it, arg=storage)
    tab.page.evaluate("dispatchEvent(new Event('focus'))")  # headless tabs never lose the focus
    tab.settle()


@pytest.mark.parametrize("seed", range(3))
def test_no_entry_is_lost_and_every_score_is_the_apis(visit, server, seed):
    chance = Random(seed)
    models = [NekonokoGame(server, []), NekonokoSheet(server), DetectiveSheet(server)]
    by_count = {"players": 3, "byCount": True, "rounds": []}
    tab = visit(stored=stored(nekonoko_table(), detective_sheet=by_count))
    other, model, is_up, scores = tab.another_tab("nekonoko"), models[0], True, 0

    for _ in range(STEPS):
        event = chance.choices(["step", "screen", "tab", "reload", "outage"], [14, 2, 2, 1, 1])[0]
        if event == "step" and tab.find("main .toolbar").count():
            model.step(tab, chance, chance.choice([1, 1, 2]), is_up)
        elif event == "screen":
            model = chance.choice(models)
        elif event == "tab":
            wait_for_the_other_tab(other, tab.storage())
            tab, other = other, tab
        elif event == "reload":
            tab.reload()
        elif is_up and event == "outage":
            tab.cut_off()
            is_up = False
        if not is_up and chance.random() < 0.3:
            tab.reconnect()
            is_up = True
        tab.go_to(model.screen)
        if is_up and tab.alert.count():
            tab.reload()  # and not Try again, which would take the step that the model left out

        if is_up:
            model.check(tab)
            assert tab.row() == model.totals()
        elif isinstance(model, Sheet):
            assert tab.row() in ([], model.totals())
        scores += any(tab.row())

    tab.reconnect()
    tab.reload()
    for model in models:
        tab.go_to(model.screen)
        model.check(tab)
    assert scores > STEPS / 5
