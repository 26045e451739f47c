"""What a release has stored opens in every later one. These files are never written anew."""

import json
import pickle
from pathlib import Path

from hanakado import Score
from tests.playing import every_game, only_stored_fields

pytestmark = every_game


def golden_file(game, name):
    return Path(__file__).parents[1] / "golden/v1" / f"{game.FACTS.short_name}-{name}"


def golden(game, kind):
    rows = golden_file(game, f"{kind}.jsonl").read_text().splitlines()
    assert rows
    return map(json.loads, rows)


def assert_keeps_its_values(answer, stored):
    assert only_stored_fields(answer.to_dict(), stored) == stored


def test_seeded_deals(game):
    for row in golden(game, "deals"):
        assert game.new(**row["new"]).to_dict() == row["state"]


def test_defaults_of_a_state_without_version_or_rules(game):
    for row in golden(game, "deals"):
        bare = {
            key: value for key, value in row["state"].items() if key not in ("version", "rules")
        }
        assert game.State.from_dict(bare).to_dict() == row["state"]


def test_whole_games_with_their_seeded_dice(game):
    for row in golden(game, "games"):
        start = state = game.State.from_dict(row["start"])
        for move in row["moves"]:
            assert state.validate(move).move.to_dict() == move
            state = state.apply(move, seed=row["seed"])
            if state.ply == row["view"]["ply"]:
                assert state.view(0) == game.State.from_dict(row["view"])
        assert state.to_dict() == row["end"]
        assert_keeps_its_values(state.score(), row["score"])
        assert start.replay(row["moves"]).state == game.State.from_dict(row["end"])


def test_sheets(game):
    for row in golden(game, "sheets"):
        score = game.score_sheet(row["sheet"])
        no_winner = {"finished": False, "winners": []} if score.warnings else {}
        assert_keeps_its_values(score, row["score"] | no_winner)


def test_pickles(game):
    state = game.new(2, seed=0)
    assert pickle.loads(golden_file(game, "state.pickle").read_bytes()) == state
    assert pickle.loads(golden_file(game, "move.pickle").read_bytes()) == state.legal_moves()[0]


def test_pickled_answers(game):
    state = game.new(2, seed=0)
    replay = state.replay([0])
    stored = pickle.loads(golden_file(game, "answers.pickle").read_bytes())
    *answers, suggestion, error, own = stored
    assert answers == [state.validate(0), replay, replay.state.score()]
    assert suggestion.move in state.legal_moves()
    assert (error.code, error.pointer) == ("invalid_request", "/players")
    assert type(own) is getattr(game, type(own).__name__)


def test_notation(game):
    for row in golden(game, "notation"):
        log = game.from_notation(row["notation"])
        assert log.to_dict() == row["log"]
        assert game.State.from_dict(row["log"]["state"]).to_notation(log.moves) == row["notation"]


def test_a_pickled_answer_with_all_that_it_can_include(game):
    answer, as_json = pickle.loads(golden_file(game, "included.pickle").read_bytes())
    assert_keeps_its_values(answer, as_json)


def test_pickled_answers_with_text_alternatives_warnings_and_an_error(game):
    stored = pickle.loads(golden_file(game, "text.pickle").read_bytes())
    assert len(stored) == 4
    for answer, as_json in stored:
        if as_json.get(
            "error"
        ):  # These fields belong to HTTP, and were never in the answer itself.
            for field in ("type", "title", "status"):
                del as_json["error"][field]
        assert_keeps_its_values(answer, as_json)


def test_no_guess_is_ruled_out_in_a_score_that_was_pickled_without_depends_on(game):
    stored = pickle.loads(golden_file(game, "text.pickle").read_bytes())
    answers = [getattr(answer, "score", answer) for answer, _ in stored]
    scores = [answer for answer in answers if isinstance(answer, Score) and answer.assumed]
    assert scores
    for score in scores:
        assert score.depends_on == (score.assumed if score.winners else [])
