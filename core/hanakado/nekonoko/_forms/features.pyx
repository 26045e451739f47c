"""A view as numbers from 0 to 1, with the seats from the observer's on. See docs/learning.md."""

from libc.string cimport memset

from hanakado._read cimport NOBODY
from hanakado.nekonoko._facts cimport D4, D6
from hanakado.nekonoko._rules.play cimport (
    is_hidden, kittens_each, mover, pips_of, restrict_view, turns_left, turns_played
)
from hanakado.nekonoko._rules.position cimport CELLS, COLORS, NOT_ROLLED, SPACES, Board, Position

cdef extern from *:
    int first_cell "__builtin_ctz"(unsigned int cells) noexcept nogil

cdef enum:
    FACES = 4 + 6
    OF_A_SEAT = COLORS + 4


cdef int feature_count(int players) noexcept nogil:
    return CELLS * (COLORS + players) + SPACES + FACES + OF_A_SEAT * players


cdef void write_features(const StateData* data, int seat, float* numbers) noexcept nogil:
    """Of `data` as it is, which may show more than `seat` may know."""
    cdef const Position* position = &data.position
    cdef int place, other, color, players = position.players
    cdef int to_move = mover(position) if turns_left(position) else NOBODY
    cdef Board cells = position.flowers
    memset(numbers, 0, feature_count(players) * sizeof(float))

    while cells:
        numbers[CELLS * position.color[first_cell(cells)] + first_cell(cells)] = 1
        cells &= cells - 1
    numbers += CELLS * COLORS
    for place in range(players):
        cells = position.kittens[(seat + place) % players]
        while cells:
            numbers[first_cell(cells)] = 1
            cells &= cells - 1
        numbers += CELLS
    numbers[position.cat] = 1
    numbers += SPACES
    if position.roll != NOT_ROLLED:
        numbers[pips_of(position.roll, D4) - 1] = numbers[3 + pips_of(position.roll, D6)] = 1
    numbers += FACES

    for place in range(players):
        other = (seat + place) % players
        for color in range(<int>COLORS):
            numbers[color] = position.held[other][color] * 0.2
        numbers[COLORS] = position.captured[other] * 0.125
        numbers[COLORS + 1] = (kittens_each(players) - turns_played(position, other)) * 0.125
        numbers[COLORS + 2] = is_hidden(data, other)
        numbers[COLORS + 3] = other == to_move
        numbers += OF_A_SEAT


cdef void write_view(const StateData* data, int seat, float* numbers) noexcept nogil:
    cdef StateData view
    if data.options.hidden_holdings:
        view = data[0]
        restrict_view(&view, seat)
        data = &view
    write_features(data, seat, numbers)
