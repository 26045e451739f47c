"""`include`, for every game."""

import json
import pickle
from random import Random

import pytest

import hanakado
from hanakado import detective, nekonoko
from tests.playing import blame, every_game, games_with, random_game, refusal, twin, viewers

EVERYTHING = ["legal_moves", "score", "picture", "seats", "details"]
WITH_TEXT = [*EVERYTHING, "text", "alternatives"]


def score_or_none(view, **asked):
    try:
        return view.score(**asked).to_dict()
    except hanakado.HiddenInformation:
        return None


@every_game
def test_each_field_is_what_its_own_operation_gives(game):
    for seed in range(4):
        states, moves = random_game(game, seed, passes=True)
        for state, move, after in zip(states, moves, states[1:], strict=False):
            answer = state.apply(move, seed=seed, include=["legal_moves", "score", "picture"])
            assert vars(answer) == {
                "state": after,
                "move": move,
                "legal_moves": after.legal_moves(),
                "score": after.score(),
                "picture": after.render(move=move),
            }


@every_game
def test_a_seats_entry_comes_from_its_view(game):
    for seed in range(4):
        states, moves = random_game(game, seed, passes=True)
        for state, move, after in zip(states, moves, states[1:], strict=False):
            answer = state.apply(move, seed=seed, include=EVERYTHING).to_dict()
            entries = [answer["onlooker"], *answer["seats"]]
            for seat, entry in zip(viewers(after), entries, strict=True):
                view = after.view(seat)
                listed = [] if seat is None else view.legal_moves(seat, include=["details"])
                assert entry == {
                    "state": view.to_dict(),
                    "move": entry["move"] if seat != move.player else answer["move"],
                    "legal_moves": [move.to_dict() for move in listed],
                    "score": score_or_none(view, include=["details"]),
                    "picture": view.render(seat, move=entry["move"]),
                }


@games_with("secrets")
def test_seats_leak_nothing(game):
    chance, different = Random(1), 0
    for seed in range(25):
        states, moves = random_game(game, seed, passes=True)
        for state, move in zip(states, moves, strict=False):
            seat = chance.choice(viewers(state))
            other, other_move = twin(state, seat, chance), move
            if game.FACTS.simultaneous and seat != move.player and move.id is not None:
                other_move = chance.choice(state.legal_moves(move.player))
            ours = state.apply(move, seed=1, include=WITH_TEXT)
            theirs = other.apply(other_move, seed=1, include=WITH_TEXT)
            if ours.state.view(seat) != theirs.state.view(seat):
                continue  # the move has ended the round or the game, and so shown the secret
            different += ours.state != theirs.state
            entries = [a.onlooker if seat is None else a.seats[seat] for a in (ours, theirs)]
            assert json.dumps(entries[0].to_dict()) == json.dumps(entries[1].to_dict())
    assert different > 60


def test_a_rivals_answer_is_hidden_until_its_round_ends_and_a_pass_never_is():
    first = detective.new(3, seed=1).apply({"player": 1, "guess": 3458}, include=["seats"])
    hidden = {"id": None, "player": 1, "round": 1, "guess": None}
    moves = [entry.move.to_dict() for entry in (*first.seats, first.onlooker)]
    assert moves == [hidden, first.move.to_dict(), hidden, hidden]
    second = first.state.apply({"player": 0, "pass": True}, include=["seats"])
    assert second.onlooker.move.to_dict() == hidden | {"player": 0, "pass": True}
    assert second.state.apply(27, include=["seats"]).onlooker.move.guess == "3458"


@every_game
def test_an_answer_has_only_what_was_asked_for(game):
    state = game.new(2, seed=1)
    assert game.new(2, seed=1, include=[]).to_dict() == {"state": state.to_dict()}
    assert game.new(2, seed=1, include=None) == state
    assert state.apply(0, seed=1, include=()).to_dict() == state.step(0, seed=1).to_dict()
    entry = game.new(2, seed=1, include=["seats"]).to_dict()["seats"][1]
    assert entry == {"state": state.view(1).to_dict(), "move": None}
    assert state.score().players[0].details is state.legal_moves()[0].details is None


@every_game
def test_a_view_includes_its_own_players(game):
    state = random_game(game, 2, players=3)[0][4]
    for seat in viewers(state):
        answer = state.view(seat, include=["legal_moves", "picture"])
        assert answer.legal_moves == ([] if seat is None else state.legal_moves(seat))
        assert answer.picture == state.view(seat).render(seat)


@every_game
def test_a_replay_includes_each_state_and_marks_its_last_move(game):
    states, moves = random_game(game, 1, passes=True)
    answer = states[0].replay(moves[:3], include=["states", "seats", "picture"], meta={"by": "me"})
    assert answer.states == [states[0].replay(moves[:n]).state for n in (1, 2, 3)]
    assert answer.seats[moves[2].player].move == moves[2]
    assert answer.picture == answer.state.render(move=moves[2])
    assert states[0].replay([], include=["states", "seats"]).onlooker.move is None
    assert blame(states[0].replay, [], meta=["me"]) == ("invalid_request", "/meta")


def test_there_are_no_legal_moves_before_the_roll():
    unrolled = nekonoko.new(2, seed=1, roll=False, include=["legal_moves", "seats"])
    assert unrolled.legal_moves == unrolled.seats[0].legal_moves == []
    rolled = unrolled.state.roll((1, 6), include=["legal_moves"])
    assert len(rolled.legal_moves) == 8


@every_game
def test_details_go_back_in_and_survive_a_pickle(game):
    states, moves = random_game(game, 1)
    answer = states[-2].apply(moves[-1], include=["score", "details", "seats"])
    assert states[-2].apply(answer.move.to_dict(), strict=True) == states[-1]
    assert any(player.details for player in answer.score.players)
    assert pickle.loads(pickle.dumps(answer)).to_dict() == answer.to_dict()


def test_a_sheets_board_points_are_a_line_without_cells():
    sheet = {"game": "nekonoko", "players": [{"board_points": 3}, {"board_points": 0}]}
    for score in (
        nekonoko.score_sheet(sheet, include=["details"]),
        nekonoko.score_sheet(sheet | {"include": ["details"]}),
    ):
        lines = [player.details for player in score.players]
        assert lines == [[{"part": "board", "points": 3, "cells": []}], []]
    assert blame(detective.score_sheet, sheet) == ("invalid_request", "/game")


@every_game
def test_a_bad_name_is_refused_with_the_nearest(game):
    state = game.new(2, seed=1)
    error = refusal(state.apply, 0, include=["score", "legal-moves"])
    assert (error.code, error.pointer) == ("invalid_request", "/include/1")
    assert 'did you mean "legal_moves"?' in error.detail
    assert blame(state.view, 0, include=["seats"])[1] == "/include/0"
    assert blame(game.new, 2, include=["states"])[1] == "/include/0"
    assert blame(state.score, include=[[]])[1] == "/include/0"
    assert blame(state.legal_moves, include="details")[1] == "/include"
    with pytest.raises(TypeError, match="includes"):
        state.apply(0, includes=["score"])


def test_the_result_of_step_is_always_a_pair_and_what_was_not_asked_for_is_none():
    state = nekonoko.new(2, seed=1)
    result = state.step(0, seed=1, include=["text"])
    after, move = result
    assert (after, move) == (result[0], result[1]) == state.step(0, seed=1)
    assert move.text
    assert result.score is result.seats is result.picture is result.error is None
    assert result.to_dict().keys() == {"state", "move"}
