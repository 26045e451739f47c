"""Sentences for players: `text`, `names`, `language` and `explain`."""

import json
import pickle
import re
from string import Formatter

import pytest

import hanakado
from hanakado import LANGUAGES, detective, nekonoko
from hanakado._presentation.templates import load
from tests.playing import (
    BOARD_SCORINGS,
    NAMES,
    blame,
    changed,
    random_game,
    refusal,
    released_games,
)

either_language = pytest.mark.parametrize("language", LANGUAGES)
JAPANESE = re.compile("[ぁ-んァ-ン一-龯]")
TABLE_CAUSES = [
    *("too_few_kittens", "missing_kittens", "missing_flowers", "unbalanced_player"),
    *(f"too_many_{things}" for things in ("kittens", "gains", "captures", "flowers", "colors")),
]
SHEET = nekonoko.FACTS.example_sheet | {"names": ["Aki", "Ben"]}


def codes_of(game):
    """Returns the key in `words` of everything that the API identifies by a code."""
    facts = game.FACTS
    codes = [f"{kind}.{word}" for kind, words in facts.words.items() for word in words]
    codes += [f"part.{part}" for part in game.new(2).score().players[0].parts]
    codes += [f"reason.{reason}" for reason in facts.reasons]
    for name, option in facts.options.items():
        values = ("true", "false") if option.kind == "flag" else option.choices
        codes += [f"option.{name}", f"description.{name}", f"source.{option.source}"]
        codes += [f"option.{name}.{value}" for value in values]
    if game is nekonoko:
        codes += ["reason.dice_already_rolled", *(f"cause.{cause}" for cause in TABLE_CAUSES)]
    return [*codes, f"game.{facts.id}"]


@released_games
@either_language
def test_every_code_has_a_word_and_every_reason_a_sentence(game, language):
    words = game.explain(language=language).words
    assert not [code for code in codes_of(game) if not words.get(code)]
    _, templates = load(game.FACTS.short_name, language)
    assert not [reason for reason in game.FACTS.reasons if f"situation.{reason}" not in templates]


@released_games
def test_both_languages_have_the_same_keys_and_name_the_same_values(game):
    def values_in(template):
        return {name for _, name, _, _ in Formatter().parse(template) if name}

    (english_words, english), (japanese_words, japanese) = (
        load(game.FACTS.short_name, language) for language in LANGUAGES
    )
    assert english_words.keys() == japanese_words.keys()
    assert all(map(JAPANESE.search, japanese_words.values()))
    assert english.keys() == japanese.keys()
    assert not [key for key in english if values_in(english[key]) != values_in(japanese[key])]


@released_games
@either_language
def test_every_move_and_every_part_has_a_sentence_under_any_rules(game, language):
    for seed in range(40):
        states, moves = random_game(game, seed, passes=True)
        wording = {"names": NAMES[: states[0].player_count], "language": language}
        sentences = [
            move.text for move in states[0].replay(moves, include=["text"], **wording).moves
        ]
        for state in states[::4] + states[-1:]:
            score = state.score(include=["text", "alternatives"], **wording)
            sentences.append(score.text)
            for player in score.players:
                assert player.text.keys() == player.parts.keys()
                sentences += player.text.values()
                if game is nekonoko and language == "en":
                    assert_states_its_points(player)
        sentences += game.explain(rules=states[0].to_dict()["rules"], language=language).how_to_play
        for sentence in sentences:
            assert sentence.endswith("。" if language == "ja" else "."), sentence
            assert not re.search(r"[{}_]|None|\b1 \w+[^s ]s\b(?<!wins)", sentence), sentence


def assert_states_its_points(player):
    """The points that a sentence names must add up to the part."""
    for part, sentence in player.text.items():
        named = re.findall(r"(?:scores|worth|and|,) (\d+) points?(?: each for (\d+))?", sentence)
        named = [(total, "") for total in re.findall(r"that makes (\d+)", sentence)] or named
        if "would be worth" not in sentence:
            total = sum(int(points) * int(times or 1) for points, times in named)
            assert total == player.parts[part], sentence


@pytest.mark.parametrize(
    ("scoring", "sentence"),
    [
        ("group_majority", "Ben’s biggest group has 3 kittens, and Aki’s has 5."),
        ("line_majority", "in row 2, row 3, row 4, row 5, column 3, column 4 and column 5. At 2"),
        ("each_group", "Ben scores 2 points for a group of 3 kittens."),
        ("best_group", "Ben’s biggest group has 3 kittens, which is worth 2 points."),
        ("each_run", "Ben scores 1 point each for 2 runs of 2 kittens."),
    ],
)
def test_the_reason_for_the_board_follows_the_rules_in_force(scoring, sentence):
    score = nekonoko.score_sheet(SHEET | {"rules": {"board_scoring": scoring}}, include=["text"])
    assert sentence in score.players[1].text["board"]


