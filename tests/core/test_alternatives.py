"""`alternatives`: the result under each other value of a guessed rule."""

from hanakado import detective, nekonoko
from tests.playing import random_game, released_games, sheet_of
from tests.reference import detective as plain_detective
from tests.reference import nekonoko as plain_nekonoko

GUESSED = {
    nekonoko: {"board_scoring": "group_majority"},
    detective: {"bonus_ties": "all", "perfect_takes_leftovers": True},
}
OTHER_VALUES = {
    "board_scoring": ["line_majority", "each_group", "best_group", "each_run"],
    "bonus_ties": ["none"],
    "perfect_takes_leftovers": [False],
}
SHEET = nekonoko.FACTS.example_sheet | {
    "names": ["Aki", "Ben"],
    "include": ["alternatives", "text"],
}


@released_games
def test_they_agree_with_the_reference(game):
    reference, seen = plain_nekonoko if game is nekonoko else plain_detective, set()
    for seed in range(60):
        states, _ = random_game(game, seed, **(GUESSED[game] if seed % 3 else {}))
        for state in (states[len(states) // 2], states[-1]):
            document, expected = state.to_dict(), []
            for option in reference.score(document)["assumed"]:
                for value in OTHER_VALUES.get(option, ()):
                    rules = document["rules"] | {option: value}
                    other = reference.score(document | {"rules": rules})
                    totals = [player["total"] for player in other["players"]]
                    entry = {"option": option, "rules": rules, "totals": totals}
                    expected.append(entry | {"winners": other["winners"]})
                    seen.add(option)
            score = state.score(include=["alternatives"]).to_dict()
            assert score == state.score().to_dict() | {"alternatives": expected}
    assert seen == GUESSED[game].keys()


def test_a_sheet_has_those_of_its_game_and_their_rules_can_be_sent_back():
    for seed in range(20):
        end = random_game(nekonoko, seed, **GUESSED[nekonoko])[0][-1]
        alternatives = nekonoko.score_sheet(sheet_of(end), include=["alternatives"]).alternatives
        assert alternatives == end.score(include=["alternatives"]).alternatives
        for alternative in alternatives:
            again = nekonoko.score_sheet(sheet_of(end) | {"rules": alternative.rules})
            assert [player.total for player in again.players] == alternative.totals


def test_the_sentence_says_who_would_win_under_which():
    assert nekonoko.score_sheet(SHEET).text == (
        "The result depends on a guessed rule: Aki wins as scored here, but Ben wins if "
        "“Field scoring” is “The most in each row and column”."
    )
    clear = SHEET | {"players": [SHEET["players"][0], {}]}
    assert nekonoko.score_sheet(clear).text.startswith("Aki wins, and that does not depend on")
    chosen = SHEET | {"rules": {"board_scoring": "each_group"}}
    assert "uses guessed numbers for “Group points”" in nekonoko.score_sheet(chosen).text
    copied = SHEET | {"board": None, "players": [{"board_points": 1}] * 2}
    assert nekonoko.score_sheet(copied).alternatives == []
    assert nekonoko.score_sheet(copied).text.startswith("Aki and Ben share the win, and no guessed")
