"""Plays games to their end in blocks of 64, with SIMD instructions.

The moves are uniformly random, or else `heuristic` chooses them. The legal moves come from the
rules' own table, and `simd_rules` plays and scores them.

With GCC or clang on x86-64, `play_games` is compiled three times: for any processor, for AVX2 and
for AVX-512. Elsewhere only the first exists. All three give the same results.
"""

from libc.stdint cimport uint64_t

from hanakado._rules.random cimport next_bits
from hanakado.nekonoko._analysis.heuristic cimport CANDIDATES, choose_best_moves
from hanakado.nekonoko._analysis.simd_rules cimport (
    BLOCK_SIZE, collect_flowers, find_outcomes, pack_move, play_moves
)
from hanakado.nekonoko._facts cimport CORNER_JUMP_CHOICES, MOVE_IDS
from hanakado.nekonoko._rules.play cimport MOVE_TABLE, MoveList, kittens_each
from hanakado.nekonoko._rules.position cimport SPACES

cdef extern from *:
    """
    static void play_games(const void* block, void* outcomes);

    #if defined(__x86_64__) && defined(__GNUC__)
        /* `flatten` inlines play_games, so that it is compiled again for the given target. */
        __attribute__((flatten, target("avx2")))
        static void play_games_with_avx2(const void* block, void* outcomes) {
            play_games(block, outcomes);
        }

        __attribute__((flatten, target("avx512f,avx512bw,avx512dq,avx512vl")))
        static void play_games_with_avx512(const void* block, void* outcomes) {
            play_games(block, outcomes);
        }

        static int can_run_avx2(void) { return __builtin_cpu_supports("avx2") != 0; }

        static int can_run_avx512(void) {
            return __builtin_cpu_supports("avx512f") && __builtin_cpu_supports("avx512bw")
                && __builtin_cpu_supports("avx512dq") && __builtin_cpu_supports("avx512vl");
        }
    #else
        #define play_games_with_avx2 play_games
        #define play_games_with_avx512 play_games
        #define can_run_avx2() 0
        #define can_run_avx512() 0
    #endif
    """
    void play_games_with_avx2(const void* block, void* outcomes) noexcept nogil
    void play_games_with_avx512(const void* block, void* outcomes) noexcept nogil
    bint can_run_avx2() noexcept nogil
    bint can_run_avx512() noexcept nogil

# The order is from the narrowest vectors to the widest.
cdef enum InstructionSet:
    PORTABLE
    AVX2
    AVX512

# These are the names of those values, in the same order.
INSTRUCTION_SETS = ("portable", "AVX2", "AVX-512")

cdef InstructionSet widest_instruction_set = (
    AVX512 if can_run_avx512() else AVX2 if can_run_avx2() else PORTABLE
)
cdef InstructionSet instruction_set = widest_instruction_set

# The random numbers of one turn. A "situation" is ROLLS * the cat's space + the roll.
cdef struct Draws:
    PerGame situations
    PerGame fractions

# The rules' MOVE_TABLE as flat arrays of 32-bit items, which vector code can read.
cdef struct PackedMoves:
    uint32_t counts[SPACES * ROLLS]
    uint32_t legal[SPACES * ROLLS * MOVE_IDS]
    # These are the last of the legal moves, repeated if there are too few. That leaves out only
    # the two walks by the d4 with which a 6 sends the kitten off the field.
    uint32_t candidates[CANDIDATES][SPACES * ROLLS]

cdef PackedMoves PACKED_MOVES[CORNER_JUMP_CHOICES]


