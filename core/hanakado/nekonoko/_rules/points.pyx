"""Counts Nekonoko's points.

The same code counts the points and gives the reasons for them. The `award_` and `score_`
functions add their awards to a `breakdown`. Searches pass NULL, and the compiler then drops that
work.
"""

from libc.string cimport memset

from hanakado.nekonoko._facts cimport (
    BOARD, BOARD_SCORING_BEST_GROUP, BOARD_SCORING_EACH_GROUP, BOARD_SCORING_GROUP_MAJORITY,
    BOARD_SCORING_LINE_MAJORITY, LOST_KITTENS, SAME_COLOR, VARIETY
)
from hanakado.nekonoko._rules.position cimport LEFT_COLUMN, RIGHT_COLUMN, TOP_ROW


cdef inline int award_cells(Breakdown* breakdown, int seat, Board cells, int points) noexcept nogil:
    return record(breakdown, Award(BOARD, seat, points, count_cells(cells), 0, cells))


cdef inline int award_shapes(
    Breakdown* breakdown, int seat, Board starts, Board shape, int points_each
) noexcept nogil:
    """Awards points for each copy of a shape. One copy begins at each of the cells in `starts`."""
    cdef Board remaining = starts
    while breakdown and remaining:
        # Multiplying by the lowest remaining bit shifts the shape to that cell.
        award_cells(breakdown, seat, shape * (remaining & -remaining), points_each)
        remaining &= remaining - 1
    return points_each * count_cells(starts)


cdef inline int award_groups(
    const Options* options, Breakdown* breakdown, int seat, Board kittens
) noexcept nogil:
    """Returns the points for all of a seat's groups. A kitten alone is a group of 1."""
    cdef Board group, joined = kittens & neighbors(kittens)
    cdef int points = award_shapes(breakdown, seat, kittens ^ joined, 1, options.group_points[1])
    while joined:
        group = first_group(joined)
        points += award_cells(breakdown, seat, group, options.group_points[count_cells(group)])
        joined ^= group
    return points


cdef inline int award_runs(
    const Options* options, Breakdown* breakdown, int seat, Board links, int stride
) noexcept nogil:
    """Returns the points for the runs in one direction. A run is a straight line of kittens.

    `stride` is the distance in bits to the next cell: 1 in a row, or SIDE in a column. `links` has
    each kitten that has another kitten in that next cell. Each pass of the loop awards the runs of
    exactly `length` kittens, and keeps the first cells of the longer ones in `starts`.
    """
    cdef Board longer, run = 1, starts = links & ~(links << stride)
    cdef int points = 0, length = 2
    while starts:
        links >>= stride
        run |= run << stride
        longer = starts & links
        points += award_shapes(breakdown, seat, starts ^ longer, run, options.group_points[length])
        starts = longer
        length += 1
    return points


cdef inline int award_by_size(
    const Options* options, Breakdown* breakdown, int seat, Board kittens
) noexcept nogil:
    """Scores one seat under the board scorings in which the rivals' kittens do not matter."""
    cdef Board best
    cdef int size
    if options.board_scoring == BOARD_SCORING_EACH_GROUP:
        return award_groups(options, breakdown, seat, kittens)
    if options.board_scoring == BOARD_SCORING_BEST_GROUP:
        size = biggest_group(kittens, &best)
        return award_cells(breakdown, seat, best, options.group_points[size])
    return (
        award_runs(options, breakdown, seat, kittens & kittens >> 1 & ~RIGHT_COLUMN, 1)
        + award_runs(options, breakdown, seat, kittens & kittens >> SIDE, SIDE)
    )


cdef inline int winning_amount(const int* amounts, int players) noexcept nogil:
    """Returns the amount that wins a majority, which means having the most.

    It is at least 1, so that nobody wins with nothing.
    """
    cdef int seat, most = 1
    for seat in range(players):
        most = max(most, amounts[seat])
    return most


