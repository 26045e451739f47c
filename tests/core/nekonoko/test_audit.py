"""Tables that do not add up: refusals, and the warnings of a sheet."""

from itertools import product
from random import Random

import pytest

from hanakado import detective, nekonoko
from tests.playing import (
    blame,
    changed,
    random_game,
    refusal,
    sheet_of,
    sheet_with_set_aside,
    without_flowers,
)
from tests.slips import is_noticed, single_slips

REAL = nekonoko.FACTS.example_sheet
COUNTED = changed(changed(REAL, "/players/0/set_aside", 0), "/players/1/set_aside", 1)
KITTENS_EACH = {2: 8, 3: 7, 4: 6}


def warnings_of(sheet, **keywords):
    return nekonoko.score_sheet(sheet, **keywords).warnings


def test_a_table_that_needs_a_ninth_kitten_is_refused_and_the_real_one_is_scored():
    assert [player.total for player in nekonoko.score_sheet(REAL).players] == [7, 6]
    error = refusal(nekonoko.score_sheet, changed(REAL, "/players/1/captured", 2))
    assert (error.code, error.pointer) == ("impossible_state", "/players/1/captured")
    assert error.details == {"cause": "too_many_captures", "player": 1, "count": 2, "most": 1}


def test_31_of_16_kittens_are_refused():
    board = ["00000", "00011", "11111", "1....", "....."]
    error = refusal(
        nekonoko.score_sheet, {"board": board, "players": [{"captured": 8}, {"captured": 7}]}
    )
    assert error.details == {"cause": "too_many_captures", "count": 15, "most": 0}


def test_a_state_gets_the_same_audit():
    players = [{"kittens": 6, "flowers": {"red": 1}}, {"kittens": 6, "captured": 1}]
    state = {"board": ["0R.B.", "YG0BY", ".G.R.", "BYGRB", ".Y.G."], "cat": 2, "players": players}
    assert blame(nekonoko.State.from_dict, state) == ("impossible_state", "/players/1/captured")
    assert nekonoko.State.from_dict(changed(state, "/board/0", "1R.B.")).ply == 4


def can_share_out(captured, spare):
    """Tries every way of giving each captured kitten an owner who is a rival and has one spare."""
    captor = next((seat for seat, count in enumerate(captured) if count), None)
    return captor is None or any(
        can_share_out(
            changed(captured, f"/{captor}", captured[captor] - 1),
            changed(spare, f"/{owner}", left - 1),
        )
        for owner, left in enumerate(spare)
        if left and owner != captor
    )


@pytest.mark.parametrize("players", [2, 3, 4])
def test_captures_are_refused_exactly_when_no_owners_can_be_found(players):
    chance, refused = Random(players), 0
    for _ in range(300):
        spare, captured = ([chance.randrange(3) for _ in range(players)] for _ in range(2))
        cells = "".join(str(seat) * (KITTENS_EACH[players] - n) for seat, n in enumerate(spare))
        board = [cells.ljust(25, ".")[first : first + 5] for first in range(0, 25, 5)]
        sheet = {"board": board, "players": [{"captured": count} for count in captured]}
        if can_share_out(captured, spare):
            assert nekonoko.score_sheet(sheet).players
        else:
            refused += 1
            assert refusal(nekonoko.score_sheet, sheet).details["cause"] == "too_many_captures"
    assert 50 < refused < 250


def test_no_game_that_was_played_to_its_end_is_refused_or_warned_of():
    for seed in range(1500):
        sheet = sheet_of(random_game(nekonoko, seed)[0][-1])
        assert warnings_of(sheet) == warnings_of(without_flowers(sheet)) == []


@pytest.mark.parametrize("shows_flowers", [True, False])
def test_with_four_players_every_missing_kitten_and_miscounted_flower_is_noticed(shows_flowers):
    for seed in range(15):
        sheet = sheet_of(random_game(nekonoko, seed, players=4)[0][-1])
        for kind, slip in single_slips(sheet if shows_flowers else without_flowers(sheet)):
            assert is_noticed(slip) or kind not in ("missing kitten", "flower"), slip