cdef void pack_move_table() noexcept nogil:
    cdef const MoveList* legal
    cdef PackedMoves* packed
    cdef int corner_jump, situation, i
    for corner_jump in range(<int>CORNER_JUMP_CHOICES):
        packed = &PACKED_MOVES[corner_jump]
        for situation in range(SPACES * ROLLS):
            legal = &MOVE_TABLE[corner_jump][situation // ROLLS][situation % ROLLS]
            packed.counts[situation] = legal.count
            for i in range(legal.count):
                packed.legal[MOVE_IDS * situation + i] = pack_move(legal.moves[i])
            for i in range(<int>CANDIDATES):
                packed.candidates[i][situation] = pack_move(
                    legal.moves[max(legal.count - 1 - i, 0)]
                )


pack_move_table()


cdef inline void roll_dice(
    const PerGame* keys, const Positions* positions, int ply, const uint32_t* given_rolls,
    Draws* draws
) noexcept nogil:
    """Draws each game's roll and fraction. `given_rolls` replace the rolls, unless it is NULL."""
    cdef uint32_t draw
    cdef int game
    for game in range(<int>BLOCK_SIZE):
        draw = random_roll_and_fraction(keys[0][game], keys[1][game], ply)
        draws.situations[game] = ROLLS * positions.cat[game] + whole_part(draw)
        draws.fractions[game] = fraction_part(draw)
    if given_rolls:
        for game in range(<int>BLOCK_SIZE):
            draws.situations[game] = ROLLS * positions.cat[game] + given_rolls[game]


cdef inline void choose_at_random(
    const PackedMoves* packed, const Draws* draws, int games, PerGame moves
) noexcept nogil:
    """Writes a random legal move for each of the first `games` games."""
    cdef uint32_t choice
    cdef int game
    for game in range(games):
        choice = whole_part(draws.fractions[game] * packed.counts[draws.situations[game]])
        moves[game] = packed.legal[MOVE_IDS * draws.situations[game] + choice]


cdef inline void choose_by_heuristic(
    const Block* block, const PackedMoves* packed, const Draws* draws, Positions* positions,
    int ply, PerGame moves
) noexcept nogil:
    cdef PerGame candidates[CANDIDATES]
    cdef int i, game
    cdef int previous_seat = (ply + block.setting.players - 1) % block.setting.players
    for game in range(<int>BLOCK_SIZE):
        for i in range(<int>CANDIDATES):
            candidates[i][game] = packed.candidates[i][draws.situations[game]]
    collect_flowers(&block.setting, positions, previous_seat)
    choose_best_moves(block.heuristic, &block.setting, positions, ply, candidates, moves)


# The C code at the top calls this, so it has a fixed C name. That code comes before the
# declarations of the structs, which is why the parameters are void pointers.
cdef void play_games "play_games"(const void* block_pointer, void* outcomes) noexcept nogil:
    cdef Block block = (<const Block*>block_pointer)[0]
    cdef const PackedMoves* packed = &PACKED_MOVES[block.setting.options.corner_jump]
    cdef Positions positions = block.start[0]
    cdef PerGame keys[2]  # The low and the high half of each game's key.
    cdef PerGame moves
    cdef Draws draws
    cdef uint64_t key
    cdef int game, ply
    cdef int players = block.setting.players
    cdef int first_rolled_ply = block.ply + (block.first_move != NULL)
    cdef int last_ply = players * kittens_each(players) - 1

    for game in range(<int>BLOCK_SIZE):
        key = next_bits(&block.dice)
        keys[0][game] = <uint32_t>key
        keys[1][game] = key >> 32
    if block.first_move:
        for game in range(<int>BLOCK_SIZE):
            moves[game] = pack_move(block.first_move[0])
        play_moves(&block.setting, &positions, block.ply % players, moves)

    for ply in range(first_rolled_ply, last_ply + 1):
        roll_dice(
            keys, &positions, ply, block.first_rolls if ply == first_rolled_ply else NULL, &draws
        )
        if block.heuristic:
            choose_by_heuristic(&block, packed, &draws, &positions, ply, moves)
            if ply == last_ply:
                choose_at_random(packed, &draws, block.random_last_moves, moves)
        else:
            choose_at_random(packed, &draws, BLOCK_SIZE, moves)
        play_moves(&block.setting, &positions, ply % players, moves)
    find_outcomes(&block.setting, &positions, <Outcomes*>outcomes)


cdef void play_block(const Block* block, Outcomes* outcomes) noexcept nogil:
    """Plays a block's games to the end, and writes their outcomes."""
    if instruction_set == AVX512:
        play_games_with_avx512(block, outcomes)
    elif instruction_set == AVX2:
        play_games_with_avx2(block, outcomes)
    else:
        play_games(block, outcomes)


# The rest of this module serves the tests and the benchmarks.


def available_instruction_sets():
    """Returns the names of the instruction sets that can run here. The last is the default."""
    return INSTRUCTION_SETS[: widest_instruction_set + 1]


def use_instruction_set(name):
    """Makes all later playouts and searches in this process use the named instruction set."""
    global instruction_set
    available = available_instruction_sets()
    if name not in available:
        raise ValueError(f"this processor or this build does not have {name}")
    instruction_set = <InstructionSet><int>available.index(name)
