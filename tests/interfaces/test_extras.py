"""`include`, `names` and `language`."""

import re

import pytest

from hanakado import detective, nekonoko
from tests.interfaces.examples import SHEET

# These need invisible characters: a family, a heart, the flag of Wales, Persian and Sinhala.
WHOLE_NAMES = [
    "👩\u200d👩\u200d👧",
    "❤\ufe0f",
    "🏴\U000e0067\U000e0062\U000e0077\U000e006c\U000e0073\U000e007f",
    "علی\u200cرضا",
    "ශ්\u200dරී",
]


def viewed_with_names(*names):
    state = nekonoko.new(len(names), seed=1).to_dict()
    return {"state": state, "player": 0, "names": names, "include": ["score", "text", "diagram"]}


@pytest.mark.parametrize("game", [nekonoko, detective])
def test_include_may_name_the_fields_that_an_answer_has_anyway(call, game):
    state = game.new(2, seed=1).to_dict()
    for operation, fields in [
        ("score-sheet", game.FACTS.example_sheet),
        ("score", {"state": state}),
        ("replay", {"state": state, "moves": []}),
        ("validate", {"state": state, "move": {"id": 0, "player": 0}}),
    ]:
        answer = call(game, operation, **fields)
        assert call(game, operation, **fields, include=list(answer)) == answer


def test_names_are_trimmed_and_equal_ones_are_told_apart(call):
    def scored(*names):
        return call(nekonoko, "score-sheet", **SHEET | {"names": names, "include": ["text"]})

    twins = scored("Aki", "　Aki ")
    assert [player["name"] for player in twins["players"]] == ["Aki", "Aki"]
    assert "Aki (player 1) wins as scored here, but Aki (player 2) wins if" in twins["text"]
    assert "(player 2)" in scored("Zoé", "Zoe\u0301")["text"]
    for blank in ("", " "):
        one_name = scored("Aki", blank)
        assert "name" not in one_name["players"][1]
        assert "but Player 2 wins if" in one_name["text"]


@pytest.mark.parametrize(
    ("given", "shown"),
    [
        ("Aki\nwins", "Aki wins"),
        ("a\r\nb\u2028c\x85d", "a b c d"),
        ("\x1b[2J\0A\tki\x7f\x9b", "[2JAki"),
        ("\u202eikA\u202c \u2067", "ikA"),
        ("\u200b\u3164\u2800", "Player 1"),
        *[(whole, whole) for whole in WHOLE_NAMES],
    ],
)
def test_a_name_is_shown_on_one_line_and_without_controls(call, given, shown):
    answer = call(nekonoko, "view", **viewed_with_names(given, "Ben"))
    assert answer["score"]["players"][0].get("name", "Player 1") == shown
    assert answer["score"]["text"] == f"{shown} and Ben share the lead."
    assert answer["diagram"].endswith(f"\nIt is {shown}’s turn.")


@pytest.mark.parametrize(
    "twin",
    ["Aki B\u200b", "A\xadki B", "Aki B\ufe0f", "Ａｋｉ\u3000Ｂ", "Aki  B", "Aki\nB", "Aki\xa0B"],
)
def test_names_that_look_alike_are_told_apart(call, twin):
    text = call(nekonoko, "view", **viewed_with_names("Aki B", twin))["score"]["text"]
    assert re.fullmatch(r"Aki B \(player 1\) and .* \(player 2\) share the lead.", text)


def test_no_name_can_pass_for_one_that_was_told_apart(call):
    names = ["Aki", "Aki", "Aki (player 1)", "Aki (player 1) (player 3)"]
    assert call(nekonoko, "view", **viewed_with_names(*names))["score"]["text"] == (
        "Aki (player 1), Aki (player 2), Aki (player 1) (player 3) "
        "and Aki (player 1) (player 3) (player 4) share the lead."
    )


@pytest.mark.parametrize("tag", ["pt-BR", "fr", "fr-JA", "jam", "zh_Hant_TW", "es-419"])
def test_a_language_that_has_no_sentences_gets_english(call, tag):
    assert call(nekonoko, "explain", language=tag) == call(nekonoko, "explain")


@pytest.mark.parametrize("tag", ["ja-JP", "ja_JP", "JA", "ja-Hira-JP", "en-US"])
def test_a_regional_tag_means_its_language(call, tag):
    plain = call(nekonoko, "explain", language=tag[:2].lower())
    assert call(nekonoko, "explain", language=tag) == plain