@pytest.mark.parametrize(("players", "share"), [(2, 0.55), (3, 0.4), (4, 0.45)])
def test_the_share_of_single_slips_that_is_noticed_does_not_drop(players, share):
    ends = [random_game(nekonoko, seed, players, bare_cell="place")[0][-1] for seed in range(15)]
    noticed = [bool(is_noticed(slip)) for end in ends for _, slip in single_slips(sheet_of(end))]
    assert sum(noticed) / len(noticed) > share


@pytest.mark.parametrize(
    ("changes", "cause", "pointer", "words"),
    [
        ({"/board": ["000..", *["....."] * 4]}, "missing_kittens", "/board", "only 3 kittens"),
        (
            {"/board": ["....."] * 5, "/players": [{"captured": 1}] * 2},
            "missing_kittens",
            "/board",
            "Every capture leaves a kitten",
        ),
        ({"/players": [{"captured": 1}] * 2}, "missing_flowers", "/players", "Only 9 cells"),
        ({"/rules": {"bare_cell": "set_aside"}}, "missing_flowers", "/players", "one flower for"),
        ({"/board/4": "0.G.1"}, "missing_flowers", "/players", "green flowers on the field"),
        (
            {"/board/0": "1.1.1", "/board/1": "0..1."},
            "unbalanced_player",
            "/players/0",
            "Aki has 4 kittens there",
        ),
    ],
)
def test_a_warning_has_its_cause_its_place_and_a_sentence(changes, cause, pointer, words):
    sheet = REAL
    for place, value in changes.items():
        sheet = changed(sheet, place, value)
    warning = warnings_of(sheet, names=["Aki", "Ben"])[-1]
    assert (warning.cause, warning.pointer) == (cause, pointer)
    assert words in warning.text
    assert warnings_of(sheet, language="ja")[-1].text.endswith("。")
    score = nekonoko.score_sheet(sheet, include=["alternatives"])
    assert (score.finished, score.winners, score.depends_on) == (False, [], [])
    assert not any(alternative.winners for alternative in score.alternatives)


def can_balance(sheet):
    """Tries every way in which two players can have shared the bare cells."""
    kittens = ["".join(sheet["board"]).count(seat) for seat in "01"]
    flowers = [sum(player["flowers"].values()) for player in sheet["players"]]
    captured = [player["captured"] for player in sheet["players"]]
    return any(
        sum(bare) <= 9
        and all(flowers[s] + captured[s] + bare[s] == kittens[s] + captured[1 - s] for s in (0, 1))
        for bare in product(range(9), repeat=2)
    )


def test_two_players_are_warned_exactly_when_their_pieces_cannot_balance():
    for seed in range(25):
        end = random_game(nekonoko, seed, players=2, bare_cell="place")[0][-1]
        for _, slip in single_slips(without_flowers(sheet_of(end))):
            if is_noticed(slip) != "refused":
                assert bool(is_noticed(slip)) != can_balance(slip), slip


def test_a_complete_sheet_without_a_board_or_of_detective_has_no_warnings():
    assert warnings_of({"players": [{"board_points": 1, "captured": 3}, {"board_points": 0}]}) == []
    score = detective.score_sheet(detective.FACTS.example_sheet)
    assert score.to_dict()["warnings"] == []


def counted_sheet(seed, players=None):
    states, moves = random_game(nekonoko, seed, players)
    return sheet_with_set_aside(states[-1], moves)


def test_no_true_sheet_with_set_aside_is_warned_of_or_scored_differently():
    for seed in range(500):
        states, moves = random_game(nekonoko, seed)
        sheet = sheet_with_set_aside(states[-1], moves)
        for written in (sheet, without_flowers(sheet)):
            score = nekonoko.score_sheet(written)
            assert (score.warnings, score.players) == ([], states[-1].score().players)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_with_set_aside_every_missing_or_extra_kitten_and_wrong_capture_is_noticed(players):
    for seed in range(15):
        sheet = without_flowers(counted_sheet(seed, players))
        for kind, slip in single_slips(sheet):
            assert is_noticed(slip) or kind in ("wrong owner", "flower"), slip
        for seat, player in enumerate(sheet["players"]):
            for wrong in {max(player["set_aside"] - 1, 0), player["set_aside"] + 1}:
                slip = changed(sheet, f"/players/{seat}/set_aside", wrong)
                assert is_noticed(slip) or slip == sheet


