"""Writes a state or a view as numbers from 0 to 1, which are the input of a learned model.

The seats are listed in turn order, starting with the observer's. The sections are:

1. For each colour, 25 cells, with 1 where a flower of that colour stands.
2. For each seat, 25 cells, with 1 where a kitten of that seat stands.
3. The cat's space, then the d4, then the d6, each one-hot. Dice that are not rolled are all 0.
4. For each seat, its flowers by colour and the four numbers that are named below.

Trained models depend on this layout, and docs/learning.md describes it.
"""

from libc.string cimport memcpy

from hanakado._input.read cimport NOBODY
from hanakado.nekonoko._facts cimport D4, D6
from hanakado.nekonoko._rules.play cimport (
    is_hidden, kittens_each, mover, pips_of, restrict_view, turns_left, turns_played
)
from hanakado.nekonoko._rules.position cimport CELLS, COLORS, ROLLS, SPACES, Board, Position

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

# These tables hold pieces of the features, ready to copy. They are built on import.
cdef float BITS_OF_BYTE[256][8]  # The lowest bit comes first.
cdef float CAT_FEATURES[SPACES][SPACES]
cdef float DICE_FEATURES[ROLLS + 1][D4_FACES + D6_FACES]  # The last row, NOT_ROLLED, stays 0.


cdef int feature_count(int players) noexcept nogil:
    """Returns how many numbers `write_features` writes for a game with this many players."""
    return CELLS * (COLORS + players) + SPACES + D4_FACES + D6_FACES + FEATURES_PER_SEAT * players


# Each of the next functions writes one part, and returns the address at which the next part starts.
# They write every number once, and no branch depends on where the pieces stand. That is faster than
# clearing the features and then visiting each piece.

cdef inline float* write_copy(const float* numbers, int count, float* features) noexcept nogil:
    memcpy(features, numbers, count * sizeof(float))
    return features + count


cdef inline float* write_board(Board board, float* features) noexcept nogil:
    """Writes the 25 cells, which are three bytes and one more bit."""
    features = write_copy(BITS_OF_BYTE[board & 0xFF], 8, features)
    features = write_copy(BITS_OF_BYTE[board >> 8 & 0xFF], 8, features)
    features = write_copy(BITS_OF_BYTE[board >> 16 & 0xFF], 8, features)
    return write_copy(BITS_OF_BYTE[board >> 24], 1, features)


cdef inline float* write_flowers(const Position* position, float* features) noexcept nogil:
    # A cell's code is 1 + the colour of its flower, or else 0. The codes are floats, like the
    # features, so that the compiler can compare several at once with SIMD.
    cdef float codes[CELLS]
    cdef int color, cell
    write_board(position.flowers, codes)
    for cell in range(<int>CELLS):
        codes[cell] += position.color[cell]  # This is 0 where there is no flower.
    for color in range(<int>COLORS):
        for cell in range(<int>CELLS):
            features[cell] = codes[cell] == 1 + color
        features += CELLS
    return features


cdef inline float* write_seat(const StateData* data, int seat, float* features) noexcept nogil:
    cdef const Position* position = &data.position
    cdef int kittens_in_hand = kittens_each(position.players) - turns_played(position, seat)
    cdef int to_move = mover(position) if turns_left(position) else NOBODY
    cdef int color
    # Counts are divided by their greatest values: 5 for flowers, and 8 for kittens.
    for color in range(<int>COLORS):
        features[color] = position.held[seat][color] * <float>0.2
    features[<int>CAPTURED_OFFSET] = position.captured[seat] * <float>0.125
    features[<int>KITTENS_IN_HAND_OFFSET] = kittens_in_hand * <float>0.125
    features[<int>IS_HIDDEN_OFFSET] = is_hidden(data, seat)
    features[<int>IS_TO_MOVE_OFFSET] = seat == to_move
    return features + FEATURES_PER_SEAT


cdef inline int seat_after(int seat, int offset, int players) noexcept nogil:
    """Returns `(seat + offset) % players`, without the slow division."""
    return seat + offset - (players if seat + offset >= players else 0)


cdef void write_features(const StateData* data, int observer, float* features) noexcept nogil:
    """Writes the features of `data` as it is, even if that shows more than `observer` may know."""
    cdef const Position* position = &data.position
    cdef int offset, players = position.players
    features = write_flowers(position, features)
    for offset in range(players):
        features = write_board(position.kittens[seat_after(observer, offset, players)], features)
    features = write_copy(CAT_FEATURES[position.cat], SPACES, features)
    features = write_copy(DICE_FEATURES[position.roll], D4_FACES + D6_FACES, features)
    for offset in range(players):
        features = write_seat(data, seat_after(observer, offset, players), features)


cdef void write_view_features(const StateData* data, int observer, float* features) noexcept nogil:
    """Writes the features of the view that `observer` has of `data`."""
    cdef StateData view
    if data.options.hidden_holdings:
        view = data[0]
        restrict_view(&view, observer)
        data = &view
    write_features(data, observer, features)


cdef void build_tables() noexcept nogil:
    cdef int byte, bit, space, roll
    for byte in range(256):
        for bit in range(8):
            BITS_OF_BYTE[byte][bit] = byte >> bit & 1
    for space in range(<int>SPACES):
        CAT_FEATURES[space][space] = 1
    for roll in range(<int>ROLLS):
        DICE_FEATURES[roll][pips_of(roll, D4) - 1] = 1
        DICE_FEATURES[roll][D4_FACES + pips_of(roll, D6) - 1] = 1


build_tables()
