"""Sheets as people write them, and games as people note them."""

import pickle

import pytest

from hanakado import detective, nekonoko
from tests.playing import blame, changed, random_game, refusal

SHEET = nekonoko.FACTS.example_sheet
UNROLLED = nekonoko.new(2, seed=1, cat=2, roll=False)
DOUBLE = UNROLLED.roll((3, 3))


@pytest.mark.parametrize(
    "flowers",
    [
        {"Red": 2, "BLUE": 2, "yellow": 1},
        {"赤": 2, "青色": 2, "黄色": 1, "緑": 0, "紫色": None},
        {"ｒｅｄ": 2, "青": 2, "黄": 1, "green": None},
    ],
)
def test_a_colour_may_be_written_in_any_case_or_in_japanese(flowers):
    sheet = changed(SHEET, "/players/0/flowers", flowers)
    assert nekonoko.score_sheet(sheet) == nekonoko.score_sheet(SHEET)


def test_a_state_takes_those_colours_too():
    state = UNROLLED.roll((1, 3)).apply(1, roll=False)
    document = state.to_dict()
    document["board"] = [row.translate(str.maketrans("RBYG", "赤青黄緑")) for row in state.board]
    for player in document["players"]:
        player["flowers"] = {color.title(): count for color, count in player["flowers"].items()}
    assert nekonoko.State.from_dict(document) == state
    assert DOUBLE.validate({"id": 0, "details": {"flower": "赤"}})
    assert blame(nekonoko.State.from_dict, changed(document, "/players/0/flowers/Red", None))


@pytest.mark.parametrize(
    ("flowers", "key", "words"),
    [
        ({"red": 1, "赤": 1}, "赤", '"red" and "赤" are the same colour'),
        ({"赤色": None, "RED": 2}, "RED", "the same colour"),
        ({"Red": 1, "rde": 1}, "rde", 'did you mean "red"'),
        ({"赤": -1}, "赤", "from 0 to 5"),
        ({"red": 256}, "red", "from 0 to 5"),
    ],
)
def test_a_bad_colour_or_count_is_named_as_it_was_written(flowers, key, words):
    error = refusal(nekonoko.score_sheet, changed(SHEET, "/players/0/flowers", flowers))
    assert (error.code, error.pointer) == ("invalid_request", f"/players/0/flowers/{key}")
    assert words in error.detail


def test_null_for_a_count_is_0():
    nulls = {"flowers": None, "captured": None, "board_points": None}
    for board, zeros in ((SHEET["board"], {}), (None, {"board_points": 0})):
        scores = [nekonoko.score_sheet({"board": board, "players": [p, p]}) for p in (nulls, zeros)]
        assert scores[0].players == scores[1].players
    answers = [
        {"player": 0, "correct": None},
        {"player": 1, "card": 3458, "guess": 3453, "correct": None},
    ]
    [scored] = detective.score_sheet({"players": 2, "rounds": [answers]}).rounds
    assert [answer["correct"] for answer in scored] == [0, 3]


def test_a_sheet_may_have_meta():
    assert nekonoko.score_sheet(SHEET | {"meta": {"table": 3}}) == nekonoko.score_sheet(SHEET)
    assert blame(nekonoko.score_sheet, SHEET | {"meta": 3}) == ("invalid_request", "/meta")


def test_any_game_noted_only_as_cat_and_target_replays_to_the_same_end():
    for seed in range(300):
        states, moves = random_game(nekonoko, seed)
        start = nekonoko.State.from_dict(states[0].to_dict() | {"dice": None})
        notes = [{"cat": move.cat, "target": move.target} for move in moves]
        replay = start.replay(notes)
        assert replay.state == states[0].replay(notes).state == states[-1]
        for inferred, played in zip(replay.moves, moves, strict=True):
            assert sorted(inferred.dice) == sorted(played.dice)
            assert inferred.die == ("d4" if max(played.dice) <= 4 else played.die)
    assert nekonoko.from_notation(start.to_notation(notes)).moves == replay.moves
    assert [turn.move for turn in start.review(notes[:2], simulations=1).turns] == replay.moves[:2]


def test_a_noted_die_decides_between_the_two_rolls():
    note = {"cat": 3, "target": [2, 3]}
    assert UNROLLED.replay([note]).moves[0].dice == (1, 3)
    assert UNROLLED.replay([note | {"id": 2}]).moves[0].dice == (3, 1)


def test_a_player_can_never_pick_their_dice():
    note = {"cat": 3, "target": [2, 3]}
    assert UNROLLED.validate(note).reason == "dice_not_rolled"
    assert blame(UNROLLED.apply, note) == ("dice_not_rolled", "/move")
    assert blame(UNROLLED.replay, [{"cat": 3}]) == ("dice_not_rolled", "/moves/0")


def test_candidates_are_the_moves_that_fit_or_else_the_legal_ones():
    legal = DOUBLE.legal_moves()
    assert DOUBLE.validate({"target": [0, 2]}).candidates == legal
    assert DOUBLE.validate({"cat": 4}).to_dict()["candidates"] == [m.to_dict() for m in legal]
    assert "candidates" not in DOUBLE.validate({"id": 4}).to_dict()
    error = refusal(UNROLLED.replay, [{"cat": 12, "target": [2, 2]}], include=["text"])
    assert (error.code, error.candidates) == ("unreachable_target", [])
    assert error.text.startswith("No roll of the dice")


def test_an_ambiguous_move_lists_only_what_fits():
    narrowed = 0
    for dice, _ in UNROLLED.chance_outcomes():
        state = UNROLLED.roll(dice)
        for target in {move.target for move in state.legal_moves()}:
            verdict = state.validate({"target": target})
            if not verdict:
                assert verdict.candidates == [m for m in state.legal_moves() if m.target == target]
                narrowed += verdict.candidates != state.legal_moves()
    assert narrowed > 5


@pytest.mark.parametrize("included", [[], ["text"], ["details"], ["text", "details"]])
def test_candidates_have_what_was_included(included):
    listed = [move.to_dict() for move in DOUBLE.legal_moves(include=included)]
    error = pickle.loads(pickle.dumps(refusal(DOUBLE.apply, {"cat": 4}, include=included)))
    assert error.to_dict()["candidates"] == listed


def test_a_partial_replay_stops_before_the_first_illegal_move():
    states, moves = random_game(nekonoko, 1)
    log = changed([move.to_dict() for move in moves], "/5/player", (moves[5].player + 1) % 2)
    asked = {"include": ["score", "states", "text"]}
    answer = states[0].replay([*log[:6], "junk"], partial=True, **asked)
    before = states[0].replay(log[:5], **asked)
    assert vars(answer) == vars(before) | {"error": answer.error}
    assert answer.error.to_dict() == refusal(states[0].replay, log, **asked).to_dict()

    whole = states[0].replay(moves, partial=True).to_dict()
    assert whole == states[0].replay(moves, partial=False).to_dict() | {"error": None}
    assert blame(states[0].replay, ["junk"], partial=True) == ("invalid_request", "/moves/0")
    assert blame(states[0].replay, [], partial=1) == ("invalid_request", "/partial")


def test_the_dice_of_a_refused_move_are_not_left_in_the_state():
    answer = UNROLLED.replay([{"dice": {"d4": 1, "d6": 1}, "cat": 12}], partial=True)
    assert (answer.state, answer.moves, len(answer.error.candidates)) == (UNROLLED, [], 4)
