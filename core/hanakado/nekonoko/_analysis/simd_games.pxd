from libc.stdint cimport uint32_t, uint64_t

from hanakado.nekonoko._facts cimport MAX_PLAYERS
from hanakado.nekonoko._rules.position cimport ROLLS, StateData

cdef enum:
    BLOCK_SIZE = 64  # The number of games that are played together.
    # A random fraction has this many bits, so that 24 times the fraction still fits in 32 bits.
    # The rounding makes some moves likelier than others by about a millionth.
    FRACTION_BITS = 27

# The order is from the narrowest vectors to the widest.
cdef enum InstructionSet:
    PORTABLE
    AVX2
    AVX512

# The results of many games, added up by seat.
cdef struct ResultSums:
    long long totals[MAX_PLAYERS]
    long long win_shares[MAX_PLAYERS]  # A game adds at most WHOLE_WIN to each.

cdef InstructionSet widest_instruction_set() noexcept nogil
cdef void play_games(
    const StateData* start, uint64_t seed, long long first, long long end,
    InstructionSet instruction_set, ResultSums* sums
) noexcept nogil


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
