"""Seeded chance is what docs/formats.md says, and is even."""

from collections import Counter
from functools import cache
from itertools import islice, product

import pytest

from hanakado import detective, nekonoko


def splitmix64(state):
    while True:
        z = state = (state + 0x9E3779B97F4A7C15) % 2**64
        z = (z ^ z >> 30) * 0xBF58476D1CE4E5B9 % 2**64
        z = (z ^ z >> 27) * 0x94D049BB133111EB % 2**64
        yield z ^ z >> 31


def stream(seed, purpose, index):
    return splitmix64(next(splitmix64(next(splitmix64(seed)) + (purpose << 56) + index)))


def below(draws, bound):
    return next(draw for draw in draws if draw < 2**64 - 2**64 % bound) % bound


def shuffled(draws, items):
    for here in range(len(items)):
        there = here + below(draws, len(items) - here)
        items[here], items[there] = items[there], items[here]
    return items


@cache
def layouts(bare):
    rows = [row for row in range(32) if not row & row << 1]
    return [
        layout
        for layout in product(rows, repeat=5)
        if sum(map(int.bit_count, layout)) == bare
        and not any(layout[row] & layout[row + 1] for row in range(4))
    ]


def assert_even(counts, outcomes):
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
        draws, choices = stream(seed, 1, 0), layouts(25 - colors * each)
        layout = choices[below(draws, len(choices))]
        bag = iter(shuffled(draws, [color for color in "RBYGP"[:colors] for _ in range(each)]))
        board = ["".join("." if row >> n & 1 else next(bag) for n in range(5)) for row in layout]
        assert nekonoko.new(players, seed=seed).to_dict()["board"] == board

    def test_dice(self, seed):
        state = nekonoko.new(4, seed=seed)
        while not state.finished:
            roll = below(stream(seed, 2, state.ply), 24)
            assert state.dice == (roll // 6 + 1, roll % 6 + 1)
            state = state.apply(0, seed=seed)

    def test_cards(self, seed):
        deck = shuffled(stream(seed, 1, 0), ["".join(code) for code in product("3458", repeat=4)])
        dealt = detective.new(5, seed=seed).to_dict()["players"]
        assert [card for player in dealt for card in player["cards"]] == deck[:25]


def test_every_layout_of_bare_cells_is_as_likely():
    bare_only = str.maketrans("RBYG", "****")
    boards = ("".join(nekonoko.new(2, seed=seed).to_dict()["board"]) for seed in range(50_000))
    assert_even(Counter(board.translate(bare_only) for board in boards), 2578)


def test_dice_of_neighbouring_seeds_and_plies_are_unrelated():
    starts = [nekonoko.new(2, seed=seed) for seed in range(20_001)]
    seconds = [start.apply(0, seed=seed).dice for seed, start in enumerate(starts)]
    for first, second in [(starts, seconds), (starts[1:], seconds)]:
        assert_even(Counter((a.dice, b) for a, b in zip(first, second, strict=False)), 24 * 24)
