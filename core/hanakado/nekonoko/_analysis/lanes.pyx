"""Random games, 64 at a time, in plain loops over arrays that the compiler turns into vector code.

Moves come from the rules' own table. Their effects and points are worked out again here, without
branches, and tests/core/nekonoko/test_playouts.py holds each game to the rules.
"""

from libc.string cimport memset

from hanakado._random cimport PLAYOUT, Stream, draw, open_stream
from hanakado.nekonoko._facts cimport (
    BARE_CELL_PLACE, BOARD_SCORING_GROUP_MAJORITY, CORNER_JUMP_CHOICES, MOVE_IDS
)
from hanakado.nekonoko._rules.play cimport MOVE_TABLE, MoveList, turns_left
from hanakado.nekonoko._rules.points cimport WHOLE_WIN, board_points
from hanakado.nekonoko._rules.position cimport (
    CELLS, COLORS, FIELD, NOT_ROLLED, ROLLS, SPACES, Board, Position, all_kittens, cell_board,
    count, neighbors
)

cdef extern from *:
    """
    static void play_block(void*);
    #define BUILT_FOR(name, ...) \\
        __attribute__((flatten, __VA_ARGS__)) static void name(void* block) { play_block(block); }
    #if defined(__x86_64__) && defined(__GNUC__)
        BUILT_FOR(with_avx2, target("avx2"))
        BUILT_FOR(with_avx512, target("avx512f,avx512bw,avx512dq,avx512vl"))
        #define has __builtin_cpu_supports
        #define HAS_AVX512 (has("avx512f") && has("avx512bw") && has("avx512dq") && has("avx512vl"))
        #define WIDEST (HAS_AVX512 ? 2 : has("avx2") != 0)
    #else
        #define with_avx2 play_block
        #define with_avx512 play_block
        #define WIDEST 0
    #endif
    """
    const int WIDEST
    void with_avx2(void* block) noexcept nogil
    void with_avx512(void* block) noexcept nogil

cdef enum:
    LANES = 64
    CHANCE_BITS = 27  # so that a product with 24 fits a lane; the bias is about a millionth

ctypedef uint32_t Row[LANES]

cdef struct Block:
    const StateData* start
    Board of_color[COLORS]
    Row offset, mask  # each game's own 64 bits of chance
    Row totals[MAX_PLAYERS]
    Row win_shares[MAX_PLAYERS]

cdef struct Games:
    Row cat
    Row occupied
    Row kittens[MAX_PLAYERS]
    Row picked[MAX_PLAYERS]
    Row captured[MAX_PLAYERS]

# MOVE_TABLE, flat: a move is its target's board, with the cat's space above it.
cdef uint32_t COUNTS[CORNER_JUMP_CHOICES][SPACES * ROLLS]
cdef uint32_t MOVES[CORNER_JUMP_CHOICES][SPACES * ROLLS * MOVE_IDS]


