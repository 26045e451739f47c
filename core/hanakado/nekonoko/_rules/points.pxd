from hanakado.nekonoko._facts cimport MAX_PLAYERS, Options, Part
from hanakado.nekonoko._rules.position cimport COLORS, SIDE, Board, Position, count, neighbors

cdef enum:
    WHOLE_WIN = 12  # one to four winners all get a whole share of this
    MAX_LINES = MAX_PLAYERS * (COLORS + 2 + 2 * SIDE)  # with a prize in every row and column

# Why a seat has points: for `count` of `color`, or of colours or captures, or for its `cells`.
cdef struct Line:
    Part part
    int seat
    int points
    int color
    int count
    Board cells

cdef struct Ledger:
    Line lines[MAX_LINES]
    int count

# Each part is indexed by seat.
cdef struct Points:
    int same_color[MAX_PLAYERS]
    int variety[MAX_PLAYERS]
    int board[MAX_PLAYERS]
    int lost_kittens[MAX_PLAYERS]

cdef struct Outcome:
    int total[MAX_PLAYERS]
    int win_share[MAX_PLAYERS]

cdef void count_points(const Options* options, const Position* position, Points* points) noexcept nogil
cdef void explain(
    const Options* options, const Position* position, Points* points, Ledger* ledger
) noexcept nogil
cdef void board_points(const Options* options, const Position* position, int* points) noexcept nogil
cdef void find_outcome(const Options* options, const Position* position, Outcome* outcome) noexcept nogil


cdef inline int enter(Ledger* ledger, Line line) noexcept nogil:
    """Every award goes through here. It gives the points back, and `ledger` may be NULL."""
    if ledger and line.points:
        ledger.lines[ledger.count] = line
        ledger.count += 1
    return line.points


cdef inline int total(const Points* points, int seat) noexcept nogil:
    return (
        points.same_color[seat] + points.variety[seat]
        + points.board[seat] + points.lost_kittens[seat]
    )


cdef inline Board first_group(Board kittens) noexcept nogil:
    cdef Board group = 0, grown = kittens & -kittens
    while grown != group:
        group = grown
        grown |= neighbors(grown) & kittens
    return group


cdef inline int biggest_group(Board kittens, Board* cells) noexcept nogil:
    """Its size. Of equals, `cells` gets the first in reading order."""
    cdef int biggest = kittens != 0
    cdef Board group
    cells[0] = kittens & -kittens
    kittens &= neighbors(kittens)  # most kittens are alone, and need no flood fill
    while kittens:
        group = first_group(kittens)
        cells[0] = group if count(group) > biggest else cells[0]
        biggest = max(biggest, count(group))
        kittens ^= group
    return biggest
