"""Plays uniformly random games in blocks of 64, with SIMD instructions.

Every quantity is an array with one 32-bit item for each game of the block. Every step is a plain
loop over such arrays, without branches, so the compiler can turn it into vector code in which each
game has one SIMD lane. In place of an `if`, the loops use the bit masks that `mask_if` makes.

The legal moves come from the rules' own table. What a move does and what it scores are written a
second time here, in this branch-free form. tests/core/nekonoko/test_playouts.py checks that each
game is the one that the rules would play.

With GCC or clang on x86-64, `play_block` is compiled three times: for any processor, for AVX2 and
for AVX-512. Elsewhere only the first exists. All three give the same results.
"""

from libc.string cimport memset

from hanakado._rules.random cimport PLAYOUT, Stream, next_bits, open_stream
from hanakado.nekonoko._facts cimport (
    BARE_CELL_PLACE, BOARD_SCORING_GROUP_MAJORITY, CORNER_JUMP_CHOICES, MOVE_IDS
)
from hanakado.nekonoko._rules.play cimport MOVE_TABLE, MoveList, turns_left
from hanakado.nekonoko._rules.points cimport WHOLE_WIN, board_points
from hanakado.nekonoko._rules.position cimport (
    CELLS, COLORS, FIELD, NOT_ROLLED, SPACES, Board, Position, all_kittens, cell_board, count_cells,
    neighbors
)

cdef extern from *:
    """
    static void play_block(void* block);

    #if defined(__x86_64__) && defined(__GNUC__)
        /* `flatten` inlines play_block, so that it is compiled again for the given target. */
        __attribute__((flatten, target("avx2")))
        static void play_block_with_avx2(void* block) { play_block(block); }

        __attribute__((flatten, target("avx512f,avx512bw,avx512dq,avx512vl")))
        static void play_block_with_avx512(void* block) { play_block(block); }

        static int can_run_avx2(void) { return __builtin_cpu_supports("avx2") != 0; }

        static int can_run_avx512(void) {
            return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw")
                && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
        }
    #else
        #define play_block_with_avx2 play_block
        #define play_block_with_avx512 play_block
        #define can_run_avx2() 0
        #define can_run_avx512() 0
    #endif
    """
    void play_block_with_avx2(void* block) noexcept nogil
    void play_block_with_avx512(void* block) noexcept nogil
    bint can_run_avx2() noexcept nogil
    bint can_run_avx512() noexcept nogil

cdef enum:
    MAX_FLOWER_COUNT = 5  # A seat holds at most five colours, and five flowers of one colour.

# One number for each game of a block.
ctypedef uint32_t PerGame[BLOCK_SIZE]

# The input and the results of one block.
cdef struct Block:
    const StateData* start
    Board flowers_by_color[COLORS]  # These are the flowers on the field at the start.
    PerGame key_low, key_high  # Each game's 64-bit key decides all of its rolls and moves.
    PerGame totals[MAX_PLAYERS]
    PerGame win_shares[MAX_PLAYERS]

# The positions of a block's games while they are played.
cdef struct Positions:
    PerGame cat
    PerGame occupied_cells
    PerGame kittens[MAX_PLAYERS]
    PerGame picked_cells[MAX_PLAYERS]  # The cells whose flower the seat has picked since the start.
    PerGame captured[MAX_PLAYERS]

# These two hold the rules' MOVE_TABLE as flat arrays of 32-bit items, which vector code can read.
# A "situation" is ROLLS * the cat's space + the roll. A packed move has the target cell as a
# board in its low 25 bits, and the cat's new space above them.
cdef uint32_t MOVE_COUNTS[CORNER_JUMP_CHOICES][SPACES * ROLLS]
cdef uint32_t PACKED_MOVES[CORNER_JUMP_CHOICES][SPACES * ROLLS * MOVE_IDS]


