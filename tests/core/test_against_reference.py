"""The compiled core and the plain references play the same games and agree at every move."""

from itertools import product
from random import Random

import pytest

from hanakado import detective, nekonoko
from tests.playing import BOARD_SCORINGS, changed, random_game, random_setup, viewers
from tests.reference import detective as plain_detective
from tests.reference import nekonoko as plain_nekonoko

PATHS = ["cw", "ccw", "nw", "ne", "se", "sw"]


def assert_same(state, plain, reference):
    assert state.to_dict() == plain
    # The references know no guesses but the defaults, so test_alternatives.py checks `depends_on`.
    assert changed(state.score().to_dict(), "/depends_on", ...) == reference.score(plain)
    for seat, player in enumerate(state.score(include=["details"]).players):
        assert player.details == reference.score_details(plain, seat)
        for part, points in player.parts.items():
            assert sum(line["points"] for line in player.details if line["part"] == part) == points
    for player in viewers(state):
        assert state.view(player).to_dict() == reference.view(plain, player)
        listed = [move.to_dict() for move in state.legal_moves(player)]
        assert listed == reference.legal_moves(plain, player)


def some_of(chance, **fields):
    return {name: value for name, value in fields.items() if chance.random() < 0.3}


@pytest.mark.parametrize("seed", range(200))
def test_nekonoko(seed):
    chance = Random(seed)
    states, moves = random_game(nekonoko, seed)
    asked = random_setup(nekonoko, Random(seed))  # not what the engine says that it was asked
    players, board = asked["players"], states[0].to_dict()["board"]
    plain = plain_nekonoko.new(players, board, asked["rules"], asked["cat"])
    for state, move in zip(states, [*moves, None], strict=True):
        if move:
            plain = plain_nekonoko.roll(plain, state.dice._asdict())
        assert_same(state, plain, plain_nekonoko)
        for die, path in product(["d4", "d6"], PATHS):
            dice = chance.choice([plain["dice"] or {"d4": 1, "d6": 1}, {"d4": 2, "d6": 6}])
            ply, player = state.ply + chance.randrange(2), chance.randrange(players)
            tried = {"die": die, "path": path, **some_of(chance, ply=ply, player=player, dice=dice)}
            assert state.validate(tried).reason == plain_nekonoko.reason(plain, tried)
        for other in state.legal_moves(include=["details"]):
            assert other.details == plain_nekonoko.move_details(plain, other.to_dict())
            for keys in (["target"], ["cat"], ["target", "cat"]):
                words = {key: other.to_dict()[key] for key in keys}
                words |= some_of(chance, cat=chance.randrange(24)) if len(keys) == 2 else {}
                verdict = state.validate(words).to_dict()
                meant = verdict.get("move") or verdict["reason"]
                assert meant == plain_nekonoko.by_landing(plain, words)
        if move:
            [listed] = [m for m in plain_nekonoko.legal_moves(plain) if m["id"] == move.id]
            plain = plain_nekonoko.apply(plain, listed)
            assert state.apply(move, roll=False).to_dict() == plain


@pytest.mark.parametrize("seed", range(60))
def test_detective(seed):
    chance = Random(seed)
    states, moves = random_game(detective, seed, passes=True)
    asked = random_setup(detective, Random(seed))
    dealt = states[0].to_dict()["players"]
    cards = [dealt[seat]["cards"] for seat in range(asked["players"])]
    plain = plain_detective.new(cards, asked["rules"])
    for state, move in zip(states, [*moves, None], strict=True):
        assert_same(state, plain, plain_detective)
        for player, guess in product(viewers(state)[1:], ["8453", "8463"]):
            tried = {
                "player": player,
                "guess": guess,
                **some_of(chance, round=chance.randint(1, 4)),
            }
            assert state.validate(tried).reason == plain_detective.reason(plain, tried)
        if move:
            plain = plain_detective.apply(plain, move.to_dict())


@pytest.mark.parametrize("corner_jump", nekonoko.FACTS.options["corner_jump"].choices)
def test_every_roll_from_every_space(corner_jump):
    rules = {"corner_jump": corner_jump}
    for cat in range(24):
        unrolled = nekonoko.new(3, seed=1, cat=cat, rules=rules, roll=False)
        for dice, _ in unrolled.chance_outcomes():
            state = unrolled.roll(dice)
            listed = [move.to_dict() for move in state.legal_moves()]
            plain = plain_nekonoko.new(3, state.to_dict()["board"], rules, cat)
            assert listed == plain_nekonoko.legal_moves(plain_nekonoko.roll(plain, dice._asdict()))


@pytest.mark.parametrize("scoring", BOARD_SCORINGS)
def test_crowded_fields_that_random_play_seldom_reaches(scoring):
    chance = Random(scoring)
    rules = {"board_scoring": scoring, "group_points": [1, 3, 7, 12, 20, 33, 54, 88]}
    for _ in range(300):
        rows, first = chance.choice([2, 3, 5]), chance.randrange(25)
        cells = ["."] * 25
        for place, seat in zip(chance.sample(range(5 * rows), 10), "0000000011", strict=True):
            cells[(first + place) % 25] = seat
        board = ["".join(cells[row : row + 5]) for row in range(0, 25, 5)]
        plain = plain_nekonoko.new(2, board, rules)
        sheet = {"rules": rules, "board": board, "players": [{}, {}]}
        for seat, player in enumerate(nekonoko.score_sheet(sheet, include=["details"]).players):
            details = {"details": plain_nekonoko.score_details(plain, seat)}
            assert player.to_dict() == plain_nekonoko.score(plain)["players"][seat] | details
