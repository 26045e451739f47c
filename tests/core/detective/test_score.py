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
        ("/rounds/0/1", ..., ("impossible_state", "/rounds/0")),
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
