# What a move does and what it scores, for a block of 64 games at once.
#
# Every quantity is an array with one 32-bit item for each game of the block. Every step is a plain
# loop over such arrays, without branches, so the compiler can turn it into vector code in which
# each game has one SIMD lane. In place of an `if`, the loops use the masks that `mask_if` makes.
#
# This is the rules' second form. tests/core/nekonoko/test_playouts.py checks that each game is the
# one that the rules would play. The functions are inline, so that `simd_games` can compile them
# for each instruction set.

from libc.stdint cimport uint8_t, uint32_t
from libc.string cimport memset

from hanakado.nekonoko._facts cimport (
    BARE_CELL_PLACE, BOARD_SCORING_BEST_GROUP, BOARD_SCORING_EACH_GROUP,
    BOARD_SCORING_GROUP_MAJORITY, BOARD_SCORING_LINE_MAJORITY, MAX_PLAYERS, Options
)
from hanakado.nekonoko._rules.play cimport LegalMove
from hanakado.nekonoko._rules.points cimport WHOLE_WIN
from hanakado.nekonoko._rules.position cimport (
    CELLS, COLORS, FIELD, LEFT_COLUMN, MAX_KITTENS, RIGHT_COLUMN, SIDE, TOP_ROW, Board, Position,
    all_kittens, cell_board, neighbors
)

cdef enum:
    BLOCK_SIZE = 64  # The number of games that are played together.
    MAX_FLOWER_COUNT = 5  # A seat holds at most five colours, and five flowers of one colour.

# One number for each game of a block.
ctypedef uint32_t PerGame[BLOCK_SIZE]

# What all games of a block have in common. The flowers are those on the field at the start.
cdef struct Setting:
    const Options* options
    int players
    Board flowers
    Board flowers_by_color[COLORS]
    Board open_cells  # The cells on which a kitten may stay without capturing another.

# The kittens that have been sent. This is all that must be copied to try out a move.
cdef struct Kittens:
    PerGame occupied_cells
    PerGame on_field[MAX_PLAYERS]
    PerGame captured[MAX_PLAYERS]

cdef struct Positions:
    Kittens kittens
    PerGame cat
    PerGame held[MAX_PLAYERS][COLORS]
    # The cells whose flower the seat has picked, until `collect_flowers` adds them to `held`.
    PerGame picked_cells[MAX_PLAYERS]

cdef struct Outcomes:
    PerGame totals[MAX_PLAYERS]
    PerGame win_shares[MAX_PLAYERS]  # Out of WHOLE_WIN.


cdef inline uint32_t mask_if(bint condition) noexcept nogil:
    """Returns a number with all bits set if the condition holds, and 0 if it does not."""
    return 0U - <uint32_t>(condition != 0)


cdef inline uint32_t count_bits(uint32_t bits) noexcept nogil:
    """Does what `count_cells` does. GCC turns that into an instruction which has no vector form."""
    bits -= bits >> 1 & 0x55555555U
    bits = (bits & 0x33333333U) + (bits >> 2 & 0x33333333U)
    bits = (bits + (bits >> 4)) & 0x0F0F0F0FU
    bits += bits >> 8
    return (bits + (bits >> 16)) & 0x3FU


cdef inline Setting setting_of(const Options* options, const Position* start) noexcept nogil:
    cdef Setting setting
    cdef int cell
    memset(&setting, 0, sizeof(Setting))
    setting.options = options
    setting.players = start.players
    setting.flowers = start.flowers
    setting.open_cells = FIELD if options.bare_cell == BARE_CELL_PLACE else start.flowers
    for cell in range(<int>CELLS):
        setting.flowers_by_color[start.color[cell]] |= start.flowers & cell_board(cell)
    return setting


cdef inline void set_position(Positions* positions, int game, const Position* start) noexcept nogil:
    """Lets one game of the block start from a position."""
    cdef int seat, color
    positions.cat[game] = start.cat
    positions.kittens.occupied_cells[game] = all_kittens(start)
    for seat in range(<int>MAX_PLAYERS):
        positions.kittens.on_field[seat][game] = start.kittens[seat]
        positions.kittens.captured[seat][game] = start.captured[seat]
        positions.picked_cells[seat][game] = 0
        for color in range(<int>COLORS):
            positions.held[seat][color][game] = start.held[seat][color]


