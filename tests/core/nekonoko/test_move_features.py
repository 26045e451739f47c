"""`move_features` says what each move does, and shows nothing that the mover may not know."""

from random import Random

import pytest

from hanakado import nekonoko
from tests.playing import blame, random_states, twin

MOVE_IDS = 8
FEATURES_PER_MOVE = 14
ZEROS = [0.0] * FEATURES_PER_MOVE


def squash(amount):
    return 0.5 + 0.5 * amount / (abs(amount) + 2)


def lead(amounts, seat):
    return amounts[seat] - max(amounts[:seat] + amounts[seat + 1 :])


def group_at(board, row, column):
    """Returns the cells that are joined to this one and have the same mark."""
    mark = board[row][column]
    alike = {(r, c) for r in range(5) for c in range(5) if board[r][c] == mark}
    group = [(row, column)]
    for r, c in group:
        group.extend({(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)} & alike - set(group))
    return group


def biggest_group(board, seat):
    kittens = [(r, c) for r in range(5) for c in range(5) if board[r][c] == str(seat)]
    return max((len(group_at(board, *cell)) for cell in kittens), default=0)


def totals(state):
    return [player.total for player in state.score().players]


def expected_row(state, move):
    """Works out the columns that docs/learning.md lists, from a full state's public calls."""
    seat, after = move.player, state.apply(move, roll=False)
    effects = [move.effect == effect for effect in ("pick", "capture", "place", "set_aside")]
    held = on_field = own_group = captured_group = 0
    if move.effect == "pick":
        color = move.details["flower"]
        held = after.players[seat]["flowers"][color]
        on_field = "".join(after.board).count(color[0].upper())
    if move.effect == "capture":
        captured_group = len(group_at(state.board, *move.target))
    if move.effect != "set_aside":
        own_group = len(group_at(after.board, *move.target))
    groups = [biggest_group(after.board, other) for other in range(len(after.players))]
    amounts = [
        lead(groups, seat),
        lead([player["captured"] for player in after.players], seat),
        totals(after)[seat] - totals(state)[seat],
        lead(totals(after), seat) - lead(totals(state), seat),
        lead(totals(after), seat),
    ]
    counts = [held == 1, held / 5, on_field / 5, own_group / 8, captured_group / 8]
    return [float(number) for number in (*effects, *counts, *map(squash, amounts))]


def test_each_row_says_what_its_move_does():
    for state in random_states(nekonoko, 12, hidden_holdings=False):
        expected = [ZEROS] * MOVE_IDS
        for move in state.legal_moves(include=["details"]):
            expected[move.id] = pytest.approx(expected_row(state, move), abs=1e-6)
        assert state.move_features() == expected


def test_hidden_holdings_do_not_show():
    chance = Random(1)
    twins_that_differ = 0
    for state in random_states(nekonoko, 12, hidden_holdings=True):
        for seat in state.to_move:
            other = twin(state, seat, chance)
            twins_that_differ += other != state
            rows = state.view(seat).move_features(seat)
            assert state.move_features(seat) == other.move_features(seat) == rows
            for move_id in state.legal_ids():
                lead_after = state.view(seat).lead_after(move_id)
                assert rows[move_id][-1] == pytest.approx(squash(lead_after))
    assert twins_that_differ > 50


def test_a_seat_that_cannot_move_gets_only_zeros():
    assert nekonoko.new(2, seed=1).move_features(1) == [ZEROS] * MOVE_IDS
    assert nekonoko.new(2, seed=1, roll=False).move_features(0) == [ZEROS] * MOVE_IDS


@pytest.mark.parametrize("player", [-1, 2, "0", 0.5, True])
def test_a_bad_seat_is_refused(player):
    assert blame(nekonoko.new(2, seed=1).move_features, player) == ("invalid_request", "/player")
