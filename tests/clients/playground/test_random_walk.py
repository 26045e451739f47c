"""Seeded walks of taps, double taps, reloads, two tabs, stalls and outages, against a model."""

import json
from copy import deepcopy
from random import Random

import pytest
import requests

from hanakado import detective, nekonoko
from tests.clients.playground.tab import CORNERS, PHONE, SKIP_HALF_A_SECOND, expect, on
from tests.clients.playground.tables import (
    SEED,
    detective_table,
    example_sheet,
    link_to,
    nekonoko_log,
    nekonoko_table,
    stored,
    totals,
)

pytestmark = [pytest.mark.browsers, on(PHONE)]  # On a phone, the page moves the most.

STEPS = 70
NO_WAIT = 0  # In place of a number of taps, this is one tap that does not wait for the server.
WEIGHT_BY_EVENT = {"step": 11, "stall": 3, "screen": 2, "tab": 2, "reload": 1, "outage": 1}
COLORS = ("red", "blue", "yellow", "green")
KITTENS = ("Ginger", "Sooty")
COUNT_TAPS = """(control) => {
  if (!("taps" in control)) control.addEventListener("click", () => (control.taps += 1));
  control.taps = 0;
}"""


def tap(tab, control, taps):
    """Taps the control once or twice, and returns how many of the taps it received."""
    element = control.element_handle()
    element.evaluate(COUNT_TAPS)
    if taps == 2:
        tab.double_tap(control)
    elif taps == NO_WAIT:
        control.click(force=True)
        tab.page.evaluate(SKIP_HALF_A_SECOND)
    else:
        control.click(force=True)
        tab.settle()
    return element.evaluate("(control) => control.taps")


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

    def undo_or_redo(self, tab, way, taps):
        """Each tap that lands on the button is a step. No tap may press anything else."""
        for _ in range(tap(tab, tab.button(way), taps)):
            self.go(way)

    def ask(self, operation, body):
        return requests.post(
            f"{self.server.url}/v1/games/{self.game}/{operation}", json=body
        ).json()

    def totals(self):
        return [player["total"] for player in self.score().get("players", [])]


class Game(Model):
    """A game changes only while the server answers, and a double tap makes only one move."""

    def step(self, tab, chance, taps, is_up):
        if tab.find(self.move_controls).count() and chance.random() < 0.75:
            move, control = self.prepare_move(tab, chance)
            tap(tab, control, taps if is_up else 1)
            if is_up:
                self.become([*self.now, move])
        elif is_up:
            self.undo_or_redo(tab, chance.choice(["Undo", "Redo"]), taps)
        else:
            tap(tab, tab.button(chance.choice(["Undo", "Redo"])), 1)

    def step_in_a_stall(self, tab, chance):
        """Makes a move, and changes the screen's inputs before the server has answered."""
        if not tab.find(self.move_controls).count():
            return self.undo_or_redo(tab, "Undo", 1)
        move, control = self.prepare_move(tab, chance)
        with tab.stalled():
            tap(tab, control, NO_WAIT)
            move = self.change_inputs(tab, chance, move)
        return self.become([*self.now, move])


class DetectiveGame(Game):
    """The model has the person's answers."""

    game, screen = "four-corner-detective", "detective"
    move_controls = "#give-answer"

    def prepare_move(self, tab, chance):
        guess = "".join(chance.choices("3458", k=4))
        for corner, digit in zip(CORNERS, guess, strict=True):
            tab.radio(corner, digit).click(force=True)
        return guess, tab.find("#give-answer")

    def change_inputs(self, tab, chance, guess):
        return self.prepare_move(tab, chance)[0]

    def score(self):
        return self.ask("score", {"state": self.saved_state})

    def check(self, tab):
        self.saved_state = tab.saved_game("detective")["state"]
        assert tab.own_guesses() == self.now
        assert self.saved_state["ply"] == 3 * len(self.now)
        assert self.saved_state["players"] == detective.new(3, seed=SEED).to_dict()["players"]


class NekonokoGame(Game):
    """The model has the ids of the moves."""

    game, screen = "nekonoko", "nekonoko"
    move_controls = ".moves > button"

    def prepare_move(self, tab, chance):
        move = chance.choice(tab.moves.all())
        return int(move.get_attribute("data-move")), move

    def change_inputs(self, tab, chance, move):
        """Neither another move nor the next game's set-up may change the move that was made."""
        tap(tab, chance.choice(tab.moves.all()), NO_WAIT)
        tab.find("#setup").evaluate("(panel) => (panel.open = true)")
        tab.find("#name-0").fill(chance.choice(["Aki", "Ben"]))
        return move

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
        if way != "Clear the sheet":
            return self.undo_or_redo(tab, way, taps)
        tap(tab, tab.button(way), taps)
        return self.become(deepcopy(self.blank))

    def step_in_a_stall(self, tab, chance):
        with tab.stalled():
            for _ in range(3):
                self.enter(tab, chance, NO_WAIT)


