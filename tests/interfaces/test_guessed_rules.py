"""Answers say where a guessed rule matters, unless the caller has confirmed it."""

import re

import pytest

from hanakado import detective, nekonoko
from tests.interfaces.examples import CLOSE_RACE, SHEET, START
from tests.playing import random_game


def test_a_winner_who_depends_on_a_guessed_number_gets_no_all_clear(call):
    score = call(detective, "score-sheet", **CLOSE_RACE)
    assert (score["winners"], score["depends_on"]) == ([1], ["piles"])
    assert call(detective, "score-sheet", **CLOSE_RACE, rules={"piles": [5, 3]})["winners"] == [0]
    text = call(detective, "score-sheet", **CLOSE_RACE, include=["text"])["text"]
    assert re.search("Player 1 wins if “Piles” is [^;.]*“5, 3”", text)


@pytest.mark.parametrize("game", [nekonoko, detective])
def test_an_unfinished_score_says_only_who_leads(call, game):
    states, _ = random_game(game, 3, players=2)
    asked = {"include": ["text", "alternatives"], "names": ["Aki", "Ben"]}
    assert call(game, "score", state=states[0].to_dict(), **asked)["text"] == (
        "Aki and Ben share the lead."
    )
    score = call(game, "score", state=states[-2].to_dict(), **asked)
    [leader] = [player["name"] for player in score["players"] if player["rank"] == 1]
    assert score["text"] == f"{leader} is ahead."
    assert {each["option"] for each in score["alternatives"]} == set(score["assumed"]) != set()


def test_a_confirmed_default_is_no_guess(call):
    confirmed = ["board_scoring", "majority_points"]
    score = call(nekonoko, "score-sheet", **SHEET, confirmed=confirmed, include=["text"])
    assert score["assumed"] == score["depends_on"] == []
    assert score["text"] == "Aki wins, and no guessed rule option went into this score."
    assert call(nekonoko, "score", state=START, confirmed=confirmed)["assumed"] == []


@pytest.mark.parametrize("game", [nekonoko, detective])
def test_how_to_play_calls_no_confirmed_option_a_guess(call, game):
    explained = call(game, "explain", confirmed=list(game.FACTS.options))
    told = " ".join(explained["how_to_play"])
    assert not re.search("guesses:|five flowers|own reading", told)
    descriptions = [explained["words"][f"description.{name}"] for name in game.FACTS.options]
    assert not [text for text in descriptions if "guess" in text]
    assert "guesses:" in " ".join(call(game, "explain")["how_to_play"])
