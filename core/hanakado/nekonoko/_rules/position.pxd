# A game of Nekonoko as C sees it. A board has bit 5 * row + column for each cell.

from libc.stdint cimport int8_t, uint8_t, uint32_t

from hanakado.nekonoko._facts cimport MAX_PLAYERS, Options

ctypedef uint32_t Board

cdef enum:
    SIDE = 5
    CELLS = 25
    NO_CELL = 25  # the target of a count of 6
    RING = 20
    SPACES = 24  # the ring, then the corner spots
    ROLLS = 24  # roll = 6 * (d4 - 1) + (d6 - 1)
    NOT_ROLLED = 24
    COLORS = 5
    MAX_KITTENS = 8

    FIELD = 0x1FFFFFF
    TOP_ROW = 0x000001F
    LEFT_COLUMN = 0x0108421
    RIGHT_COLUMN = 0x1084210

cdef struct Position:
    Board flowers
    Board kittens[MAX_PLAYERS]
    uint8_t color[CELLS + 3]  # of each cell's flower; NO_CELL has a place too, and two fill up
    uint8_t held[MAX_PLAYERS][COLORS]
    uint8_t captured[MAX_PLAYERS]
    uint8_t players
    uint8_t ply
    uint8_t cat
    uint8_t roll

# States are compared as bytes, so there is no padding here, and whatever is unused or hidden is 0.
cdef struct StateData:
    Position position
    Options options
    int8_t viewer


cdef inline int count(Board board) noexcept nogil:
    # Quicker than the compiler's builtin, which is a library call in a portable x86-64 build.
    board -= board >> 1 & 0x55555555U
    board = (board & 0x33333333U) + (board >> 2 & 0x33333333U)
    return ((board + (board >> 4)) & 0x0F0F0F0FU) * 0x01010101U >> 24


cdef inline Board cell_board(int cell) noexcept nogil:
    """Empty for NO_CELL."""
    return (<Board>1 << cell) & FIELD


cdef inline Board neighbors(Board board) noexcept nogil:
    return FIELD & (
        board << SIDE | board >> SIDE | (board & ~RIGHT_COLUMN) << 1 | (board & ~LEFT_COLUMN) >> 1
    )


cdef inline void put_flower(Position* position, int cell, int color) noexcept nogil:
    position.flowers |= cell_board(cell)
    position.color[cell] = color


cdef inline void count_colors(const Position* position, int* flowers) noexcept nogil:
    """By colour, the flowers on the field and in holdings."""
    cdef int i, seat
    for i in range(<int>COLORS):
        flowers[i] = 0
        for seat in range(<int>MAX_PLAYERS):
            flowers[i] += position.held[seat][i]
    for i in range(<int>CELLS):
        flowers[position.color[i]] += position.flowers >> i & 1


cdef inline Board all_kittens(const Position* position) noexcept nogil:
    cdef const Board* seat = &position.kittens[0]
    return seat[0] | seat[1] | seat[2] | seat[3]


cdef inline int flowers_held(const Position* position, int seat) noexcept nogil:
    cdef const uint8_t* color = &position.held[seat][0]
    return color[0] + color[1] + color[2] + color[3] + color[4]
