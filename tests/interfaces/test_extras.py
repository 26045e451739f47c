"""`include`, `names` and `language`."""

import pytest

from hanakado import detective, nekonoko
from tests.interfaces.examples import SHEET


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


@pytest.mark.parametrize("tag", ["ja-JP", "ja_JP", "JA", "ja-Hira-JP", "en-US"])
def test_a_regional_tag_means_its_language(call, tag):
    plain = call(nekonoko, "explain", language=tag[:2].lower())
    assert call(nekonoko, "explain", language=tag) == plain
