"""Seeded deals and dice follow the definitions in docs/formats.md, and are uniform."""

from collections import Counter
from functools import cache
from itertools import islice, product

import pytest

from hanakado import detective, nekonoko

DEAL_PURPOSE = 1
DICE_PURPOSE = 2


def splitmix64(state):
    while True:
        state = (state + 0x9E3779B97F4A7C15) % 2**64
        bits = (state ^ (state >> 30)) * 0xBF58476D1CE4E5B9 % 2**64
        bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EB % 2**64
        yield bits ^ (bits >> 31)


def first_output(state):
    return next(splitmix64(state))


def stream(seed, purpose, index):
    return splitmix64(first_output(first_output(seed) + (purpose << 56) + index))


def below(draws, bound):
    largest_multiple = 2**64 - 2**64 % bound
    accepted = next(draw for draw in draws if draw < largest_multiple)
    return accepted % bound


def shuffled(draws, items):
    for here in range(len(items)):
        there = here + below(draws, len(items) - here)
        items[here], items[there] = items[there], items[here]
    return items


@cache
def layouts(bare):
    """Returns, in order, every way to place that many bare cells so that no two are neighbours.

    A layout is five bit masks, one for each row.
    """
    rows = [row for row in range(32) if not row & (row << 1)]
    return [
        layout
        for layout in product(rows, repeat=5)
        if sum(map(int.bit_count, layout)) == bare
        and not any(layout[row] & layout[row + 1] for row in range(4))
    ]


def assert_uniform(counts, outcomes):
    """Checks that every outcome occurs, and that chi-squared is within five standard deviations."""
    expected = counts.total() / outcomes
    chi_squared = sum((count - expected) ** 2 / expected for count in counts.values())
    assert len(counts) == outcomes
    assert abs(chi_squared - outcomes) < 5 * (2 * outcomes) ** 0.5


def test_the_generator_is_splitmix64():
    published = [6457827717110365317, 3203168211198807973, 9817491932198370423]
    assert list(islice(splitmix64(1234567), 3)) == published


@pytest.mark.parametrize("seed", [0, 1, 2, 1234567, 2**53 - 1])
class TestAsDocumented:
    @pytest.mark.parametrize(("players", "colors", "each"), [(2, 4, 4), (3, 5, 4), (4, 5, 5)])
    def test_field(self, seed, players, colors, each):
        draws = stream(seed, DEAL_PURPOSE, 0)
        choices = layouts(25 - colors * each)
        layout = choices[below(draws, len(choices))]
        bag = iter(shuffled(draws, [color for color in "RBYGP"[:colors] for _ in range(each)]))
        board = []
        for row in layout:
            cells = ["." if (row >> column) & 1 else next(bag) for column in range(5)]
            board.append("".join(cells))
        assert nekonoko.new(players, seed=seed).to_dict()["board"] == board

    def test_dice(self, seed):
        state = nekonoko.new(4, seed=seed)
        while not state.finished:
            roll = below(stream(seed, DICE_PURPOSE, state.ply), 24)
            assert state.dice == (roll // 6 + 1, roll % 6 + 1)
            state = state.apply(0, seed=seed)

    def test_cards(self, seed):
        codes = ["".join(digits) for digits in product("3458", repeat=4)]
        deck = shuffled(stream(seed, DEAL_PURPOSE, 0), codes)
        dealt = detective.new(5, seed=seed).to_dict()["players"]
        assert [card for player in dealt for card in player["cards"]] == deck[:25]


def test_every_layout_of_bare_cells_is_equally_likely():
    hide_colors = str.maketrans("RBYG", "****")
    boards = ("".join(nekonoko.new(2, seed=seed).to_dict()["board"]) for seed in range(50_000))
    assert_uniform(Counter(board.translate(hide_colors) for board in boards), 2578)


def test_dice_of_neighbouring_seeds_and_plies_are_unrelated():
    starts = [nekonoko.new(2, seed=seed) for seed in range(20_001)]
    first_rolls = [start.dice for start in starts]
    second_rolls = [start.apply(0, seed=seed).dice for seed, start in enumerate(starts)]
    pairs_with_the_same_seed = zip(first_rolls, second_rolls, strict=True)
    pairs_with_the_next_seed = zip(first_rolls[1:], second_rolls, strict=False)
    assert_uniform(Counter(pairs_with_the_same_seed), 24 * 24)
    assert_uniform(Counter(pairs_with_the_next_seed), 24 * 24)