cdef void flatten_choices() noexcept nogil:
    cdef const MoveList* legal
    cdef int jump, turn, i
    for jump in range(<int>CORNER_JUMP_CHOICES):
        for turn in range(SPACES * ROLLS):
            legal = &MOVE_TABLE[jump][turn // ROLLS][turn % ROLLS]
            COUNTS[jump][turn] = legal.count
            for i in range(legal.count):
                MOVES[jump][MOVE_IDS * turn + i] = (
                    legal.moves[i].cat << CELLS | cell_board(legal.moves[i].cell)
                )


flatten_choices()


cdef inline uint32_t mixed(uint32_t bits) noexcept nogil:
    """MurmurHash3's finaliser (Appleby, 2011)."""
    bits = (bits ^ bits >> 16) * 0x85EBCA6BU
    bits = (bits ^ bits >> 13) * 0xC2B2AE35U
    return bits ^ bits >> 16


cdef inline uint32_t all_if(bint condition) noexcept nogil:
    return 0U - <uint32_t>(condition != 0)


cdef inline void choose(const Block* block, Games* games, int ply, uint32_t* moves) noexcept nogil:
    cdef const Position* start = &block.start.position
    cdef const uint32_t* counts = COUNTS[block.start.options.corner_jump]
    cdef const uint32_t* table = MOVES[block.start.options.corner_jump]
    cdef uint32_t rolled = all_if(ply == start.ply and start.roll != NOT_ROLLED), given = start.roll
    cdef uint32_t chance
    cdef Row turns, rest
    cdef int lane
    for lane in range(<int>LANES):
        chance = mixed(block.offset[lane] + 0x9E3779B9U * ply ^ block.mask[lane])
        chance = ROLLS * (chance >> 32 - CHANCE_BITS)
        turns[lane] = ROLLS * games.cat[lane] + (given & rolled | chance >> CHANCE_BITS & ~rolled)
        rest[lane] = chance & (1 << CHANCE_BITS) - 1
    for lane in range(<int>LANES):
        moves[lane] = table[
            MOVE_IDS * turns[lane] + (rest[lane] * counts[turns[lane]] >> CHANCE_BITS)
        ]


cdef inline void take_turn(const Block* block, Games* games, int ply) noexcept nogil:
    cdef const Position* start = &block.start.position
    cdef int lane, other, seat = ply % start.players
    cdef Board flowers = start.flowers
    cdef Board may_stay = FIELD if block.start.options.bare_cell == BARE_CELL_PLACE else flowers
    cdef Row moves, targets
    choose(block, games, ply, moves)
    for lane in range(<int>LANES):
        games.cat[lane] = moves[lane] >> CELLS
        targets[lane] = moves[lane] & (may_stay | games.occupied[lane]) & ~games.kittens[seat][lane]
        games.captured[seat][lane] += targets[lane] & games.occupied[lane] != 0
        games.picked[seat][lane] |= targets[lane] & flowers & ~games.occupied[lane]
        games.occupied[lane] |= targets[lane]
    for other in range(start.players):
        for lane in range(<int>LANES):
            games.kittens[other][lane] &= ~targets[lane]
    for lane in range(<int>LANES):
        games.kittens[seat][lane] |= targets[lane]


cdef inline void add_from(const unsigned char* table, Row counts, Row points) noexcept nogil:
    """A table of five, by comparing: a lookup would be done lane by lane."""
    cdef uint32_t number, worth
    cdef int lane
    for number in range(1, 6):
        worth = table[number]
        for lane in range(<int>LANES):
            points[lane] += worth & all_if(counts[lane] == number)


cdef inline void score_flowers(const Block* block, Row picked, int seat, Row points) noexcept nogil:
    cdef Row held, colors
    cdef int color, lane
    memset(colors, 0, sizeof(Row))
    for color in range(<int>COLORS):
        for lane in range(<int>LANES):
            held[lane] = count(picked[lane] & block.of_color[color])
            held[lane] += block.start.position.held[seat][color]
            colors[lane] += held[lane] != 0
        add_from(block.start.options.same_color_points, held, points)
    add_from(block.start.options.variety_points, colors, points)


cdef inline void measure_groups(Row kittens, Row biggest) noexcept nogil:
    """Floods one group in every game at once, until no game has another."""
    cdef Row left, group
    cdef Board grown, growing, any_left = 0
    cdef int lane
    for lane in range(<int>LANES):
        biggest[lane] = kittens[lane] != 0
        left[lane] = kittens[lane] & neighbors(kittens[lane])
        any_left |= left[lane]
    while any_left:
        for lane in range(<int>LANES):
            group[lane] = left[lane] & -left[lane]
        growing, any_left = True, 0
        while growing:
            growing = 0
            for lane in range(<int>LANES):
                grown = neighbors(group[lane]) & left[lane] & ~group[lane]
                group[lane] |= grown
                growing |= grown
        for lane in range(<int>LANES):
            biggest[lane] = max(biggest[lane], <uint32_t>count(group[lane]))
            left[lane] ^= group[lane]
            any_left |= left[lane]


cdef inline void award(
    Row* amounts, int players, uint32_t fewest, uint32_t prize, Row* points
) noexcept nogil:
    cdef Row most
    cdef int seat, lane
    for lane in range(<int>LANES):
        most[lane] = fewest
    for seat in range(players):
        for lane in range(<int>LANES):
            most[lane] = max(most[lane], amounts[seat][lane])
    for seat in range(players):
        for lane in range(<int>LANES):
            points[seat][lane] += prize & all_if(amounts[seat][lane] == most[lane])


cdef inline void score_boards(const StateData* start, Games* games, Row* points) noexcept nogil:
    """Only the default way is worth a second writing. The others go to the rules, one by one."""
    cdef Position position = start.position
    cdef Row sizes[MAX_PLAYERS]
    cdef int by_seat[MAX_PLAYERS]
    cdef int seat, lane
    if start.options.board_scoring == BOARD_SCORING_GROUP_MAJORITY:
        for seat in range(position.players):
            measure_groups(games.kittens[seat], sizes[seat])
        award(sizes, position.players, 1, start.options.majority_points, points)
        return
    for lane in range(<int>LANES):
        for seat in range(position.players):
            position.kittens[seat] = games.kittens[seat][lane]
        board_points(&start.options, &position, by_seat)
        for seat in range(position.players):
            points[seat][lane] += by_seat[seat]


cdef inline void share_wins(Block* block, int players) noexcept nogil:
    cdef Row winners, shares
    cdef int seat, lane
    memset(block.win_shares, 0, sizeof(block.win_shares))
    memset(winners, 0, sizeof(Row))
    award(block.totals, players, 0, 1, block.win_shares)
    for seat in range(players):
        for lane in range(<int>LANES):
            winners[lane] += block.win_shares[seat][lane]
    for lane in range(<int>LANES):
        shares[lane] = <int>(<float>WHOLE_WIN / <int>winners[lane])
    for seat in range(players):
        for lane in range(<int>LANES):
            block.win_shares[seat][lane] *= shares[lane]


cdef void play_block "play_block"(void* untyped) noexcept nogil:
    cdef Block* block = <Block*>untyped
    cdef const Position* start = &block.start.position
    cdef Games games
    cdef int seat, lane, ply, players = start.players
    memset(games.picked, 0, sizeof(games.picked))
    memset(block.totals, 0, sizeof(block.totals))
    for lane in range(<int>LANES):
        games.cat[lane], games.occupied[lane] = start.cat, all_kittens(start)
    for seat in range(players):
        for lane in range(<int>LANES):
            games.kittens[seat][lane] = start.kittens[seat]
            games.captured[seat][lane] = start.captured[seat]
    for ply in range(start.ply, start.ply + turns_left(start)):
        take_turn(block, &games, ply)
    for seat in range(players):
        score_flowers(block, games.picked[seat], seat, block.totals[seat])
    award(games.captured, players, 1, block.start.options.lost_kitten_points, block.totals)
    score_boards(block.start, &games, block.totals)
    share_wins(block, players)


cdef int widest_instructions() noexcept nogil:
    """0 for the portable build, 1 for AVX2 and 2 for AVX-512."""
    return WIDEST


cdef void play_games(
    const StateData* start, uint64_t seed, long long first, long long end, int width, Sums* sums
) noexcept nogil:
    """Adds those games to `sums`. A game's chance depends only on the seed and its number."""
    cdef Block block
    cdef Stream stream
    cdef uint64_t bits
    cdef int cell, seat, lane
    memset(&block, 0, sizeof(Block))
    block.start = start
    for cell in range(<int>CELLS):
        block.of_color[start.position.color[cell]] |= start.position.flowers & cell_board(cell)
    while first < end:
        stream = open_stream(seed, PLAYOUT, first // LANES)
        for lane in range(<int>LANES):
            bits = draw(&stream)
            block.offset[lane], block.mask[lane] = <uint32_t>bits, bits >> 32
        if width == 2:
            with_avx512(&block)
        elif width == 1:
            with_avx2(&block)
        else:
            play_block(&block)
        for seat in range(start.position.players):
            for lane in range(min(end - first, <int>LANES)):
                sums.totals[seat] += block.totals[seat][lane]
                sums.win_shares[seat] += block.win_shares[seat][lane]
        first += LANES