class NekonokoSheet(Sheet):
    """Ginger's cells, and both players' flowers."""

    game, screen = "nekonoko", "nekonoko-sheet"
    blank = (frozenset(), (0,) * 8)

    def enter(self, tab, chance, taps):
        cell, index, by = chance.randrange(12), chance.randrange(8), chance.choice([0, 1, 1, -1])
        flower = f"{COLORS[index % 4]} flower"
        name = f"One more {flower}" if by > 0 else f"One {flower} fewer"
        stepper = tab.button(name, tab.group(KITTENS[index // 4]))
        for _ in range(
            tap(tab, stepper if by else tab.find("#sheet-field button").nth(cell), taps)
        ):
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
        counts = tab.find(".answer [role=radiogroup]").nth(index)
        tap(tab, counts.get_by_role("radio").nth(correct), taps)
        self.become((*self.now[:index], correct, *self.now[index + 1 :]))

    def score(self):
        rounds = [self.now[at : at + 3] for at in range(0, 12, 3)]
        answers = [
            [{"player": seat, "correct": correct} for seat, correct in enumerate(counts)]
            for counts in rounds
            if None not in counts
        ]
        sheet = {"players": 3, "rounds": answers}
        return {} if self.now == self.blank else self.ask("score-sheet", sheet)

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


@pytest.mark.parametrize("seed", range(4))
def test_no_entry_is_lost_and_every_score_is_the_apis(visit, server, seed):
    chance = Random(seed)
    games = [NekonokoGame(server, []), DetectiveGame(server, [])]
    models = [*games, NekonokoSheet(server), DetectiveSheet(server)]
    by_count = {"players": 3, "byCount": True, "rounds": []}
    detective_game = json.loads(detective_table()["hanakado"])["detective"]
    tab = visit(stored=stored(nekonoko_table(), detective=detective_game, detective_sheet=by_count))
    other, model, is_up, scores = tab.another_tab("nekonoko"), models[seed], True, 0
    tab.go_to(model.screen)

    for _ in range(STEPS):
        [event] = chance.choices(list(WEIGHT_BY_EVENT), WEIGHT_BY_EVENT.values())
        if event == "step" and tab.find("main .toolbar").count():
            model.step(tab, chance, chance.choice([1, 1, 2]), is_up)
        elif is_up and event == "stall":
            model.step_in_a_stall(tab, chance)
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
        model.step_in_a_stall(tab, chance)
        model.check(tab)
        assert tab.row() == model.totals()
    assert scores > STEPS / 5


def test_a_shared_game_shows_the_turn_that_was_chosen_last_in_a_stall(visit):
    chance, (start, moves) = Random(0), nekonoko_log(2, plies=16)
    tab = visit(link_to(start, moves))
    for _ in range(5):
        with tab.stalled():
            for turn in chance.sample(range(16), 3):
                tab.box("Turn").fill(str(turn + 1))
        expect(tab.status).to_contain_text(f"Turn {turn + 1}:")
        assert tab.row() == totals(nekonoko, start.replay(moves[:turn]).state.to_dict())


RECORD_PRESSED_CONTROLS = """() => addEventListener("click", ({target}) => {
  const control = target.closest("a, button, summary, label, .tap-target");
  if (control) window.pressed.add(control);
})"""
# This returns one control of each kind. Those that differ only in a number or a colour are alike.
CONTROLS_BY_KIND = """() => Object.fromEntries(
  [...document.querySelectorAll("main :is(button, summary, label:has([type=radio]), .checkbox)")]
    .filter((control) => control.checkVisibility() && control.ariaDisabled !== "true")
    .map((control) => {
      const name = control.dataset.move ? "move" : (control.ariaLabel ?? control.innerText);
      const group = control.closest("[role=radiogroup]")?.ariaLabel;
      return [`${group} ${name.replace(/\\d+|\\w+ flower/g, "")}`, control];
    }),
)"""
WHOLE_ROUND = [
    {"player": seat, "card": "3458", "guess": "3458", "correct": None} for seat in (0, 1)
]
SCREENS = {
    "nekonoko": nekonoko_table(plies=14),
    "nekonoko-sheet": example_sheet(),
    "detective": detective_table(rounds=3),
    "detective-sheet": stored(
        detective_sheet={"players": 2, "byCount": False, "rounds": [WHOLE_ROUND]}
    ),
}


@pytest.mark.parametrize("screen", SCREENS)
def test_no_double_tap_presses_a_second_control(visit, screen):
    chance, tab, tapped = Random(1), visit(screen, SCREENS[screen]), set()
    tab.page.evaluate(RECORD_PRESSED_CONTROLS)
    while True:
        controls = tab.page.evaluate_handle(CONTROLS_BY_KIND)
        kinds = sorted({*controls.evaluate("(controls) => Object.keys(controls)")} - tapped)
        if not kinds:
            break
        kind = chance.choice(kinds)
        tapped.add(kind)
        control = controls.get_property(kind).as_element()
        tab.scroll(control, chance.randrange(10, 200))
        tab.page.evaluate("window.pressed = new Set()")
        tab.double_tap(control, across=chance.choice([0.1, 0.9]))
        assert tab.page.evaluate("pressed.size") == 1, kind
        # The walk goes on until it has tapped everything that the screen can show.
        tab.key("Escape")
        tab.find("details").evaluate_all("(panels) => panels.forEach((it) => (it.open = true))")
    assert len(tapped) > 10
