"""`alternatives`: the result under each other value of a guessed rule."""

import pytest

from hanakado import Option, detective, nekonoko
from tests.playing import blame, random_game, released_games, sheet_of
from tests.reference import detective as plain_detective
from tests.reference import nekonoko as plain_nekonoko

GUESSED = {
    nekonoko: {"board_scoring": "group_majority", "majority_points": 2},
    detective: {"bonus_ties": "all", "perfect_takes_leftovers": True},
}
SHEET = nekonoko.FACTS.example_sheet | {"names": ["Aki", "Ben"], "include": ["text"]}


def other_values(option, players):
    if option.kind in ("points", "table"):
        return option.plausible[str(players)] if option.largest_first else option.plausible
    return [value for value in option.choices or (False, True) if value != option.default]


@released_games
def test_they_and_depends_on_agree_with_the_reference(game):
    reference, seen, decisive = (
        plain_nekonoko if game is nekonoko else plain_detective,
        set(),
        set(),
    )
    for seed in range(90):
        states, _ = random_game(game, seed, **(GUESSED[game] if seed % 3 else {}))
        for state in (states[len(states) // 2], states[-1]):
            document, expected = state.to_dict(), []
            scored = reference.score(document)
            for option in scored["assumed"]:
                for value in other_values(game.FACTS.options[option], state.player_count):
                    rules = document["rules"] | {option: value}
                    other = reference.score(document | {"rules": rules})
                    totals = [player["total"] for player in other["players"]]
                    entry = {"option": option, "rules": rules, "totals": totals}
                    expected.append(entry | {"winners": other["winners"]})
            changing = [each["option"] for each in expected if each["winners"] != scored["winners"]]
            scored["depends_on"] = list(dict.fromkeys(changing))
            assert state.score().to_dict() == scored
            score = state.score(include=["alternatives"]).to_dict()
            assert score == scored | {"alternatives": expected}
            seen.update(scored["assumed"])
            decisive.update(changing)
    assert seen >= decisive >= {*GUESSED[game], *(["piles"] if game is detective else [])}
    assert ("group_points" in seen) == (game is nekonoko)


@released_games
@pytest.mark.parametrize("language", ["en", "ja"])
def test_only_the_last_sentence_names_every_guess_and_no_confirmed_option(game, language):
    words = game.explain(language=language).words
    for seed in range(40):
        states, _ = random_game(game, seed, **GUESSED[game])
        for state in (states[len(states) // 2], states[-1]):
            guessed = state.score().assumed
            asked = {"include": ["text", "alternatives"], "language": language}
            score = state.score(confirmed=guessed[:1], **asked)
            assert score.assumed == guessed[1:]
            assert {each.option for each in score.alternatives} == {*guessed[1:]}
            assert score.depends_on == [n for n in state.score().depends_on if n in guessed[1:]]
            named = [name for name in guessed if words[f"option.{name}"] in score.text]
            assert named == (guessed[1:] if score.finished else [])


@released_games
def test_only_options_can_be_confirmed(game):
    state = game.new(2, seed=1)
    for call in (state.score, state.legal_moves, game.explain):
        assert blame(call, confirmed=["pile"]) == ("invalid_request", "/confirmed/0")
        assert blame(call, confirmed="piles") == ("invalid_request", "/confirmed")


def test_a_guessed_number_cannot_be_declared_without_other_values():
    with pytest.raises(ValueError, match="plausible"):
        Option("points", 2, "assumed", "", part="bonus")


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
        "“Field scoring” is “The most in each row and column”; and Aki and Ben share the win if "
        "“Majority points” is 1."
    )
    clear = SHEET | {"rules": {"board_scoring": "best_group"}}
    assert "The score uses a guess for “Group points”" in nekonoko.score_sheet(clear).text
    copied = SHEET | {"board": None, "players": [{"board_points": 1}] * 2}
    assert nekonoko.score_sheet(copied, include=["alternatives"]).alternatives == []
    assert nekonoko.score_sheet(copied).text.startswith("Aki and Ben share the win, and no guessed")