cdef inline uint32_t pack_move(LegalMove move) noexcept nogil:
    """Returns the target cell as a board in the low 25 bits, and the cat's new space above them."""
    return move.cat << CELLS | cell_board(move.cell)


cdef inline Board picked_cell(Board flowers, Board occupied_cells, uint32_t move) noexcept nogil:
    """Returns the cell on which a packed move picks one of the start's `flowers`, or 0."""
    # An occupied cell never becomes empty, so a cell without a kitten still has its flower.
    return move & flowers & ~occupied_cells


cdef inline void send_kittens(
    const Setting* setting, const Kittens* before, int seat, const uint32_t* moves, Kittens* after
) noexcept nogil:
    """Sends a kitten to the target of each game's packed move. `after` may be `before`."""
    cdef PerGame targets  # The cell on which the kitten stays, or 0 if it is set aside.
    cdef PerGame captures
    cdef Board occupied
    cdef Board open_cells = setting.open_cells
    cdef int game, other
    for game in range(<int>BLOCK_SIZE):
        occupied = before.occupied_cells[game]
        targets[game] = moves[game] & (open_cells | occupied) & ~before.on_field[seat][game]
        captures[game] = (targets[game] & occupied) != 0
        after.occupied_cells[game] = occupied | targets[game]
    for other in range(setting.players):
        for game in range(<int>BLOCK_SIZE):
            after.on_field[other][game] = before.on_field[other][game] & ~targets[game]
            after.captured[other][game] = before.captured[other][game]
    for game in range(<int>BLOCK_SIZE):
        after.on_field[seat][game] |= targets[game]
        after.captured[seat][game] += captures[game]


cdef inline void play_moves(
    const Setting* setting, Positions* positions, int seat, const uint32_t* moves
) noexcept nogil:
    """Plays a packed move in each game. This does what the rules' `play` does."""
    cdef Board flowers = setting.flowers
    cdef int game
    for game in range(<int>BLOCK_SIZE):
        positions.cat[game] = moves[game] >> CELLS
        positions.picked_cells[seat][game] |= picked_cell(
            flowers, positions.kittens.occupied_cells[game], moves[game]
        )
    send_kittens(setting, &positions.kittens, seat, moves, &positions.kittens)


cdef inline void collect_flowers(
    const Setting* setting, Positions* positions, int seat
) noexcept nogil:
    """Brings the counts of a seat's flowers up to date. Random games need that only once."""
    cdef Board flowers
    cdef int color, game
    for color in range(<int>COLORS):
        flowers = setting.flowers_by_color[color]
        for game in range(<int>BLOCK_SIZE):
            positions.held[seat][color][game] += count_bits(
                positions.picked_cells[seat][game] & flowers
            )
    memset(positions.picked_cells[seat], 0, sizeof(PerGame))


cdef inline void add_points_by_count(
    const uint8_t* points_by_count, uint32_t highest_count, const uint32_t* counts, PerGame totals
) noexcept nogil:
    """Adds `points_by_count[count]` to each game's total."""
    cdef uint32_t number, points
    cdef int game
    # Comparing with every possible count is faster than a lookup, which would not be vectorized.
    for number in range(1, highest_count + 1):
        points = points_by_count[number]
        for game in range(<int>BLOCK_SIZE):
            totals[game] += points & mask_if(counts[game] == number)


cdef inline void count_colors_held(const PerGame* held, PerGame colors) noexcept nogil:
    cdef int color, game
    memset(colors, 0, sizeof(PerGame))
    for color in range(<int>COLORS):
        for game in range(<int>BLOCK_SIZE):
            colors[game] += held[color][game] != 0


cdef inline void score_flowers(
    const Options* options, const PerGame* held, PerGame points
) noexcept nogil:
    """Writes one seat's points for flowers of the same colour and for variety."""
    cdef PerGame colors
    cdef int color
    memset(points, 0, sizeof(PerGame))
    for color in range(<int>COLORS):
        add_points_by_count(options.same_color_points, MAX_FLOWER_COUNT, held[color], points)
    count_colors_held(held, colors)
    add_points_by_count(options.variety_points, MAX_FLOWER_COUNT, colors, points)


