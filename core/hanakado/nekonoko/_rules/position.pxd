# A game of Nekonoko as a C struct. A Board is a set of cells: bit 5 * row + column for each.

from libc.stdint cimport int8_t, uint8_t, uint32_t

from hanakado.nekonoko._facts cimport MAX_PLAYERS, Options

ctypedef uint32_t Board

cdef enum:
    SIDE = 5
    CELLS = 25
    NO_CELL = 25  # The target of a count of 6, which goes past the field.
    RING = 20  # The spaces on which the cat walks.
    SPACES = 24  # Those, and then the four corner spots.
    ROLLS = 24  # A roll is one number: 6 * (d4 - 1) + (d6 - 1).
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
    # The colour of each cell's flower. NO_CELL has an entry too, and two more avoid padding.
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


cdef inline int count(Board board) noexcept nogil:
    """Counts the cells. In a portable x86-64 build, the compiler's builtin is a slower call."""
    board -= board >> 1 & 0x55555555U
    board = (board & 0x33333333U) + (board >> 2 & 0x33333333U)
    return ((board + (board >> 4)) & 0x0F0F0F0FU) * 0x01010101U >> 24


cdef inline Board cell_board(int cell) noexcept nogil:
    """Returns the board with this one cell, which is empty for NO_CELL."""
    return (<Board>1 << cell) & FIELD


cdef inline Board neighbors(Board board) noexcept nogil:
    return FIELD & (
        board << SIDE | board >> SIDE | (board & ~RIGHT_COLUMN) << 1 | (board & ~LEFT_COLUMN) >> 1
    )


cdef inline void put_flower(Position* position, int cell, int color) noexcept nogil:
    position.flowers |= cell_board(cell)
    position.color[cell] = color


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
    cdef const Board* seat = &position.kittens[0]
    return seat[0] | seat[1] | seat[2] | seat[3]


cdef inline int flowers_held(const Position* position, int seat) noexcept nogil:
    cdef const uint8_t* color = &position.held[seat][0]
    return color[0] + color[1] + color[2] + color[3] + color[4]
