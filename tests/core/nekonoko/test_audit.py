"""Tables that do not add up: refusals, and the warnings of a sheet."""

from itertools import product
from random import Random

import pytest

from hanakado import detective, nekonoko
from tests.playing import blame, changed, random_game, refusal, sheet_of, without_flowers
from tests.slips import is_noticed, single_slips

REAL = nekonoko.FACTS.example_sheet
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