def test_a_move_names_the_colour_or_the_owner_and_counts_from_one():
    state = nekonoko.new(2, seed=1)
    picked = state.apply({"target": [3, 1]}, roll=False, include=["text"])
    assert picked.move.text == (
        "Player 1 walks the cat 1 space clockwise and picks the red flower in row 4, column 2."
    )
    assert picked.move.details is None
    back = picked.state.replay([{"cat": 16, "target": [3, 1]}], include=["text"], names=NAMES[:2])
    assert back.moves[0].text == (
        "Ben walks the cat 5 spaces anticlockwise and captures Aki’s kitten in row 4, column 2."
    )


def test_a_seat_is_not_told_a_rivals_guess():
    turn = detective.new(2, seed=1).apply({"player": 1, "guess": 3458}, include=["seats", "text"])
    told = ["3458" in entry.move.text for entry in (turn, *turn.seats, turn.onlooker)]
    assert told == [True, False, True, False]


@released_games
def test_text_goes_back_in_and_survives_a_pickle(game):
    states, moves = random_game(game, 1)
    included = ["score", "text", "alternatives", "details"]
    answer = states[-2].apply(moves[-1], include=included, names=NAMES[: states[0].player_count])
    assert states[-2].apply(answer.move.to_dict(), strict=True) == states[-1]
    assert pickle.loads(pickle.dumps(answer)).to_dict() == answer.to_dict()
    assert blame(states[-2].apply, answer.move.to_dict() | {"text": 1})[1] == "/move/text"


@released_games
def test_names_are_only_text_and_are_never_stored(game):
    names = ["{points} {0} %s", "<b>&amp;"]
    states, moves = random_game(game, 2, players=2)
    answer = states[0].replay(moves, include=["score", "text", "picture"], names=names)
    assert {move.text.startswith(names[move.player]) for move in answer.moves} == {True}
    assert [player.name for player in answer.score.players] == names
    assert (answer.state, answer.picture) == (states[-1], states[-1].render(move=moves[-1]))
    assert states[-2].apply(moves[-1], names=names) == states[-1]
    plain = states[-1].score().to_dict()
    named = states[-1].score(names=names).to_dict()
    assert changed(changed(named, "/players/0/name", ...), "/players/1/name", ...) == plain


@pytest.mark.parametrize(
    ("wording", "pointer"),
    [
        ({"names": ["Aki"]}, "/names"),
        ({"names": "AB"}, "/names"),
        ({"names": ["Aki", 1]}, "/names/1"),
        ({"names": ["Aki", "あ" * 41]}, "/names/1"),
        ({"names": [None, "あ" * 40]}, "/names/0"),
        ({"names": ["Aki\ud83d", "Ben"]}, "/names/0"),
        ({"language": ""}, "/language"),
        ({"language": "pt BR"}, "/language"),
        ({"language": "ja\n"}, "/language"),
    ],
)
@released_games
def test_bad_names_and_languages_are_refused_by_every_call(game, wording, pointer):
    state = game.new(2, seed=1)
    calls = [(game.new, 2), (state.apply, 0), (state.step, 0), (state.validate, 0)]
    calls += [(state.replay, []), (state.view, 0), (state.score,), (state.legal_moves,)]
    for call, *arguments in [*calls, (game.score_sheet, game.FACTS.example_sheet)]:
        assert blame(call, *arguments, **wording) == ("invalid_request", pointer)


ROLLED = nekonoko.new(2, seed=1, cat=2, roll=False).roll((3, 3))
ON_A_CORNER = nekonoko.new(2, seed=1, cat=20, roll=False).roll((1, 6))
ANSWERED = detective.new(2, seed=1).apply(0)
ILLEGAL_MOVES = {
    nekonoko: [
        (random_game(nekonoko, 1, players=2)[0][-1], {"id": 0}),
        (ROLLED, {"id": 0, "ply": 3}),
        (ROLLED, {"id": 0, "player": 1}),
        (nekonoko.new(2, seed=1, roll=False), {"id": 0}),
        (ROLLED, {"id": 0, "dice": {"d4": 1, "d6": 1}}),
        (ROLLED, {"id": 4}),
        (ON_A_CORNER, {"id": 4}),
        (ROLLED, {"cat": 4}),
        (ROLLED, {"target": [0, 2]}),
        (ROLLED, {"id": 0, "cat": 6}),
    ],
    detective: [
        (random_game(detective, 1, players=2)[0][-1], {"id": 0}),
        (ANSWERED, {"id": 0, "round": 2}),
        (ANSWERED, {"id": 0, "player": 0}),
        (ANSWERED, {"guess": 3456}),
    ],
}


