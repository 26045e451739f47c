from libc.stdint cimport uint32_t

from hanakado._rules.random cimport Stream
from hanakado.nekonoko._analysis.heuristic cimport Heuristic
from hanakado.nekonoko._analysis.simd_rules cimport Outcomes, PerGame, Positions, Setting
from hanakado.nekonoko._rules.play cimport LegalMove
from hanakado.nekonoko._rules.position cimport ROLLS

cdef enum:
    # A random fraction has this many bits, so that 24 times the fraction still fits in 32 bits.
    # The rounding makes some moves likelier than others by about a millionth.
    FRACTION_BITS = 27

# How the games of a block are to be played. Where a pointer may be NULL, the comment says so.
cdef struct Block:
    Setting setting
    const Positions* start
    int ply  # The ply of the start positions.
    const LegalMove* first_move  # Every game begins with this move, unless it is NULL.
    const uint32_t* first_rolls  # Each game's first roll after that. NULL leaves them to chance.
    const Heuristic* heuristic  # This chooses the moves. NULL makes them uniformly random.
    int random_last_moves  # In this many games, the last move is random all the same.
    Stream dice  # Each game takes a 64-bit key from this, which decides all that is random in it.

cdef void play_block(const Block* block, Outcomes* outcomes) noexcept nogil


cdef inline uint32_t random_roll_and_fraction(
    uint32_t key_low, uint32_t key_high, int ply
) noexcept nogil:
    """Returns the random draw of one turn, as a fixed-point number from 0 up to 24.

    Its whole part is the roll, and its fraction chooses among the legal moves. The number is a hash
    of the game's 64-bit key and the ply, so a game needs no generator state.
    """
    cdef uint32_t bits = (key_low + 0x9E3779B9U * ply) ^ key_high
    # This is the finaliser of MurmurHash3 (Appleby, 2011).
    bits = (bits ^ (bits >> 16)) * 0x85EBCA6BU
    bits = (bits ^ (bits >> 13)) * 0xC2B2AE35U
    bits = bits ^ (bits >> 16)
    return ROLLS * (bits >> (32 - FRACTION_BITS))


cdef inline uint32_t whole_part(uint32_t fixed_point) noexcept nogil:
    return fixed_point >> FRACTION_BITS


cdef inline uint32_t fraction_part(uint32_t fixed_point) noexcept nogil:
    return fixed_point & ((1 << FRACTION_BITS) - 1)