cdef inline bint find_joined(const uint32_t* kittens, PerGame joined) noexcept nogil:
    """Writes the kittens that have a neighbour, and tells whether any game has one."""
    cdef Board any_joined = 0
    cdef int game
    for game in range(<int>BLOCK_SIZE):
        joined[game] = kittens[game] & neighbors(kittens[game])
        any_joined |= joined[game]
    return any_joined != 0


cdef inline bint remove_group(PerGame kittens, PerGame sizes) noexcept nogil:
    """Takes one group out of each game's kittens by a flood fill, and writes its size.

    It tells whether any game has kittens left.
    """
    cdef PerGame group
    cdef Board any_added = True
    cdef Board any_left = 0
    cdef int game
    for game in range(<int>BLOCK_SIZE):
        group[game] = kittens[game] & -kittens[game]  # This keeps only the lowest bit.
    while any_added:
        any_added = 0
        # Two steps at a time save mispredicted branches.
        for game in range(<int>BLOCK_SIZE):
            group[game] |= neighbors(group[game]) & kittens[game]
            group[game] |= neighbors(group[game]) & kittens[game]
            any_added |= neighbors(group[game]) & kittens[game] & ~group[game]
    for game in range(<int>BLOCK_SIZE):
        sizes[game] = count_bits(group[game])
        kittens[game] ^= group[game]
        any_left |= kittens[game]
    return any_left != 0


cdef inline void measure_biggest_groups(const uint32_t* kittens, PerGame biggest) noexcept nogil:
    """Writes the size of one seat's biggest group of joined kittens in each game."""
    cdef PerGame joined, sizes
    cdef int game
    # A kitten without a neighbour is a group of 1, and needs no flood fill.
    cdef bint groups_are_left = find_joined(kittens, joined)
    for game in range(<int>BLOCK_SIZE):
        biggest[game] = kittens[game] != 0
    while groups_are_left:
        groups_are_left = remove_group(joined, sizes)
        for game in range(<int>BLOCK_SIZE):
            biggest[game] = max(biggest[game], sizes[game])


cdef inline void award_groups(
    const Options* options, const uint32_t* kittens, PerGame totals
) noexcept nogil:
    """Adds the points for all of one seat's groups. A kitten alone is a group of 1."""
    cdef PerGame joined, sizes
    cdef uint32_t points_for_one = options.group_points[1]
    cdef bint groups_are_left = find_joined(kittens, joined)
    cdef int game
    for game in range(<int>BLOCK_SIZE):
        totals[game] += points_for_one * count_bits(kittens[game] ^ joined[game])
    while groups_are_left:
        groups_are_left = remove_group(joined, sizes)
        add_points_by_count(options.group_points, MAX_KITTENS, sizes, totals)


cdef inline void award_runs(
    const Options* options, const uint32_t* kittens, int stride, Board last_cells, PerGame totals
) noexcept nogil:
    """Adds the points for one seat's runs in one direction.

    `stride` is the distance in bits to the next cell: 1 in a row, or SIDE in a column. `last_cells`
    are those that have no next one.
    """
    cdef PerGame links  # The kittens that have another kitten in the next cell.
    cdef PerGame ends  # The last link of each run's first `length` kittens.
    cdef Board longer
    cdef uint32_t points
    cdef int length, game
    for game in range(<int>BLOCK_SIZE):
        links[game] = kittens[game] & kittens[game] >> stride & ~last_cells
        ends[game] = links[game] & ~(links[game] << stride)
    for length in range(2, SIDE + 1):
        points = options.group_points[length]
        for game in range(<int>BLOCK_SIZE):
            longer = ends[game] << stride & links[game]
            totals[game] += points * count_bits(ends[game] ^ longer >> stride)
            ends[game] = longer


