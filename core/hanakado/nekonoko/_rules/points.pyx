"""Nekonoko's points."""

from libc.string cimport memset

from hanakado.nekonoko._facts cimport (
    BOARD, BOARD_SCORING_BEST_GROUP, BOARD_SCORING_EACH_GROUP, BOARD_SCORING_GROUP_MAJORITY,
    BOARD_SCORING_LINE_MAJORITY, LOST_KITTENS, SAME_COLOR, VARIETY
)
from hanakado.nekonoko._rules.position cimport LEFT_COLUMN, RIGHT_COLUMN, TOP_ROW


cdef inline int for_cells(Ledger* ledger, int seat, Board cells, int points) noexcept nogil:
    return enter(ledger, Line(BOARD, seat, points, 0, 0, cells))


cdef inline int for_each(
    Ledger* ledger, int seat, Board starts, Board shape, int points
) noexcept nogil:
    """Points for the same shape at each of the cells in `starts`."""
    cdef Board left = starts
    while ledger and left:
        for_cells(ledger, seat, shape * (left & -left), points)
        left &= left - 1
    return points * count(starts)


cdef inline int for_groups(
    const Options* options, Ledger* ledger, int seat, Board kittens
) noexcept nogil:
    cdef Board group, joined = kittens & neighbors(kittens)
    cdef int points = for_each(ledger, seat, kittens ^ joined, 1, options.group_points[1])
    while joined:
        group = first_group(joined)
        points += for_cells(ledger, seat, group, options.group_points[count(group)])
        joined ^= group
    return points


cdef inline int for_runs(
    const Options* options, Ledger* ledger, int seat, Board links, int stride
) noexcept nogil:
    """`links` has each kitten that is followed by another, `stride` bits on."""
    cdef Board longer, run = 1, starts = links & ~(links << stride)
    cdef int points = 0, length = 2
    while starts:
        links >>= stride
        run |= run << stride
        longer = starts & links
        points += for_each(ledger, seat, starts ^ longer, run, options.group_points[length])
        starts = longer
        length += 1
    return points


cdef inline int for_shape(
    const Options* options, Ledger* ledger, int seat, Board kittens
) noexcept nogil:
    cdef Board best
    cdef int size
    if options.board_scoring == BOARD_SCORING_EACH_GROUP:
        return for_groups(options, ledger, seat, kittens)
    if options.board_scoring == BOARD_SCORING_BEST_GROUP:
        size = biggest_group(kittens, &best)
        return for_cells(ledger, seat, best, options.group_points[size])
    return (
        for_runs(options, ledger, seat, kittens & kittens >> 1 & ~RIGHT_COLUMN, 1)
        + for_runs(options, ledger, seat, kittens & kittens >> SIDE, SIDE)
    )


cdef inline int majority(const int* amounts, int players) noexcept nogil:
    cdef int seat, most = 1  # nobody has a majority of none
    for seat in range(players):
        most = max(most, amounts[seat])
    return most


cdef inline void award_majority(
    const Options* options, Ledger* ledger, int players, const Board* cells, const int* sizes,
    int* points
) noexcept nogil:
    cdef int seat, most = majority(sizes, players)
    for seat in range(players):
        points[seat] += for_cells(
            ledger, seat, cells[seat], options.majority_points * (sizes[seat] == most)
        )


cdef inline void award_line(
    const Options* options, Ledger* ledger, const Position* position, Board line, int* points
) noexcept nogil:
    cdef Board cells[MAX_PLAYERS]
    cdef int sizes[MAX_PLAYERS]
    cdef int seat
    for seat in range(position.players):
        cells[seat] = position.kittens[seat] & line
        sizes[seat] = count(cells[seat])
    award_majority(options, ledger, position.players, cells, sizes, points)


cdef inline void score_board(
    const Options* options, Ledger* ledger, const Position* position, int* points
) noexcept nogil:
    cdef Board cells[MAX_PLAYERS]
    cdef int sizes[MAX_PLAYERS]
    cdef int seat, line
    if options.board_scoring == BOARD_SCORING_GROUP_MAJORITY:
        for seat in range(position.players):
            sizes[seat] = biggest_group(position.kittens[seat], &cells[seat])
        award_majority(options, ledger, position.players, cells, sizes, points)
    elif options.board_scoring == BOARD_SCORING_LINE_MAJORITY:
        for line in range(<int>SIDE):
            award_line(options, ledger, position, TOP_ROW << SIDE * line, points)
            award_line(options, ledger, position, LEFT_COLUMN << line, points)
    else:
        for seat in range(position.players):
            points[seat] = for_shape(options, ledger, seat, position.kittens[seat])


cdef inline void reckon(
    const Options* options, const Position* position, Points* points, Ledger* ledger
) noexcept nogil:
    cdef int seat, color, held, colors, for_sets, prize
    cdef int captured[MAX_PLAYERS]
    memset(points, 0, sizeof(Points))
    for seat in range(position.players):
        colors = for_sets = 0
        for color in range(<int>COLORS):
            held = position.held[seat][color]
            prize = options.same_color_points[held]
            for_sets += enter(ledger, Line(SAME_COLOR, seat, prize, color, held, 0))
            colors += held > 0
        points.same_color[seat] = for_sets
        prize = options.variety_points[colors]
        points.variety[seat] = enter(ledger, Line(VARIETY, seat, prize, 0, colors, 0))
        captured[seat] = position.captured[seat]
    score_board(options, ledger, position, points.board)
    cdef int most = majority(captured, position.players)
    for seat in range(position.players):
        prize = options.lost_kitten_points * (captured[seat] == most)
        points.lost_kittens[seat] = enter(ledger, Line(LOST_KITTENS, seat, prize, 0, most, 0))


cdef void count_points(const Options* options, const Position* position, Points* points) noexcept nogil:
    reckon(options, position, points, NULL)  # which the compiler builds anew, without the ledger


cdef void explain(
    const Options* options, const Position* position, Points* points, Ledger* ledger
) noexcept nogil:
    ledger.count = 0
    reckon(options, position, points, ledger)


cdef void board_points(
    const Options* options, const Position* position, int* points
) noexcept nogil:
    memset(points, 0, MAX_PLAYERS * sizeof(int))
    score_board(options, NULL, position, points)


cdef void find_outcome(const Options* options, const Position* position, Outcome* outcome) noexcept nogil:
    cdef Points points
    cdef int seat, best = 0, winners = 0
    count_points(options, position, &points)
    for seat in range(position.players):
        outcome.total[seat] = total(&points, seat)
        best = max(best, outcome.total[seat])
    for seat in range(position.players):
        winners += outcome.total[seat] == best
    for seat in range(position.players):
        outcome.win_share[seat] = WHOLE_WIN // winners * (outcome.total[seat] == best)
