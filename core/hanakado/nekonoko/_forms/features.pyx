"""Writes a state or a view as numbers from 0 to 1, which are the input of a learned model.

The seats are listed in turn order, starting with the observer's. The sections are:

1. For each colour, 25 cells, with 1 where a flower of that colour stands.
2. For each seat, 25 cells, with 1 where a kitten of that seat stands.
3. The cat's space, then the d4, then the d6, each one-hot. Dice that are not rolled are all 0.
4. For each seat, its flowers by colour and the four numbers that are named below.

Trained models depend on this layout, and docs/learning.md describes it.
"""

from libc.string cimport memset

from hanakado._read cimport NOBODY
from hanakado.nekonoko._facts cimport D4, D6
from hanakado.nekonoko._rules.play cimport (
    is_hidden, kittens_each, mover, pips_of, restrict_view, turns_left, turns_played
)
from hanakado.nekonoko._rules.position cimport CELLS, COLORS, NOT_ROLLED, SPACES, Board, Position

cdef extern from *:
    """
    /* Returns the index of the lowest bit that is set. `cells` must not be 0. */
    static int lowest_cell(unsigned int cells) {
    #if defined(__GNUC__) || defined(__clang__)
        return __builtin_ctz(cells);
    #else
        int cell = 0;
        while (!((cells >> cell) & 1)) cell++;
        return cell;
    #endif
    }
    """
    int lowest_cell(unsigned int cells) noexcept nogil

cdef enum:
    D4_FACES = 4
    D6_FACES = 6

# These are the offsets within one seat's part of section 4. Its flowers come first.
cdef enum:
    CAPTURED_OFFSET = COLORS
    KITTENS_IN_HAND_OFFSET = COLORS + 1
    IS_HIDDEN_OFFSET = COLORS + 2
    IS_TO_MOVE_OFFSET = COLORS + 3
    FEATURES_PER_SEAT = COLORS + 4


cdef int feature_count(int players) noexcept nogil:
    """Returns how many numbers `write_features` writes for a game with this many players."""
    return CELLS * (COLORS + players) + SPACES + D4_FACES + D6_FACES + FEATURES_PER_SEAT * players


cdef void write_features(const StateData* data, int observer, float* features) noexcept nogil:
    """Writes the features of `data` as it is, even if that shows more than `observer` may know."""
    cdef const Position* position = &data.position
    cdef int offset, seat, color, cell, kittens_in_hand
    cdef int players = position.players
    cdef int to_move = mover(position) if turns_left(position) else NOBODY
    cdef Board cells
    memset(features, 0, feature_count(players) * sizeof(float))

    # After each section, `features` is advanced to the start of the next.
    cells = position.flowers
    while cells:
        cell = lowest_cell(cells)
        features[CELLS * position.color[cell] + cell] = 1
        cells &= cells - 1  # This clears the lowest bit.
    features += CELLS * COLORS

    for offset in range(players):
        cells = position.kittens[(observer + offset) % players]
        while cells:
            features[lowest_cell(cells)] = 1
            cells &= cells - 1
        features += CELLS

    features[position.cat] = 1
    features += SPACES
    if position.roll != NOT_ROLLED:
        features[pips_of(position.roll, D4) - 1] = 1
        features[D4_FACES + pips_of(position.roll, D6) - 1] = 1
    features += D4_FACES + D6_FACES

    # Counts are divided by their greatest values: 5 for flowers, and 8 for kittens.
    for offset in range(players):
        seat = (observer + offset) % players
        kittens_in_hand = kittens_each(players) - turns_played(position, seat)
        for color in range(<int>COLORS):
            features[color] = position.held[seat][color] * 0.2
        features[<int>CAPTURED_OFFSET] = position.captured[seat] * 0.125
        features[<int>KITTENS_IN_HAND_OFFSET] = kittens_in_hand * 0.125
        features[<int>IS_HIDDEN_OFFSET] = is_hidden(data, seat)
        features[<int>IS_TO_MOVE_OFFSET] = seat == to_move
        features += FEATURES_PER_SEAT


cdef void write_view_features(const StateData* data, int observer, float* features) noexcept nogil:
    """Writes the features of the view that `observer` has of `data`."""
    cdef StateData view
    if data.options.hidden_holdings:
        view = data[0]
        restrict_view(&view, observer)
        data = &view
    write_features(data, observer, features)
