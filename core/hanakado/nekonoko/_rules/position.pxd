# This file defines a game of Nekonoko as a C struct.
#
# A Board is a bitboard, which is a set of cells. A cell's bit is number 5 * row + column. The code
# often uses `board & -board`, which keeps only the lowest cell.

from libc.stdint cimport int8_t, uint8_t, uint32_t

from hanakado.nekonoko._facts cimport MAX_PLAYERS, Options

ctypedef uint32_t Board

cdef enum:
    SIDE = 5
    CELLS = 25
    NO_CELL = 25  # The target of a count of 6, which goes past the field.
    RING = 20  # The cat walks on the spaces from 0 to 19, which form a ring around the field.
    SPACES = 24  # The spaces from 20 to 23 are the corner spots, which only a jump reaches.
    ROLLS = 24  # A roll is one number: 6 * (d4 - 1) + (d6 - 1).
    NOT_ROLLED = 24
    COLORS = 5
    MAX_KITTENS = 8

    # These four are Boards. FIELD has all 25 cells.
    FIELD = 0x1FFFFFF
    TOP_ROW = 0x000001F
    LEFT_COLUMN = 0x0108421
    RIGHT_COLUMN = 0x1084210

cdef struct Position:
    Board flowers
    Board kittens[MAX_PLAYERS]
    # This has the colour of each cell's flower. NO_CELL has an entry too, and two unused entries
    # keep the compiler from adding padding.
    uint8_t color[CELLS + 3]
    uint8_t held[MAX_PLAYERS][COLORS]  # The flowers that each seat has picked.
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


cdef inline int count_cells(Board board) noexcept nogil:
    """Returns the number of cells in a board, which is known as its population count.

    The compiler's builtin is not used, because a portable x86-64 build makes it a slower call.
    """
    board -= board >> 1 & 0x55555555U
    board = (board & 0x33333333U) + (board >> 2 & 0x33333333U)
    return ((board + (board >> 4)) & 0x0F0F0F0FU) * 0x01010101U >> 24


cdef inline Board cell_board(int cell) noexcept nogil:
    """Returns the board with this one cell, which is empty for NO_CELL."""
    return (<Board>1 << cell) & FIELD


cdef inline Board neighbors(Board board) noexcept nogil:
    """Returns the cells that share an edge with any cell of the board."""
    return FIELD & (
        board << SIDE | board >> SIDE | (board & ~RIGHT_COLUMN) << 1 | (board & ~LEFT_COLUMN) >> 1
    )


cdef inline void count_colors(const Position* position, int* flowers) noexcept nogil:
    """Counts the flowers of each colour, on the field and in holdings together."""
    cdef int i, seat
    for i in range(<int>COLORS):
        flowers[i] = 0
        for seat in range(<int>MAX_PLAYERS):
            flowers[i] += position.held[seat][i]
    for i in range(<int>CELLS):
        flowers[position.color[i]] += position.flowers >> i & 1


cdef inline Board all_kittens(const Position* position) noexcept nogil:
    cdef const Board* by_seat = &position.kittens[0]
    return by_seat[0] | by_seat[1] | by_seat[2] | by_seat[3]


cdef inline int flowers_held(const Position* position, int seat) noexcept nogil:
    cdef const uint8_t* by_color = &position.held[seat][0]
    return by_color[0] + by_color[1] + by_color[2] + by_color[3] + by_color[4]
