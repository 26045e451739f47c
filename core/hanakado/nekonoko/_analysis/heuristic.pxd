# Chooses the moves in the search's playouts, for a block of games at once.
#
# It looks one move ahead, and takes the move that adds the most to the mover's estimated lead. A
# lead is a seat's final points, less the mean of its rivals' points. The estimate has three parts:
#
# - A flower counts as the points that it is expected to bring, given the turns that are left.
# - A majority, of captured kittens or of the biggest group, counts as its points times the
#   probability of winning it.
# - Any other way to score the board counts as a fixed fraction of its present points.
#
# On the last turn of the game, these are the real points. heuristic.pyx has the constants.

from libc.math cimport fabsf
from libc.stdint cimport uint32_t
from libc.string cimport memcpy, memset

from hanakado.nekonoko._analysis.simd_rules cimport (
    BLOCK_SIZE, MAX_FLOWER_COUNT, Kittens, PerGame, Positions, Setting, count_colors_held, mask_if,
    measure_biggest_groups, picked_cell, score_boards, send_kittens
)
from hanakado.nekonoko._facts cimport BOARD_SCORING_GROUP_MAJORITY, MAX_PLAYERS, Options
from hanakado.nekonoko._rules.play cimport flowers_each
from hanakado.nekonoko._rules.position cimport COLORS, MAX_KITTENS, Board

cdef enum:
    # A roll has at most this many moves that reach the field. Only a 6 has more than four.
    CANDIDATES = 6
    MAX_PLIES = 24
    FLOWER_COUNTS = MAX_FLOWER_COUNT + 1

ctypedef float PointsPerGame[BLOCK_SIZE]

# The probability of winning a majority is an S-shaped function of `steepness` times the sum of a
# seat's lead over its best rival and its `head_start`.
cdef struct Odds:
    float steepness
    float head_start[MAX_PLAYERS]

# What is expected of the rest of the game after one ply.
cdef struct Outlook:
    int turns_left  # These are the turns of the seat that has moved.
    Odds captures
    Odds groups
    float board_points_kept

# The tables of the estimate, which are computed once for each search.
cdef struct Heuristic:
    Outlook by_ply[MAX_PLIES]
    # The expected points that one more flower brings for its colour. The indexes are the seat's
    # turns left, and FLOWER_COUNTS * that colour's flowers on the field + those that it holds.
    float same_color_gain[MAX_KITTENS][FLOWER_COUNTS * FLOWER_COUNTS]
    # The same for variety, if the colour is new. The second index is the seat's colours.
    float variety_gain[MAX_KITTENS][FLOWER_COUNTS]

# What a seat would add to its lead by picking a flower of each colour, and by a capture.
cdef struct Gains:
    PointsPerGame by_color[COLORS]
    PointsPerGame capture

cdef void prepare_heuristic(
    Heuristic* heuristic, const Options* options, int players
) noexcept nogil


cdef inline float weight_in_lead(int other, int seat, int players) noexcept nogil:
    """Returns what a point for `other` adds to the lead of `seat`."""
    return <float>(players * (other == seat) - 1) / (players - 1)


cdef inline void add_majority_lead(
    const Odds* odds, const PerGame* amounts, int players, int seat, float prize,
    PointsPerGame leads
) noexcept nogil:
    """Adds what a seat's lead is expected to gain from a prize for the greatest amount."""
    cdef PerGame greatest, second
    cdef uint32_t amount, is_greatest, best_rival
    cdef float advantage, head_start, weight
    cdef float steepness = odds.steepness
    cdef int other, game
    # A majority needs an amount of at least 1, as if there were rivals who had that much.
    for game in range(<int>BLOCK_SIZE):
        greatest[game] = second[game] = 1
    for other in range(players):
        for game in range(<int>BLOCK_SIZE):
            amount = amounts[other][game]
            second[game] = max(second[game], min(greatest[game], amount))
            greatest[game] = max(greatest[game], amount)
    for other in range(players):
        head_start = odds.head_start[other]
        # The probability is (1 + x / (1 + |x|)) / 2. Its constant half is the same for all seats.
        weight = weight_in_lead(other, seat, players) * prize / 2
        for game in range(<int>BLOCK_SIZE):
            amount = amounts[other][game]
            is_greatest = mask_if(amount == greatest[game])
            best_rival = (second[game] & is_greatest) | (greatest[game] & ~is_greatest)
            advantage = steepness * (<int>(amount - best_rival) + head_start)
            leads[game] += weight * advantage / (<float>1 + fabsf(advantage))