cdef inline void award_majority(
    const Options* options, Breakdown* breakdown, int players, int line, const Board* cells,
    const int* sizes, int* points
) noexcept nogil:
    cdef int seat, prize, most = winning_amount(sizes, players)
    for seat in range(players):
        prize = options.majority_points * (sizes[seat] == most)
        points[seat] += record(breakdown, Award(BOARD, seat, prize, sizes[seat], line, cells[seat]))


cdef inline void award_line(
    const Options* options, Breakdown* breakdown, const Position* position, int line,
    Board line_cells, int* points
) noexcept nogil:
    cdef Board cells[MAX_PLAYERS]
    cdef int sizes[MAX_PLAYERS]
    cdef int seat
    for seat in range(position.players):
        cells[seat] = position.kittens[seat] & line_cells
        sizes[seat] = count_cells(cells[seat])
    award_majority(options, breakdown, position.players, line, cells, sizes, points)


cdef inline void score_board(
    const Options* options, Breakdown* breakdown, const Position* position, int* points
) noexcept nogil:
    cdef Board cells[MAX_PLAYERS]
    cdef int sizes[MAX_PLAYERS]
    cdef int seat, i
    if options.board_scoring == BOARD_SCORING_GROUP_MAJORITY:
        for seat in range(position.players):
            sizes[seat] = biggest_group(position.kittens[seat], &cells[seat])
        award_majority(options, breakdown, position.players, 0, cells, sizes, points)
    elif options.board_scoring == BOARD_SCORING_LINE_MAJORITY:
        for i in range(<int>SIDE):
            award_line(options, breakdown, position, i, TOP_ROW << SIDE * i, points)
            award_line(options, breakdown, position, SIDE + i, LEFT_COLUMN << i, points)
    else:
        for seat in range(position.players):
            points[seat] = award_by_size(options, breakdown, seat, position.kittens[seat])


cdef inline void score_all_parts(
    const Options* options, Breakdown* breakdown, const Position* position, Points* points
) noexcept nogil:
    cdef int seat, color, held, colors, same_color_total, prize
    cdef int captured[MAX_PLAYERS]
    memset(points, 0, sizeof(Points))
    for seat in range(position.players):
        colors = same_color_total = 0
        for color in range(<int>COLORS):
            held = position.held[seat][color]
            prize = options.same_color_points[held]
            same_color_total += record(breakdown, Award(SAME_COLOR, seat, prize, held, color, 0))
            colors += held > 0
        points.same_color[seat] = same_color_total
        prize = options.variety_points[colors]
        points.variety[seat] = record(breakdown, Award(VARIETY, seat, prize, colors, 0, 0))
        captured[seat] = position.captured[seat]
    score_board(options, breakdown, position, points.board)
    cdef int most = winning_amount(captured, position.players)
    for seat in range(position.players):
        prize = options.lost_kitten_points * (captured[seat] == most)
        points.lost_kittens[seat] = record(
            breakdown, Award(LOST_KITTENS, seat, prize, captured[seat], 0, 0)
        )


cdef void count_points(
    const Options* options, const Position* position, Points* points
) noexcept nogil:
    score_all_parts(options, NULL, position, points)


cdef void break_down(
    const Options* options, const Position* position, Breakdown* breakdown
) noexcept nogil:
    """Fills `breakdown` with every award of the score."""
    cdef Points points
    breakdown.count = 0
    score_all_parts(options, breakdown, position, &points)


cdef void board_points(
    const Options* options, const Position* position, int* points
) noexcept nogil:
    """Writes each seat's points for its kittens on the field."""
    memset(points, 0, MAX_PLAYERS * sizeof(int))
    score_board(options, NULL, position, points)


cdef void find_outcome(
    const Options* options, const Position* position, Outcome* outcome
) noexcept nogil:
    """Writes each seat's total and win share, as if the game ended now."""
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
