"""Each call that is copied as curl gets the answer that the page got."""

import subprocess

import pytest

from tests.clients.playground.tab import expect
from tests.clients.playground.tables import detective_table, example_sheet, nekonoko_table

pytestmark = pytest.mark.browsers


def nekonoko_game(visit):
    tab = visit(stored=nekonoko_table(plies=2, seats=("human", "gentle"), hidden_holdings=True))
    tab.open_rules()
    tab.press("Start")
    tab.tap(tab.moves)
    tab.press("Hint")
    for dialog in ("Share", "How to play"):
        tab.press(dialog)
        tab.press("Close")
    return tab, {"new", "replay", "apply", "suggest", "view", "to-notation", "explain"}


def nekonoko_review(visit):
    tab = visit(visit(stored=nekonoko_table(plies=16)).share())
    return tab, {"from-notation", "replay", "review"}


def nekonoko_sheet(visit):
    return visit("nekonoko-sheet", example_sheet()), {"score-sheet"}


def detective_game(visit):
    tab = visit("detective", detective_table())
    tab.answer("3458")
    return tab, {"show", "act", "score"}


def detective_sheet(visit):
    tab = visit("detective-sheet")
    tab.enter_round(1, *["3456"] * 6)
    return tab, {"score-sheet"}


@pytest.mark.parametrize(
    "play", [nekonoko_game, nekonoko_review, nekonoko_sheet, detective_game, detective_sheet]
)
def test_every_copied_call_gets_the_pages_answer(visit, play):
    answers = {}

    def recording_visit(*arguments, **keywords):
        tab = visit(*arguments, **keywords)
        tab.page.on("response", lambda response: answers.update({response.url: response}))
        tab.reload()
        return tab

    tab, operations = play(recording_visit)
    tab.open_panel("inspector")
    if tab.button("Show them anyway").count():
        tab.press("Show them anyway")
    calls = tab.group("Recent calls").get_by_role("button")
    assert set(calls.all_inner_texts()) == operations
    for call in calls.all():
        tab.tap(call)
        command = tab.copy_as_curl()
        printed = subprocess.run(command, capture_output=True, check=True).stdout
        assert printed == answers[command[1]].body(), command


def test_each_screen_keeps_its_calls_while_another_is_shown(visit):
    tab = visit("nekonoko-sheet", example_sheet())
    for screen in ("nekonoko", "nekonoko-sheet"):
        tab.go_to(screen)
    expect(tab.find("#inspector summary")).to_contain_text("nekonoko/score-sheet")


def test_the_call_that_starts_a_game_is_said_to_give_another_each_time(visit):
    tab = visit("detective")
    tab.open_panel("inspector")
    tab.press("Show them anyway")
    word = tab.page.get_by_text("gives another game each time")
    expect(word).to_have_count(0)
    tab.press("start")
    expect(word).to_be_visible()