cdef inline void estimate_flower_gains(
    const Heuristic* heuristic, int turns_left, const Positions* positions, int players, int seat,
    Gains* gains
) noexcept nogil:
    cdef const float* same_color_gain = heuristic.same_color_gain[turns_left]
    cdef const float* variety_gain = heuristic.variety_gain[turns_left]
    cdef PointsPerGame new_color_gain
    cdef PerGame colors, on_field
    cdef int color, other, game, held
    count_colors_held(positions.held[seat], colors)
    for game in range(<int>BLOCK_SIZE):
        new_color_gain[game] = variety_gain[<int>colors[game]]
    for color in range(<int>COLORS):
        for game in range(<int>BLOCK_SIZE):
            on_field[game] = flowers_each(players)
        for other in range(players):
            for game in range(<int>BLOCK_SIZE):
                on_field[game] -= positions.held[other][color][game]
        for game in range(<int>BLOCK_SIZE):
            held = positions.held[seat][color][game]
            gains.by_color[color][game] = (
                same_color_gain[FLOWER_COUNTS * <int>on_field[game] + held]
                + new_color_gain[game] * (1 - min(held, 1))
            )


cdef inline void estimate_capture_gains(
    const Odds* odds, const Setting* setting, const Kittens* kittens, int seat, Gains* gains
) noexcept nogil:
    """Subtracts the lead with the present captures from the lead with one more."""
    cdef PerGame captured[MAX_PLAYERS]
    cdef float prize = setting.options.lost_kitten_points
    cdef int game
    memset(gains.capture, 0, sizeof(PointsPerGame))
    memcpy(captured, kittens.captured, sizeof(captured))
    add_majority_lead(odds, captured, setting.players, seat, -prize, gains.capture)
    for game in range(<int>BLOCK_SIZE):
        captured[seat][game] += 1
    add_majority_lead(odds, captured, setting.players, seat, prize, gains.capture)


cdef inline void add_board_lead(
    const Outlook* outlook, const Setting* setting, const PerGame* kittens, int seat,
    PointsPerGame leads
) noexcept nogil:
    """Adds what a seat's lead is expected to gain from the kittens on the field."""
    cdef PerGame sizes[MAX_PLAYERS]
    cdef PerGame points[MAX_PLAYERS]
    cdef float weight
    cdef int other, game
    cdef int players = setting.players
    if setting.options.board_scoring == BOARD_SCORING_GROUP_MAJORITY:
        for other in range(players):
            measure_biggest_groups(kittens[other], sizes[other])
        add_majority_lead(
            &outlook.groups, sizes, players, seat, setting.options.majority_points, leads
        )
        return
    memset(points, 0, sizeof(points))
    score_boards(setting, kittens, points)
    for other in range(players):
        weight = weight_in_lead(other, seat, players) * outlook.board_points_kept
        for game in range(<int>BLOCK_SIZE):
            leads[game] += weight * <int>points[other][game]


cdef inline void estimate_leads(
    const Outlook* outlook, const Setting* setting, const Kittens* before, const Gains* gains,
    int seat, const uint32_t* moves, PointsPerGame leads
) noexcept nogil:
    """Writes a seat's lead after each game's packed move, less what no move can change."""
    cdef Kittens after
    cdef Board flowers, picked
    cdef int color, game, captures
    send_kittens(setting, before, seat, moves, &after)
    for game in range(<int>BLOCK_SIZE):
        captures = after.captured[seat][game] - before.captured[seat][game]
        leads[game] = gains.capture[game] * captures
    for color in range(<int>COLORS):
        flowers = setting.flowers_by_color[color]
        for game in range(<int>BLOCK_SIZE):
            picked = picked_cell(flowers, before.occupied_cells[game], moves[game])
            leads[game] += gains.by_color[color][game] * <int>min(picked, 1U)
    add_board_lead(outlook, setting, after.on_field, seat, leads)


cdef inline void choose_best_moves(
    const Heuristic* heuristic, const Setting* setting, const Positions* positions, int ply,
    const PerGame* candidates, PerGame moves
) noexcept nogil:
    """Writes the best of each game's candidates, which are packed moves. The first wins a tie.

    The positions' counts of flowers must be up to date.
    """
    cdef const Outlook* outlook = &heuristic.by_ply[ply]
    cdef const Kittens* kittens = &positions.kittens
    cdef Gains gains
    cdef PointsPerGame leads, best_leads
    cdef uint32_t is_better
    cdef int i, game
    cdef int seat = ply % setting.players

    estimate_flower_gains(heuristic, outlook.turns_left, positions, setting.players, seat, &gains)
    estimate_capture_gains(&outlook.captures, setting, kittens, seat, &gains)
    for game in range(<int>BLOCK_SIZE):
        moves[game] = 0
        best_leads[game] = -1e9
    for i in range(<int>CANDIDATES):
        estimate_leads(outlook, setting, kittens, &gains, seat, candidates[i], leads)
        for game in range(<int>BLOCK_SIZE):
            is_better = mask_if(leads[game] > best_leads[game])
            moves[game] = (candidates[i][game] & is_better) | (moves[game] & ~is_better)
            best_leads[game] = max(best_leads[game], leads[game])