cdef inline void award_majority(
    const PerGame* amounts, int players, uint32_t minimum, uint32_t prize, PerGame* totals
) noexcept nogil:
    """Adds `prize` for each seat that has the greatest amount, if that is at least `minimum`."""
    cdef PerGame greatest
    cdef int seat, game
    for game in range(<int>BLOCK_SIZE):
        greatest[game] = minimum
    for seat in range(players):
        for game in range(<int>BLOCK_SIZE):
            greatest[game] = max(greatest[game], amounts[seat][game])
    for seat in range(players):
        for game in range(<int>BLOCK_SIZE):
            totals[seat][game] += prize & mask_if(amounts[seat][game] == greatest[game])


cdef inline void award_lines(
    const Setting* setting, const PerGame* kittens, PerGame* totals
) noexcept nogil:
    """Adds the points for the majority in each row and each column."""
    cdef PerGame counts[MAX_PLAYERS]
    cdef Board cells
    cdef int line, seat, game
    for line in range(2 * SIDE):
        cells = TOP_ROW << SIDE * line if line < SIDE else LEFT_COLUMN << line - SIDE
        for seat in range(setting.players):
            for game in range(<int>BLOCK_SIZE):
                counts[seat][game] = count_bits(kittens[seat][game] & cells)
        award_majority(counts, setting.players, 1, setting.options.majority_points, totals)


cdef inline void score_boards(
    const Setting* setting, const PerGame* kittens, PerGame* totals
) noexcept nogil:
    """Adds each seat's points for its kittens on the field."""
    cdef const Options* options = setting.options
    cdef PerGame sizes[MAX_PLAYERS]
    cdef int seat
    if options.board_scoring == BOARD_SCORING_LINE_MAJORITY:
        award_lines(setting, kittens, totals)
    elif options.board_scoring == BOARD_SCORING_GROUP_MAJORITY:
        for seat in range(setting.players):
            measure_biggest_groups(kittens[seat], sizes[seat])
        award_majority(sizes, setting.players, 1, options.majority_points, totals)
    elif options.board_scoring == BOARD_SCORING_BEST_GROUP:
        for seat in range(setting.players):
            measure_biggest_groups(kittens[seat], sizes[seat])
            add_points_by_count(options.group_points, MAX_KITTENS, sizes[seat], totals[seat])
    elif options.board_scoring == BOARD_SCORING_EACH_GROUP:
        for seat in range(setting.players):
            award_groups(options, kittens[seat], totals[seat])
    else:
        for seat in range(setting.players):
            award_runs(options, kittens[seat], 1, RIGHT_COLUMN, totals[seat])
            award_runs(options, kittens[seat], SIDE, 0, totals[seat])


cdef inline void compute_win_shares(Outcomes* outcomes, int players) noexcept nogil:
    """Divides WHOLE_WIN equally among the seats that have each game's highest total."""
    cdef PerGame winner_count, share_per_winner
    cdef int seat, game
    memset(outcomes.win_shares, 0, sizeof(outcomes.win_shares))
    memset(winner_count, 0, sizeof(PerGame))
    # After this call, a win share is 1 for a winner and 0 for every other seat.
    award_majority(outcomes.totals, players, 0, 1, outcomes.win_shares)
    for seat in range(players):
        for game in range(<int>BLOCK_SIZE):
            winner_count[game] += outcomes.win_shares[seat][game]
    for game in range(<int>BLOCK_SIZE):
        # There is no vector instruction to divide integers. With floats the result is exact too.
        share_per_winner[game] = <int>(<float>WHOLE_WIN / <int>winner_count[game])
    for seat in range(players):
        for game in range(<int>BLOCK_SIZE):
            outcomes.win_shares[seat][game] *= share_per_winner[game]


cdef inline void find_outcomes(
    const Setting* setting, Positions* positions, Outcomes* outcomes
) noexcept nogil:
    """Writes each seat's total and win share in each game, as if the games ended now."""
    cdef const Kittens* kittens = &positions.kittens
    cdef int seat
    cdef int players = setting.players
    for seat in range(players):
        collect_flowers(setting, positions, seat)
        score_flowers(setting.options, positions.held[seat], outcomes.totals[seat])
    award_majority(
        kittens.captured, players, 1, setting.options.lost_kitten_points, outcomes.totals
    )
    score_boards(setting, kittens.on_field, outcomes.totals)
    compute_win_shares(outcomes, players)
