import pytest

from hanakado import detective
from tests.playing import blame, changed, random_game


def sheet(*rounds, **rules):
    """Each round lists the digits correct, with the seats answering in order."""
    answers = [[{"player": seat, "correct": n} for seat, n in enumerate(row)] for row in rounds]
    return {"players": len(rounds[0]), "rounds": answers, "rules": rules}


def reckoning(score):
    return [(line["received"], line["points"], line["passed_on"]) for line in score.rounds[0]]


def test_the_worked_round():
    score = detective.score_sheet(sheet([1, 4, 3]))
    assert reckoning(score) == [(0, 1, 3), (3, 6, 0), (0, 2, 0)]
    assert score.assumed == ["piles", "perfect_takes_leftovers"]
    assert (score.finished, score.winners) == (False, [])


def test_a_perfect_that_passes_its_leftovers_on():
    score = detective.score_sheet(sheet([1, 4, 3], perfect_takes_leftovers=False, piles=[4, 3, 1]))
    assert reckoning(score) == [(0, 1, 3), (3, 3, 3), (3, 3, 1)]
    assert score.assumed == []


@pytest.mark.parametrize(
    ("correct", "rules", "bonuses", "assumed"),
    [
        ([4, 4], {}, [4, 4], ["piles", "bonus_ties"]),
        ([4, 4], {"bonus_ties": "none"}, [0, 0], ["piles"]),
        ([4, 3], {"bonus_ties": "none"}, [4, 0], ["piles"]),
        ([3, 3], {}, [0, 0], ["piles"]),
    ],
)
def test_the_bonus(correct, rules, bonuses, assumed):
    score = detective.score_sheet(sheet(correct, **rules))
    assert [player.parts["perfect_bonus"] for player in score.players] == bonuses
    assert score.assumed == assumed


def test_a_written_guess_may_hold_any_digit():
    answers = [{"player": 1, "card": 8534, "guess": "0 6 3 4"}, {"player": 0, "correct": 3}]
    [lines] = detective.score_sheet({"players": 2, "rounds": [answers]}).rounds
    written = [(line["card"], line["guess"], line["correct"]) for line in lines]
    assert written == [("8534", "0634", 2), (None, None, 3)]


def test_the_sheet_of_a_finished_game_scores_as_the_game():
    for seed in range(30):
        score = random_game(detective, seed)[0][-1].score()
        keys = ("player", "card", "guess")
        rounds = [[{key: line[key] for key in keys} for line in lines] for lines in score.rounds]
        written = {"players": len(score.players), "rules": score.rules, "rounds": rounds}
        assert detective.score_sheet(written) == score


@pytest.mark.parametrize(
    ("pointer", "value", "blamed"),
    [
        ("/rounds", [[{"player": 0, "correct": 1}]] * 2, ("impossible_state", "/rounds/0")),
        ("/rounds/0/1/player", 0, ("impossible_state", "/rounds/0/1")),
        ("/rounds/0/1/player", 2, ("invalid_request", "/rounds/0/1/player")),
        ("/rounds/0/1/correct", 5, ("invalid_request", "/rounds/0/1/correct")),
        ("/rounds/0/1/card", "3458", ("invalid_request", "/rounds/0/1")),
        ("/rounds/0/1", {"player": 1, "card": "3458"}, ("invalid_request", "/rounds/0/1/guess")),
        ("/rounds", [[]] * 5, ("invalid_request", "/rounds")),
    ],
)
def test_a_bad_sheet(pointer, value, blamed):
    assert blame(detective.score_sheet, changed(sheet([1, 2]), pointer, value)) == blamed


@pytest.mark.parametrize("answers", [0, 1, 2])
@pytest.mark.parametrize("complete_rounds", [1, 3])
def test_a_last_round_that_lacks_answers_does_not_count_yet(complete_rounds, answers):
    rounds = [[1, 4, 3]] * complete_rounds
    score = detective.score_sheet(sheet(*rounds, [4] * answers))
    before = detective.score_sheet(sheet(*rounds))
    assert vars(score) == vars(before) | {"warnings": score.warnings}
    [warning] = score.warnings
    assert (warning.cause, warning.pointer) == ("incomplete_round", f"/rounds/{complete_rounds}")
    assert f"has {answers} of its 3 answers, so it does not count yet" in warning.text


def test_a_wrong_code_is_refused_in_a_round_that_does_not_count_yet():
    written = {"players": 2, "rounds": [[{"player": 1, "card": "3456", "guess": "3458"}]]}
    assert blame(detective.score_sheet, written) == ("invalid_request", "/rounds/0/0/card")


def test_no_sentence_states_anything_about_a_count_that_is_null():
    written = sheet([1, None, 4, 2]) | {"names": ["Aki", "Ben", "Cho", "Dev"]}
    aki, ben, cho, dev = (p.text for p in detective.score_sheet(written, include=["text"]).players)
    assert aki["tokens"] == "In round 1, Aki had 1 digit right and scored 1 token."
    assert ben["tokens"] == "It has not been entered how many digits Ben had right in round 1."
    # What Ben passes on depends on that count, and Dev's own pile pays for two digits.
    assert cho["tokens"].endswith("is missing, and it may change the tokens.")
    assert dev["tokens"] == "In round 1, Dev had 2 digits right and scored 2 tokens."
    [bonus] = {text["perfect_bonus"] for text in (aki, ben, cho, dev)}
    assert "is open until every count has been entered" in bonus
