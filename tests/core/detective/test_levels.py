"""A bot at a level decides from its own feeling when to answer, and what."""

from itertools import pairwise

import pytest

from benchmarks.detective_levels import win_share
from hanakado import detective
from hanakado.detective import FACTS, Feeling, decide
from hanakado.detective._facts import CODES

LEVELS = range(FACTS.limits["level"].low, FACTS.limits["level"].high + 1)
PLAYERS = range(FACTS.min_players, FACTS.max_players + 1)
MOST_TOUCHES = FACTS.limits["touches"].high
START = detective.new(2, seed=1)
FEELINGS = [START.feel(0, seed=seed, touches=1 + seed % 3) for seed in range(300)]


def likeliest(feeling):
    return START.suggest(0, seed=0, **feeling.to_dict()).ranked[0]


def test_the_highest_level_gives_the_likeliest_code_once_it_is_likely_enough():
    answers = [decide(5, feeling, 2, seed) for seed, feeling in enumerate(FEELINGS)]
    expected = [best.move.id if best.value >= 0.65 else None for best in map(likeliest, FEELINGS)]
    assert answers == expected
    assert 0 < answers.count(None) < len(answers)


@pytest.mark.parametrize("players", PLAYERS)
@pytest.mark.parametrize("level", LEVELS)
def test_a_bot_in_doubt_touches_again_until_it_must_answer(level, players):
    readings = [3.5, 4.5, 3.5, 4.5]
    assert decide(level, Feeling(readings, 0.25, MOST_TOUCHES - 1), players, 1) is None
    assert decide(level, Feeling(readings, 0.25, MOST_TOUCHES), players, 1) in range(len(CODES))


def test_a_lower_level_is_hastier():
    waits = [[decide(level, feeling, 2, 1) for feeling in FEELINGS].count(None) for level in LEVELS]
    assert all(lower < higher for lower, higher in pairwise(waits))


def test_a_lower_level_misjudges_more_often():
    clear = Feeling([3.0, 4.0, 5.0, 8.0], 0.1, 1)
    perfects = [
        [CODES[decide(level, clear, 2, seed)] for seed in range(500)].count("3458")
        for level in LEVELS
    ]
    assert all(lower < higher for lower, higher in pairwise(perfects))
    assert perfects[-1] == 500


def test_a_bot_is_hastier_among_five_and_more_patient_alone():
    alone, two, five = (
        [decide(5, feeling, players, 1) for feeling in FEELINGS].count(None)
        for players in (1, 2, 5)
    )
    assert alone > two > five


@pytest.mark.parametrize("level", LEVELS)
def test_the_seed_fixes_the_answer_and_has_no_say_in_when_it_comes(level):
    for feeling in FEELINGS[:50]:
        answers = [decide(level, feeling, 2, seed) for seed in range(10)]
        assert answers == [decide(level, feeling, 2, seed) for seed in range(10)]
        assert answers.count(None) in (0, 10)


def test_readings_far_from_every_radius_get_the_nearest():
    readings, sigma = FACTS.limits["readings"], FACTS.limits["sigma"]
    feeling = Feeling([readings.low, readings.high, 4.4, 6.4], sigma.low, 1)
    assert CODES[decide(5, feeling, 2, 1)] == "3845"


@pytest.mark.parametrize(
    ("level", "players", "name"),
    [(0, 2, "level"), (6, 2, "level"), (5, 0, "players"), (5, 6, "players")],
)
def test_a_level_or_a_number_of_players_out_of_range_is_refused(level, players, name):
    with pytest.raises(ValueError, match=f"{name} must be from 1 to 5"):
        decide(level, FEELINGS[0], players, 1)


def least_share(bot, rival, players=2):
    """Returns the lower end of the 95% interval of a bot's win share."""
    return win_share(bot, rival, players, deals=500).interval[0]


@pytest.mark.slow
@pytest.mark.parametrize("players", PLAYERS[1:])
@pytest.mark.parametrize("level", LEVELS[1:])
def test_each_level_beats_the_one_below(level, players):
    target = 0.55 if players == 2 else 0.5
    assert least_share(f"level={level}", f"level={level - 1}", players) > target


@pytest.mark.slow
@pytest.mark.parametrize("touches", range(1, MOST_TOUCHES + 1))
def test_the_highest_level_beats_any_fixed_number_of_touches(touches):
    assert least_share("level=5", f"touch={touches}") > 0.6


@pytest.mark.slow
def test_a_beginner_who_answers_at_the_first_touch_beats_the_lowest_level():
    assert least_share("touch=1", "level=1") > 0.55
