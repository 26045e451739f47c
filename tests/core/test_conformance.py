"""What holds for every registered game, or for each one that declares a trait.

These tests assume nothing about a game but its facts. `-k` with its short name runs them on it.
"""

import copy
import gc
import json
import pickle
import subprocess
import sys
import weakref
from contextlib import suppress
from functools import partial
from random import Random

import pytest

import hanakado
from hanakado import nekonoko
from tests.playing import (
    blame,
    changed,
    every_game,
    games_with,
    pointers,
    random_game,
    random_option,
    random_states,
    refusal,
    released_games,
    twin,
    viewers,
    without_nulls,
)


def fewest(game):
    """Returns two players, or the nearest number that the game is for."""
    return min(max(2, game.FACTS.min_players), game.FACTS.max_players)


@every_game
def test_a_move_is_listed_exactly_when_it_is_accepted(game):
    for state in random_states(game, 25):
        for player in viewers(state)[1:]:
            listed = {move.id: move for move in state.legal_moves(player)}
            assert state.legal_ids(player) == sorted(listed) == list(listed)
            assert bool(listed) == (player in state.to_move)
            for move_id in range(0, game.FACTS.move_ids, 1 + game.FACTS.move_ids // 16):
                move = {"id": move_id, "player": player}
                verdict = state.validate(move)
                assert verdict.move == listed.get(move_id)
                assert verdict.legal == bool(verdict) == (move_id in listed)
                if verdict:
                    assert state.apply(move).ply == state.ply + 1
                else:
                    assert blame(state.apply, move) == (verdict.reason, "/move")


@every_game
def test_the_moves_as_bytes_are_the_moves(game):
    for state in random_states(game, 25):
        for player in viewers(state):
            listed = [move.to_dict() for move in state.legal_moves(player)]
            assert state.legal_moves_json(player) == json.dumps(listed).replace(" ", "").encode()


@every_game
def test_the_declared_traits_are_true(game):
    states = random_states(game, 40)
    assert game.FACTS.secrets == any(state.view(None) != state for state in states)
    assert game.FACTS.simultaneous == any(len(state.to_move) > 1 for state in states)
    outcomes = [
        {state.apply(state.legal_ids()[0], seed=seed) for seed in range(10)}
        for state in states[:30]
        if not state.finished
    ]
    assert game.FACTS.chance == any(len(each) > 1 for each in outcomes)
    assert all(0 <= move < game.FACTS.move_ids for state in states for move in state.legal_ids())
    assert game.FACTS.how_to_play
    assert isinstance(states[0], hanakado.State)
    assert isinstance(states[0].legal_moves()[0], hanakado.Move)


@every_game
def test_every_option_is_kept_as_it_was_given_and_checked(game):
    chance, players = Random(1), game.FACTS.max_players
    defaults = game.new(players).to_dict()["rules"]
    for name, option in game.FACTS.options.items():
        for _ in range(10):
            value = random_option(option, players, chance)
            state = game.State.from_dict(
                game.new(players, rules=defaults | {name: value}).to_dict()
            )
            kept = state.to_dict()["rules"][name]
            assert kept == (sorted(value, reverse=True) if option.largest_first else value)
            assert state.score().rules == state.to_dict()["rules"]
        too_much = [option.most + 1] * len(value) if option.kind == "table" else option.most + 1
        for bad in (too_much, [], "junk", None):
            assert blame(game.new, players, rules={name: bad})[1].startswith(f"/rules/{name}")


@every_game
def test_a_step_is_the_next_state_and_the_move_in_full(game):
    states, moves = random_game(game, 1)
    for state, move, after in zip(states, moves, states[1:], strict=False):
        assert state.step(move.id, player=move.player, seed=1) == (after, move)


@every_game
def test_every_form_of_a_move_is_the_same_move(game):
    states, moves = random_game(game, 1)
    for state, move, after in zip(states, moves, states[1:], strict=False):
        for form in (move, move.to_dict(), move.id, {"id": move.id}, float(move.id)):
            assert state.apply(form, player=move.player, seed=1) == after
        assert pickle.loads(pickle.dumps(move)) in {move}


@every_game
def test_no_reachable_state_is_refused_or_changed_by_json(game):
    for full in random_states(game, 150, passes=True):
        for state in (full, *map(full.view, viewers(full))):
            document = json.loads(json.dumps(state.to_dict()))
            read = game.State.from_dict(document)
            assert (read, hash(read), read.to_dict()) == (state, hash(state), document)


@released_games
def test_a_view_with_its_nulls_dropped_is_still_that_view(game):
    for state in random_states(game, 30, passes=True):
        for view in map(state.view, viewers(state)):
            assert game.State.from_dict(without_nulls(view.to_dict())) == view


@released_games
def test_what_a_player_may_not_know_leaves_no_trace_in_their_view(game):
    chance, different = Random(1), 0
    for state in random_states(game, 30):
        for player in viewers(state):
            other = twin(state, player, chance)
            different += other != state
            assert other.view(player) == state.view(player)
            assert pickle.dumps(other.view(player)) == pickle.dumps(state.view(player))
    assert different > 200


@released_games
def test_what_a_player_may_not_know_leaves_no_trace_in_a_suggestion(game):
    chance, different = Random(1), 0
    options = {"simulations": 200, "exact_turns": 0} if game is nekonoko else {}
    for state in random_states(game, 25):
        for player in state.to_move:
            other = twin(state, player, chance)
            different += other != state
            answers = [s.suggest(player, seed=3, **options) for s in (other, state.view(player))]
            assert answers == [state.suggest(player, seed=3, **options)] * 2
    assert different > 50


@games_with("secrets")
def test_another_players_view_shows_only_what_both_may_know(game):
    for state in random_states(game, 5, players=game.FACTS.max_players):
        assert state.view(0).render(1) == state.view(None).render(None)
        assert state.render() == state.view(None).render()


@games_with("secrets")
def test_a_view_gives_the_true_moves_and_score_or_else_is_refused(game):
    for state in random_states(game, 8):
        for viewer in viewers(state):
            view = state.view(viewer)
            for seat in state.to_move:
                if view == state or seat == viewer or game.FACTS.public_moves:
                    assert view.legal_moves(seat) == state.legal_moves(seat)
                else:
                    assert blame(view.legal_moves, seat) == ("hidden_information", "/state")
            assert view.shows_score == (view == state or game.FACTS.public_score or state.finished)
            if view.shows_score:
                assert view.score().to_dict() == state.score().to_dict()
            else:
                assert blame(view.score) == ("hidden_information", "/state")


@every_game
def test_an_alternative_is_the_score_of_the_same_moves_under_its_rules(game):
    for seed in range(10):
        states, moves = random_game(game, seed, passes=True)
        for alternative in states[-1].score(include=["alternatives"]).alternatives:
            start = game.State.from_dict(states[0].to_dict() | {"rules": alternative.rules})
            totals = [player.total for player in start.replay(moves).state.score().players]
            assert alternative.totals == totals, (
                "an option with a `part` belongs in `_points` alone"
            )


@every_game
def test_the_referee_runs_it_for_people_and_bots(game):
    for seed in range(4):
        chance = Random(seed)
        players = chance.randint(game.FACTS.min_players, game.FACTS.max_players)
        ruling = hanakado.Referee.start(
            game, [{}, *chance.choices([{}, {"level": 1}], k=players - 1)]
        )
        while ruling.waiting_for:
            referee = hanakado.Referee.from_dict(json.loads(json.dumps(ruling.record.to_dict())))
            seat = chance.choice(ruling.waiting_for)
            message = referee.show(include=["picture"]).seats[seat]
            action = {
                "ticket": message.ticket,
                "move": chance.choice(message.state.legal_ids(seat)),
            }
            is_silent = chance.random() < 0.2
            ruling = (
                referee.time_out(seat, message.ticket) if is_silent else referee.act(seat, action)
            )
            json.dumps(ruling.to_dict())
        end = ruling.log.state.replay(ruling.log.moves).state
        assert ruling.onlooker.result.winners == end.score().winners != []


@every_game
@pytest.mark.parametrize("level", [hanakado.LEVELS[0], hanakado.LEVELS[-1]])
def test_a_bot_decides_on_a_legal_move_and_on_the_same_one_again(game, level):
    offers = game.State.OFFERS
    for state in random_game(game, 1)[0][:3]:
        for seat in state.to_move:
            view, touch = state.view(seat), offers.touch
            feeling = touch and touch.feel(state, seat, seeds=[1], touches=touch.most)
            first, second = (offers.decide(view, seat, feeling, level=level, seed=1) for _ in "12")
            assert first == second
            assert first in view.legal_ids(seat)


def make_every_call(state):
    """Makes every public call for every seat. Any exception but a refusal would be a 500."""
    facts = hanakado.GAMES[state.to_dict()["game"]].FACTS
    effort = {"simulations": 1} if state.OFFERS.search else {}
    effort |= {"exact_turns": 0} if isinstance(state, nekonoko.State) else {}
    everything = ["seats", "legal_moves", "score", "picture", "details", "text", "alternatives"]
    calls = [state.__str__, state.to_notation, partial(state.roll, seed=1, include=["text"])]
    calls += [partial(state.score, include=["details", "text"])]
    for seat in viewers(state):
        calls += [partial(state.legal_ids, seat), partial(state.render, seat)]
        calls += [partial(state.view, seat), partial(state.suggest, seat, seed=1, **effort)]
    for seat in state.to_move:
        calls += [partial(state.legal_moves, seat, include=["details", "text"])]
        for move_id in range(0, facts.move_ids, 1 + facts.move_ids // 16):
            move = {"id": move_id, "player": seat}
            calls += [partial(state.validate, move, include=["text"]), partial(state.apply, move)]
    calls += [lambda: state.apply(next(iter(state.legal_ids()), 0), include=everything)]
    for call in calls:
        with suppress(hanakado.Error):
            result = call()
            json.dumps(result, default=lambda answer: answer.to_dict())


@every_game
def test_no_call_crashes_on_any_state_or_view(game):
    for state in random_states(game, 2, passes=True):
        for each in {state, *map(state.view, viewers(state))}:
            make_every_call(each)


@every_game
def test_no_call_crashes_on_a_changed_state_that_is_accepted(game):
    states, _ = random_game(game, 1, players=fewest(game))
    middle, accepted = states[len(states) // 2], set()
    for state in (states[0], middle, middle.view(0), states[-1]):
        document = {k: v for k, v in state.to_dict().items() if k not in ("to_move", "finished")}
        for pointer in list(pointers(document))[1:]:
            for value in (..., None, [], 0, 1, 2, 5, 50, game.FACTS.longest_log, True):
                with suppress(hanakado.Error):
                    accepted.add(game.State.from_dict(changed(document, pointer, value)))
    assert len(accepted) > 4
    for state in accepted:
        make_every_call(state)


@games_with("chance")
def test_the_engine_rolls_and_checks_the_dice(game):
    unrolled = game.new(fewest(game), seed=1, roll=False)
    rolls = [dice for dice, _ in unrolled.chance_outcomes()]
    assert {unrolled.roll(seed=seed).dice for seed in range(20 * len(rolls))} == set(rolls)
    assert unrolled.roll(seed=1) == game.new(fewest(game), seed=1)
    assert blame(unrolled.legal_moves) == ("dice_not_rolled", "/state/dice")
    rolled = unrolled.roll(rolls[0]._asdict())
    assert blame(rolled.roll) == ("dice_already_rolled", "/state/dice")
    move = rolled.legal_moves()[0].to_dict()
    assert blame(unrolled.apply, move) == ("dice_not_rolled", "/move")
    assert unrolled.replay([move]) == rolled.replay([move])
    other_dice = move | {"dice": rolls[-1]._asdict()}
    assert blame(rolled.replay, [other_dice]) == ("dice_mismatch", "/moves/0")
    for die, faces in game.FACTS.dice._asdict().items():
        impossible = changed(move, f"/dice/{die}", faces + 1)
        assert blame(unrolled.replay, [impossible]) == ("invalid_request", f"/moves/0/dice/{die}")


@every_game
def test_no_field_of_a_move_is_ignored(game):
    states, moves = random_game(game, 2)
    for state, move in zip(states, moves, strict=False):
        document = move.to_dict()
        for field in document.keys() - {"id", "player"}:
            assert blame(state.validate, document | {field: [[]]})[0] == "invalid_request"
            for other in {json.dumps(each.to_dict()[field]) for each in moves}:
                with suppress(hanakado.InvalidRequest):
                    verdict = state.validate(document | {field: json.loads(other)})
                    assert verdict.legal == (json.loads(other) == document[field])


@games_with("secrets")
def test_a_view_serves_for_moves_and_nothing_that_needs_the_rest(game):
    state = next(s for s in random_states(game, 10) if s.ply and s.to_move and s.view(None) != s)
    view = state.view(state.to_move[0])
    move = state.legal_moves()[0]
    assert view.legal_moves() == state.legal_moves()
    assert view.validate(move) == state.validate(move)
    for call in (lambda: view.apply(move), lambda: view.replay([]), lambda: view.view(0)):
        assert blame(call) == ("hidden_information", "/state")


@every_game
def test_a_log_replays_to_the_same_end(game):
    for seed in range(20):
        states, moves = random_game(game, seed, passes=True)
        replay = states[0].replay([move.to_dict() for move in moves])
        assert (replay.state, replay.moves) == (states[-1], moves)
    assert blame(states[0].replay, [moves[0], "junk"])[1] == "/moves/1"
    assert blame(states[-1].replay, moves[-1:]) == ("game_over", "/moves/0")
    assert blame(states[0].replay, moves[:1] * (game.FACTS.longest_log + 1)) == (
        "invalid_request",
        "/moves",
    )


@every_game
def test_states_are_values(game):
    state = game.new(fewest(game), seed=1)
    assert state == game.new(fewest(game), seed=1) != state.apply(state.legal_ids()[0])
    assert state != state.to_dict()
    assert pickle.loads(pickle.dumps(state)) == copy.deepcopy(state) == state
    assert eval(repr(state), {"State": game.State}) == state
    state.to_dict()["rules"].clear()
    state.legal_ids().clear()
    game.describe()["rules"].clear()
    assert state.to_dict()["rules"].keys() == game.FACTS.options.keys()
    assert state.legal_ids()
    with pytest.raises(AttributeError):
        state.ply = 3
    with pytest.raises(AttributeError):
        state.legal_moves()[0].id = 3


@every_game
def test_a_state_has_no_constructor(game):
    with pytest.raises(TypeError, match="from_dict"):
        game.State()


@released_games
def test_a_blank_state_does_no_harm(game):
    blank = game.State.__new__(game.State)
    for _ in range(game.FACTS.longest_log):
        blank = blank if blank.finished else blank.apply(blank.suggest(seed=0).move)
    assert blank.score().winners


@every_game
def test_seed_0_is_a_seed(game):
    assert game.new(fewest(game), seed=0) == game.new(fewest(game), seed=0)
    has_a_random_start = len({game.new(fewest(game), seed=seed) for seed in range(40)}) > 1
    assert (len({game.new(fewest(game)) for _ in range(40)}) > 1) == has_a_random_start


@pytest.mark.parametrize("seed", [-1, 2**53, 2**53 + 1, 2**64, 1.5, True, "1", float("nan")])
@every_game
def test_a_bad_seed_is_refused(game, seed):
    assert blame(game.new, fewest(game), seed=seed) == ("invalid_request", "/seed")
    assert blame(game.new(fewest(game), seed=2**53 - 1).apply, 0, seed=seed) == (
        "invalid_request",
        "/seed",
    )


@pytest.mark.parametrize("players", [True, "2", 1.9, 2.5, None, 0, 100, 2**32 + 2, [2]])
@every_game
def test_a_bad_player_count_is_refused(game, players):
    assert blame(game.new, players) == ("invalid_request", "/players")
    assert blame(game.new, game.FACTS.max_players + 1) == ("invalid_request", "/players")


@every_game
def test_a_seat_must_be_in_the_game(game):
    seats = fewest(game)
    state = game.new(float(seats), seed=1)
    for call in (state.legal_ids, state.view, state.render, state.suggest):
        assert blame(call, seats) == blame(call, -1) == ("invalid_request", "/player")
    assert blame(state.apply, {"id": 0, "player": seats}) == ("invalid_request", "/move/player")
    assert blame(state.apply, {"id": 0, "player": 0}, player=1)[0] == "invalid_request"


@every_game
def test_a_later_version_is_refused_before_its_new_fields(game):
    later = {**game.new(fewest(game)).to_dict(), "version": 999, "weather": "fine"}
    assert blame(game.State.from_dict, later) == ("unsupported_version", "/version")
    assert blame(game.score_sheet, later) == ("unsupported_version", "/version")


@every_game
def test_another_games_state_is_named_as_such(game):
    for other in {*hanakado.GAMES.values()} - {game}:
        assert blame(game.State.from_dict, other.new(fewest(other)).to_dict()) == (
            "invalid_request",
            "/game",
        )


@every_game
def test_an_unknown_field_is_refused_with_the_nearest_name(game):
    for option in game.FACTS.options:
        error = refusal(game.new, fewest(game), rules={option + "z": 1})
        assert (error.code, error.pointer) == ("invalid_request", f"/rules/{option}z")
        assert f'did you mean "{option}"' in error.detail
    error = refusal(game.new, fewest(game), rules={"~/" + "x" * 10_000: 1})
    assert error.pointer == "/rules/~0~1" + "x" * 10_000
    assert len(str(error)) < 300


@pytest.mark.parametrize(("field", "value"), [("to_move", []), ("finished", True)])
@every_game
def test_a_derived_field_must_agree(game, field, value):
    document = {**game.new(fewest(game)).to_dict(), field: value}
    assert blame(game.State.from_dict, document) == ("impossible_state", f"/{field}")


@released_games
def test_the_ply_must_agree_where_it_follows_from_the_rest(game):
    document = {**game.new(2).to_dict(), "ply": 3}
    assert blame(game.State.from_dict, document) == ("impossible_state", "/ply")


@every_game
def test_notation_reads_back_as_it_was_written(game):
    for seed in range(10):
        states, moves = random_game(game, seed, passes=True)
        log = game.from_notation(states[0].to_notation(moves))
        assert (log.state, log.moves) == (states[0], moves)
        for view in map(states[1].view, viewers(states[1])):
            assert game.from_notation(view.to_notation()).state == view


@every_game
def test_everything_can_be_included_in_either_language(game):
    states, moves = random_game(game, 1)
    names = [f"Seat{seat}" for seat in range(states[0].player_count)]
    for language in ("en", "ja"):
        wording = {"names": names, "language": language}
        answer = states[0].replay(moves, include=hanakado.INCLUDABLE["replay"], **wording)
        assert all(names[move.player] in move.text for move in answer.moves)
        for name, player in zip(names, answer.score.players, strict=True):
            assert (player.name, player.text.keys()) == (name, player.parts.keys())
            assert sum(line["points"] for line in player.details) == player.total
        assert any(names[seat] in answer.score.text for seat in answer.score.winners)
        assert answer.picture.startswith("<svg")
        assert all(name in answer.diagram for name in names)
        assert game.explain(language=language).how_to_play
        assert states[-1].validate(0, include=["text"], **wording).text


@every_game
def test_the_example_sheet_is_scored(game):
    sheet = game.FACTS.example_sheet or random_game(game, 1)[0][-1].to_dict()
    assert game.score_sheet(sheet).warnings == []


@every_game
def test_junk_anywhere_is_blamed_on_its_place(game):
    states, _ = random_game(game, 3, players=game.FACTS.max_players)
    document = states[min(5, len(states) - 1)].to_dict()
    for pointer in pointers(document):
        # A game that is being added may have negative numbers. The two released ones have none.
        low = -1 if game in (hanakado.nekonoko, hanakado.detective) else -(2**32)
        for junk in ("junk", 2**32, low, 1.9, b"3458", object()):
            error = refusal(game.State.from_dict, changed(document, pointer, junk))
            assert error.pointer == pointer
        error = refusal(game.State.from_dict, changed(document, pointer, [[[]]] * 9))
        assert error.pointer in (pointer, f"{pointer}/0")  # the list, or what is in it


@every_game
def test_errors_are_value_errors_that_cross_processes(game):
    error = refusal(random_game(game, 1)[0][-1].apply, 0)
    copied = pickle.loads(pickle.dumps(error))
    assert isinstance(copied, hanakado.IllegalMove)
    assert isinstance(copied, ValueError)
    assert (copied.code, str(copied)) == ("game_over", f"/move: {game.FACTS.reasons['game_over']}")


@every_game
def test_the_core_imports_only_the_standard_library(game):
    script = f"""
import sys
before = set(sys.modules)
import {game.__name__}
print(*{{name.split(".")[0] for name in set(sys.modules) - before}} - sys.stdlib_module_names)
"""
    imported = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert [name for name in imported if "cython" not in name] == ["hanakado"]


@every_game
def test_a_refused_sheet_is_not_kept_in_memory(game):
    error = weakref.ref(refusal(game.score_sheet, {"unknown": 1, "meta": 2}))
    gc.collect()
    assert error() is None
