"""Nekonoko's points."""

from libc.string cimport memset

from hanakado.nekonoko._facts cimport (
    BOARD_SCORING_BEST_GROUP, BOARD_SCORING_EACH_GROUP, BOARD_SCORING_GROUP_MAJORITY,
    BOARD_SCORING_LINE_MAJORITY
)
from hanakado.nekonoko._rules.position cimport (
    COLORS, LEFT_COLUMN, RIGHT_COLUMN, SIDE, TOP_ROW, Board, count, neighbors
)


cdef inline Board first_group(Board kittens) noexcept nogil:
    cdef Board group = 0, grown = kittens & -kittens
    while grown != group:
        group = grown
        grown |= neighbors(grown) & kittens
    return group


cdef inline int biggest_group(Board kittens) noexcept nogil:
    cdef int biggest = kittens != 0
    cdef Board group
    kittens &= neighbors(kittens)  # most kittens are alone, and need no flood fill
    while kittens:
        group = first_group(kittens)
        biggest = max(biggest, count(group))
        kittens ^= group
    return biggest


cdef inline int points_for_groups(const Options* options, Board kittens) noexcept nogil:
    cdef Board group, joined = kittens & neighbors(kittens)
    cdef int points = options.group_points[1] * count(kittens ^ joined)
    while joined:
        group = first_group(joined)
        points += options.group_points[count(group)]
        joined ^= group
    return points


cdef inline int points_for_runs(const Options* options, Board links, int stride) noexcept nogil:
    """`links` has each kitten that is followed by another, `stride` bits on."""
    cdef Board longer, starts = links & ~(links << stride)
    cdef int points = 0, length = 2
    while starts:
        links >>= stride
        longer = starts & links
        points += options.group_points[length] * count(starts ^ longer)
        starts = longer
        length += 1
    return points


cdef inline int points_for_shape(const Options* options, Board kittens) noexcept nogil:
    if options.board_scoring == BOARD_SCORING_EACH_GROUP:
        return points_for_groups(options, kittens)
    if options.board_scoring == BOARD_SCORING_BEST_GROUP:
        return options.group_points[biggest_group(kittens)]
    return (
        points_for_runs(options, kittens & kittens >> 1 & ~RIGHT_COLUMN, 1)
        + points_for_runs(options, kittens & kittens >> SIDE, SIDE)
    )


cdef inline void award_majority(
    const int* amounts, int players, int prize, int* points
) noexcept nogil:
    cdef int seat, most = 1  # nobody has a majority of none
    for seat in range(players):
        most = max(most, amounts[seat])
    for seat in range(players):
        points[seat] += prize * (amounts[seat] == most)


cdef inline void award_line(
    const Options* options, const Position* position, Board line, int* points
) noexcept nogil:
    cdef int seat
    cdef int kittens[MAX_PLAYERS]
    for seat in range(position.players):
        kittens[seat] = count(position.kittens[seat] & line)
    award_majority(kittens, position.players, options.majority_points, points)


cdef inline void score_board(
    const Options* options, const Position* position, int* points
) noexcept nogil:
    cdef int seat, line
    cdef int biggest[MAX_PLAYERS]
    if options.board_scoring == BOARD_SCORING_GROUP_MAJORITY:
        for seat in range(position.players):
            biggest[seat] = biggest_group(position.kittens[seat])
        award_majority(biggest, position.players, options.majority_points, points)
    elif options.board_scoring == BOARD_SCORING_LINE_MAJORITY:
        for line in range(<int>SIDE):
            award_line(options, position, TOP_ROW << SIDE * line, points)
            award_line(options, position, LEFT_COLUMN << line, points)
    else:
        for seat in range(position.players):
            points[seat] = points_for_shape(options, position.kittens[seat])


cdef void itemize(const Options* options, const Position* position, Points* points) noexcept nogil:
    cdef int seat, color, colors_held, for_sets
    cdef int captured[MAX_PLAYERS]
    memset(points, 0, sizeof(Points))
    for seat in range(position.players):
        colors_held = for_sets = 0
        for color in range(<int>COLORS):
            for_sets += options.same_color_points[position.held[seat][color]]
            colors_held += position.held[seat][color] > 0
        points.same_color[seat] = for_sets
        points.variety[seat] = options.variety_points[colors_held]
        captured[seat] = position.captured[seat]
    award_majority(captured, position.players, options.lost_kitten_points, points.lost_kittens)
    score_board(options, position, points.board)


cdef void settle(const Options* options, const Position* position, Outcome* outcome) noexcept nogil:
    cdef Points points
    cdef int seat, best = 0, winners = 0
    itemize(options, position, &points)
    for seat in range(position.players):
        outcome.total[seat] = total(&points, seat)
        best = max(best, outcome.total[seat])
    for seat in range(position.players):
        winners += outcome.total[seat] == best
    for seat in range(position.players):
        outcome.win_share[seat] = WHOLE_WIN // winners * (outcome.total[seat] == best)