@pytest.mark.parametrize("language", ["en", "ja"])
@pytest.mark.parametrize(
    ("seat", "count", "details"),
    [
        (0, 2, {"cause": "too_many_kittens", "player": 0, "count": 9, "most": 8}),
        (1, 2, {"cause": "too_many_gains", "player": 1, "count": 9, "most": 8}),
        (0, 1, {"cause": "too_many_captures", "count": 2, "most": 1}),
    ],
)
def test_a_refusal_says_that_kittens_set_aside_went_into_its_count(seat, count, details, language):
    sheet = changed(COUNTED, f"/players/{seat}/set_aside", count)
    errors = refusal(nekonoko.score_sheet, sheet, include=["text"], language=language).errors
    [error] = [each for each in errors if each.details == details]
    assert {"en": "set aside", "ja": "除いた"}[language] in error.text


def test_a_kitten_that_is_nowhere_gets_a_warning_only_with_set_aside():
    assert warnings_of(COUNTED) == warnings_of(changed(REAL, "/board/4", "....1")) == []
    [warning] = warnings_of(changed(COUNTED, "/board/4", "....1"))
    assert (warning.cause, warning.pointer) == ("missing_kittens", "/board")
    assert "only 15 of the game’s 16 kittens" in warning.text


def test_set_aside_is_given_for_all_players_or_for_none_and_needs_a_board():
    place = "/players/1/set_aside"
    for wrong in (..., -1, "1", 1.5):
        assert blame(nekonoko.score_sheet, changed(COUNTED, place, wrong))[1] == place
    [warning] = warnings_of(changed(COUNTED, place, None))
    assert (warning.cause, warning.pointer) == ("missing_count", place)
    nulls = REAL | {"players": [player | {"set_aside": None} for player in REAL["players"]]}
    assert nekonoko.score_sheet(nulls) == nekonoko.score_sheet(REAL)
    copied = {"players": [{"board_points": 1}, {"board_points": 1, "set_aside": 0}]}
    assert blame(nekonoko.score_sheet, copied) == ("invalid_request", place)


def test_one_kitten_and_one_flower_are_no_finished_game():
    sheet = {"board": ["0....", *["....."] * 4], "players": [{"flowers": {"red": 1}}, {}]}
    score = nekonoko.score_sheet(sheet)
    [warning] = score.warnings
    assert (warning.cause, warning.pointer, score.winners) == ("too_few_kittens", "/board", [])
    assert "Enter the rest, or how many" in warning.text


@pytest.mark.parametrize("bare_cell", ["place", "set_aside"])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_too_few_kittens_are_fewer_than_half_unless_bare_cells_waste_them(players, bare_cell):
    for seed in range(10):
        for state in random_game(nekonoko, seed, players, bare_cell=bare_cell)[0][3:]:
            sheet = sheet_of(state)
            found = sum(map(str.isdigit, "".join(state.board)))
            found += sum(player["captured"] for player in sheet["players"])
            is_checked = found > 0 and (bare_cell == "place" or players == 4)
            expected = is_checked and found < KITTENS_EACH[players] * players / 2
            assert expected == any(each.cause == "too_few_kittens" for each in warnings_of(sheet))


def test_no_sentence_gives_points_for_a_field_that_was_not_entered():
    sheet = {"players": [{"board_points": 3}, {"board_points": None}], "names": ["Aki", "Ben"]}
    aki, ben = nekonoko.score_sheet(sheet, include=["text"]).players
    assert aki.text["board"].startswith("Aki has 3 points")
    assert ben.text["board"] == "Ben’s points for the field have not been entered."