@released_games
@either_language
def test_every_reason_has_text_exactly_when_it_is_asked_for(game, language):
    asked = {"strict": True, "include": ["text"], "names": NAMES[:2], "language": language}
    verdicts = [state.validate(move, **asked) for state, move in ILLEGAL_MOVES[game]]
    assert [verdict.reason for verdict in verdicts] == list(game.FACTS.reasons)
    assert len({verdict.text for verdict in verdicts}) == len(verdicts)
    for (state, move), verdict in zip(ILLEGAL_MOVES[game], verdicts, strict=True):
        assert bool(JAPANESE.search(verdict.text)) == (language == "ja")
        assert verdict.detail.isascii()
        error = refusal(state.apply, move, **asked)
        assert error.text == pickle.loads(pickle.dumps(error)).text == verdict.text
        assert "text" not in state.validate(move, strict=True, language=language).to_dict()
        assert refusal(state.apply, move, strict=True).text is None


def test_refusals_name_the_players():
    verdict = ROLLED.validate({"id": 0, "player": 1}, include=["text"], names=NAMES[:2])
    assert verdict.text == "It is Aki’s turn, not Ben’s."
    assert "already been rolled" in refusal(ROLLED.roll, include=["text"]).text
    twice = {"players": 2, "rounds": [[{"player": 1, "correct": 0}] * 2], "names": NAMES[:2]}
    assert refusal(detective.score_sheet, twice, include=["text"]).text.startswith("Ben answers")
    assert refusal(nekonoko.new, 2, board=["....."] * 5, include=["text"]).text
    assert refusal(ROLLED.apply, "junk", include=["text"]).text is None  # No player causes this.


@released_games
@either_language
def test_every_impossible_state_has_text(game, language):
    found, words = set(), game.explain(language=language).words
    for seed in range(12):
        states, _ = random_game(game, seed)
        for state in (states[seed % len(states)].view(0), states[-1]):
            for document in single_changes(state.to_dict()):
                try:
                    game.State.from_dict(document)
                except hanakado.ImpossibleState as error:
                    error.add_text(language=language)
                    for fault in error.errors:
                        assert words[f"cause.{fault.details['cause']}"]
                        found.add(re.sub(r"\d+", "", fault.text))
                except hanakado.InvalidRequest:
                    pass
    assert len(found) > (20 if game is nekonoko else 1)


def single_changes(document):
    text = json.dumps({key: value for key, value in document.items() if key != "rules"})
    replacements = [(r"\d", "0138"), (r"[RBYGP.]", ".RP0"), ("null", ['{"d4": 1, "d6": 1}'])]
    for pattern, others in replacements:
        for found in re.finditer(pattern, text):
            for other in others:
                changed_text = text[: found.start()] + other + text[found.end() :]
                if '"version": 1' in changed_text and not re.search(r" 0\d", changed_text):
                    yield json.loads(changed_text) | {"rules": document["rules"]}


def test_explain_has_the_points_and_the_guesses_of_these_rules():
    default = " ".join(nekonoko.explain(2).how_to_play)
    assert "biggest group on the field scores 2 points" in default
    assert "guesses: “Field scoring”, “Majority points” and “Corner jumps”." in default
    assert "for 5 flowers" not in default
    rules = {"board_scoring": "each_run", "group_points": [0, 3, 7, 9, 11, 0, 0, 0]}
    own = " ".join(nekonoko.explain(4, rules=rules | {"corner_jump": "any"}).how_to_play)
    assert "3 points for 2 kittens, 7 points for 3 kittens" in own
    assert "for 5 flowers" in own
    assert "guesses:" not in own
    boards = {nekonoko.explain(rules={"board_scoring": s}).how_to_play[4] for s in BOARD_SCORINGS}
    assert len(boards) == len(BOARD_SCORINGS)


def test_explain_covers_the_player_counts_that_the_rules_allow():
    assert " ".join(detective.explain().how_to_play).count("the tokens in the piles") == 5
    three = " ".join(detective.explain(rules={"piles": [2, 9, 5]}).how_to_play)
    assert re.findall("For .*? are .*?[.]", three) == [
        "For 3 players, the tokens in the piles are 9, 5 and 2."
    ]
    assert blame(detective.explain, 2, rules={"piles": [1]})[1] == "/rules/piles"
    assert blame(detective.explain, 6)[1] == "/players"
    assert blame(nekonoko.explain, language="japanese")[1] == "/language"


def test_how_to_play_calls_the_lost_kittens_what_the_score_calls_them():
    explanation = nekonoko.explain()
    assert explanation.words["part.lost_kittens"].lower() in " ".join(explanation.how_to_play)


@pytest.mark.parametrize(
    ("game", "option", "guess"),
    [(nekonoko, "lost_kitten_points", "no captures"), (detective, "perfect_bonus", "no perfect")],
)
def test_how_to_play_drops_the_guess_about_a_confirmed_option(game, option, guess):
    assert guess in " ".join(game.explain().how_to_play)
    assert guess not in " ".join(game.explain(confirmed=[option]).how_to_play)