cdef void pack_move_table() noexcept nogil:
    cdef const MoveList* legal
    cdef int corner_jump, situation, i
    for corner_jump in range(<int>CORNER_JUMP_CHOICES):
        for situation in range(SPACES * ROLLS):
            legal = &MOVE_TABLE[corner_jump][situation // ROLLS][situation % ROLLS]
            MOVE_COUNTS[corner_jump][situation] = legal.count
            for i in range(legal.count):
                PACKED_MOVES[corner_jump][MOVE_IDS * situation + i] = (
                    (legal.moves[i].cat << CELLS) | cell_board(legal.moves[i].cell)
                )


pack_move_table()


cdef inline uint32_t mask_if(bint condition) noexcept nogil:
    """Returns a number with all bits set if the condition holds, and 0 if it does not."""
    return 0U - <uint32_t>(condition != 0)


cdef inline void choose_moves(
    const Block* block, Positions* positions, int ply, uint32_t* moves
) noexcept nogil:
    """Rolls the dice in each game, and writes one of its legal moves to `moves`, packed."""
    cdef const Position* start = &block.start.position
    cdef const uint32_t* move_counts = MOVE_COUNTS[block.start.options.corner_jump]
    cdef const uint32_t* packed_moves = PACKED_MOVES[block.start.options.corner_jump]
    # If the start position's dice are already rolled, the first turn of every game uses them.
    cdef uint32_t use_start_roll = mask_if(ply == start.ply and start.roll != NOT_ROLLED)
    cdef uint32_t start_roll = start.roll
    cdef uint32_t draw, roll, choice
    cdef PerGame situations, fractions
    cdef int game
    for game in range(<int>BLOCK_SIZE):
        draw = random_roll_and_fraction(block.key_low[game], block.key_high[game], ply)
        roll = (start_roll & use_start_roll) | (whole_part(draw) & ~use_start_roll)
        situations[game] = ROLLS * positions.cat[game] + roll
        fractions[game] = fraction_part(draw)
    # The lookups have their own loop, so that the one above is vectorized even if this is not.
    for game in range(<int>BLOCK_SIZE):
        choice = whole_part(fractions[game] * move_counts[situations[game]])
        moves[game] = packed_moves[MOVE_IDS * situations[game] + choice]


cdef inline void play_turn(const Block* block, Positions* positions, int ply) noexcept nogil:
    """Plays one turn in each game. This does what the rules' `play` does."""
    cdef const Position* start = &block.start.position
    cdef int game, other
    cdef int seat = ply % start.players
    cdef Board start_flowers = start.flowers
    cdef Board occupied
    cdef PerGame moves
    cdef PerGame targets  # The cell on which the kitten stays, or 0 if it is set aside.
    # These are the cells on which a kitten may stay without capturing another.
    cdef Board open_cells = start_flowers
    if block.start.options.bare_cell == BARE_CELL_PLACE:
        open_cells = FIELD

    choose_moves(block, positions, ply, moves)
    for game in range(<int>BLOCK_SIZE):
        occupied = positions.occupied_cells[game]
        positions.cat[game] = moves[game] >> CELLS
        targets[game] = moves[game] & (open_cells | occupied) & ~positions.kittens[seat][game]
        positions.captured[seat][game] += (targets[game] & occupied) != 0
        # An occupied cell never becomes empty, so a cell without a kitten still has its flower.
        positions.picked_cells[seat][game] |= targets[game] & start_flowers & ~occupied
        positions.occupied_cells[game] = occupied | targets[game]
    for other in range(start.players):
        for game in range(<int>BLOCK_SIZE):
            positions.kittens[other][game] &= ~targets[game]
    for game in range(<int>BLOCK_SIZE):
        positions.kittens[seat][game] |= targets[game]


cdef inline void add_points_by_count(
    const unsigned char* points_by_count, PerGame counts, PerGame totals
) noexcept nogil:
    """Adds `points_by_count[count]` to each game's total."""
    cdef uint32_t number, points
    cdef int game
    # Comparing with every possible count is faster than a lookup, which would not be vectorized.
    for number in range(1, MAX_FLOWER_COUNT + 1):
        points = points_by_count[number]
        for game in range(<int>BLOCK_SIZE):
            totals[game] += points & mask_if(counts[game] == number)


cdef inline void score_flowers(
    const Block* block, PerGame picked_cells, int seat, PerGame totals
) noexcept nogil:
    """Adds one seat's points for flowers of the same colour and for variety."""
    cdef PerGame held, colors
    cdef int color, game
    memset(colors, 0, sizeof(PerGame))
    for color in range(<int>COLORS):
        for game in range(<int>BLOCK_SIZE):
            held[game] = count_cells(picked_cells[game] & block.flowers_by_color[color])
            held[game] += block.start.position.held[seat][color]
            colors[game] += held[game] != 0
        add_points_by_count(block.start.options.same_color_points, held, totals)
    add_points_by_count(block.start.options.variety_points, colors, totals)


cdef inline void measure_biggest_groups(PerGame kittens, PerGame biggest) noexcept nogil:
    """Writes the size of one seat's biggest group of joined kittens in each game.

    Each pass flood-fills one group in every game, until no game has a group left.
    """
    cdef PerGame unmeasured, group
    cdef Board added, any_added
    cdef Board any_unmeasured = 0
    cdef int game
    for game in range(<int>BLOCK_SIZE):
        # A kitten without a neighbour is a group of 1, and needs no flood fill.
        biggest[game] = kittens[game] != 0
        unmeasured[game] = kittens[game] & neighbors(kittens[game])
        any_unmeasured |= unmeasured[game]

    while any_unmeasured:
        for game in range(<int>BLOCK_SIZE):
            group[game] = unmeasured[game] & -unmeasured[game]  # This keeps only the lowest bit.
        any_added = True
        while any_added:
            any_added = 0
            for game in range(<int>BLOCK_SIZE):
                added = neighbors(group[game]) & unmeasured[game] & ~group[game]
                group[game] |= added
                any_added |= added
        any_unmeasured = 0
        for game in range(<int>BLOCK_SIZE):
            biggest[game] = max(biggest[game], <uint32_t>count_cells(group[game]))
            unmeasured[game] ^= group[game]
            any_unmeasured |= unmeasured[game]


cdef inline void award_majority(
    PerGame* amounts, int players, uint32_t minimum, uint32_t prize, PerGame* totals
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


cdef inline void score_boards(
    const StateData* start, Positions* positions, PerGame* totals
) noexcept nogil:
    """Adds each seat's points for its kittens on the field."""
    cdef Position position = start.position
    cdef PerGame group_sizes[MAX_PLAYERS]
    cdef int points[MAX_PLAYERS]
    cdef int seat, game
    if start.options.board_scoring == BOARD_SCORING_GROUP_MAJORITY:
        for seat in range(position.players):
            measure_biggest_groups(positions.kittens[seat], group_sizes[seat])
        award_majority(group_sizes, position.players, 1, start.options.majority_points, totals)
        return
    # Only the default scoring has a vector form. The rules score the others, one game at a time.
    for game in range(<int>BLOCK_SIZE):
        for seat in range(position.players):
            position.kittens[seat] = positions.kittens[seat][game]
        board_points(&start.options, &position, points)
        for seat in range(position.players):
            totals[seat][game] += points[seat]


cdef inline void compute_win_shares(Block* block, int players) noexcept nogil:
    """Divides WHOLE_WIN equally among the seats that have each game's highest total."""
    cdef PerGame winner_count, share_per_winner
    cdef int seat, game
    memset(block.win_shares, 0, sizeof(block.win_shares))
    memset(winner_count, 0, sizeof(PerGame))
    # After this call, a win share is 1 for a winner and 0 for every other seat.
    award_majority(block.totals, players, 0, 1, block.win_shares)
    for seat in range(players):
        for game in range(<int>BLOCK_SIZE):
            winner_count[game] += block.win_shares[seat][game]
    for game in range(<int>BLOCK_SIZE):
        # There is no vector instruction to divide integers. With floats the result is exact too.
        share_per_winner[game] = <int>(<float>WHOLE_WIN / <int>winner_count[game])
    for seat in range(players):
        for game in range(<int>BLOCK_SIZE):
            block.win_shares[seat][game] *= share_per_winner[game]


# The C code at the top calls this, so it has a fixed C name. That code comes before the
# declaration of Block, which is why the parameter is a void pointer.
cdef void play_block "play_block"(void* block_pointer) noexcept nogil:
    """Plays the block's games to the end, and fills in its totals and win shares."""
    cdef Block* block = <Block*>block_pointer
    cdef const Position* start = &block.start.position
    cdef Positions positions
    cdef int seat, game, ply
    cdef int players = start.players

    memset(positions.picked_cells, 0, sizeof(positions.picked_cells))
    memset(block.totals, 0, sizeof(block.totals))
    for game in range(<int>BLOCK_SIZE):
        positions.cat[game] = start.cat
        positions.occupied_cells[game] = all_kittens(start)
    for seat in range(players):
        for game in range(<int>BLOCK_SIZE):
            positions.kittens[seat][game] = start.kittens[seat]
            positions.captured[seat][game] = start.captured[seat]

    for ply in range(start.ply, start.ply + turns_left(start)):
        play_turn(block, &positions, ply)

    for seat in range(players):
        score_flowers(block, positions.picked_cells[seat], seat, block.totals[seat])
    award_majority(
        positions.captured, players, 1, block.start.options.lost_kitten_points, block.totals
    )
    score_boards(block.start, &positions, block.totals)
    compute_win_shares(block, players)


cdef InstructionSet widest_instruction_set() noexcept nogil:
    """Returns the widest instruction set that both this build and this processor have."""
    if can_run_avx512():
        return AVX512
    if can_run_avx2():
        return AVX2
    return PORTABLE


cdef void play_games(
    const StateData* start, uint64_t seed, long long first, long long end,
    InstructionSet instruction_set, ResultSums* sums
) noexcept nogil:
    """Plays the games numbered from `first` to `end` - 1, and adds their results to `sums`.

    `first` must be a multiple of BLOCK_SIZE. Each game depends only on the seed and its number.
    """
    cdef Block block
    cdef Stream stream
    cdef uint64_t key
    cdef int cell, color, seat, game
    memset(&block, 0, sizeof(Block))
    block.start = start
    for cell in range(<int>CELLS):
        color = start.position.color[cell]
        block.flowers_by_color[color] |= start.position.flowers & cell_board(cell)

    while first < end:
        stream = open_stream(seed, PLAYOUT, first // BLOCK_SIZE)
        for game in range(<int>BLOCK_SIZE):
            key = next_bits(&stream)
            block.key_low[game] = <uint32_t>key
            block.key_high[game] = key >> 32
        if instruction_set == AVX512:
            play_block_with_avx512(&block)
        elif instruction_set == AVX2:
            play_block_with_avx2(&block)
        else:
            play_block(&block)
        # The last block may have more games than were asked for. Those are not counted.
        for seat in range(start.position.players):
            for game in range(min(end - first, <int>BLOCK_SIZE)):
                sums.totals[seat] += block.totals[seat][game]
                sums.win_shares[seat] += block.win_shares[seat][game]
        first += BLOCK_SIZE
