from hanakado.nekonoko._facts cimport MAX_PLAYERS, Options, Part
from hanakado.nekonoko._rules.position cimport COLORS, SIDE, Board, Position, count_cells, neighbors

cdef enum:
    WHOLE_WIN = 12  # A win is split into this many parts, so that up to four can share it evenly.
    # A seat has at most an award for each colour, each row and each column, and for three more
    # things: variety, captures, and points that were read from the score card.
    MAX_AWARDS = MAX_PLAYERS * (COLORS + 2 * SIDE + 3)

# An award is one item of a score, such as a seat's red flowers or one of its groups, with the
# points for it. Those may be 0.
cdef struct Award:
    Part part
    int seat
    int points
    int count  # The number of flowers, colours, captures or kittens.
    # For flowers, this is their colour. For a majority in a line, it is the row, or SIDE plus the
    # column.
    int index
    Board cells  # The kittens, in an award for the board.

# All the awards of a score. `details` and `text` are written from these.
cdef struct Breakdown:
    Award awards[MAX_AWARDS]
    int count

# Each part is indexed by seat.
cdef struct Points:
    int same_color[MAX_PLAYERS]
    int variety[MAX_PLAYERS]
    int board[MAX_PLAYERS]
    int lost_kittens[MAX_PLAYERS]

cdef struct Outcome:
    int total[MAX_PLAYERS]
    int win_share[MAX_PLAYERS]  # Out of WHOLE_WIN.

cdef void count_points(
    const Options* options, const Position* position, Points* points
) noexcept nogil
cdef void break_down(
    const Options* options, const Position* position, Breakdown* breakdown
) noexcept nogil
cdef void board_points(const Options* options, const Position* position, int* points) noexcept nogil
cdef void find_outcome(
    const Options* options, const Position* position, Outcome* outcome
) noexcept nogil


cdef inline int record(Breakdown* breakdown, Award award) noexcept nogil:
    """Returns the award's points, and adds the award to `breakdown` unless that is NULL.

    An award with no pieces and no points is not added.
    """
    if breakdown and (award.count or award.points):
        breakdown.awards[breakdown.count] = award
        breakdown.count += 1
    return award.points


cdef inline int total(const Points* points, int seat) noexcept nogil:
    return (
        points.same_color[seat] + points.variety[seat]
        + points.board[seat] + points.lost_kittens[seat]
    )


cdef inline Board first_group(Board kittens) noexcept nogil:
    """Returns the group of the kitten on the lowest cell, found by a flood fill.

    A group is a set of kittens that are joined through shared edges.
    """
    cdef Board group = 0, grown = kittens & -kittens
    while grown != group:
        group = grown
        grown |= neighbors(grown) & kittens
    return group


cdef inline int biggest_group(Board kittens, Board* cells) noexcept nogil:
    """Returns the size of the biggest group, and writes its cells to `cells`.

    If several groups have that size, it takes the first.
    """
    cdef int biggest = kittens != 0
    cdef Board group
    cells[0] = kittens & -kittens
    kittens &= neighbors(kittens)  # Most kittens are alone, and need no flood fill.
    while kittens:
        group = first_group(kittens)
        cells[0] = group if count_cells(group) > biggest else cells[0]
        biggest = max(biggest, count_cells(group))
        kittens ^= group
    return biggest
