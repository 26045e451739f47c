# Seeded random numbers. The generator is SplitMix64 (Steele, Lea and Flood, 2014).
#
# One seed gives many independent streams, each named by a purpose and an index. So the dice of a
# ply, for example, do not depend on how many numbers were used before it.
#
# Seeded deals and dice are promised never to change. docs/formats.md specifies them.

from libc.stdint cimport uint32_t, uint64_t

# A stream is the generator's whole state.
ctypedef uint64_t Stream

# A purpose's number is mixed into its streams, so changing the number changes the seeded results.
cdef enum Purpose:
    DEAL = 1
    DICE = 2
    PLAYOUT = 3
    SEARCH = 4
    TOUCH = 5
    LOCKSTEP = 6


cdef inline uint64_t next_bits(Stream* stream) noexcept nogil:
    """Advances the stream, and returns its next 64 random bits."""
    stream[0] += 0x9E3779B97F4A7C15ULL
    cdef uint64_t bits = stream[0]
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9ULL
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBULL
    return bits ^ (bits >> 31)


cdef inline Stream open_stream(uint64_t seed, Purpose purpose, uint64_t index) noexcept nogil:
    """Returns the stream that this seed has for this purpose and index."""
    cdef Stream key = next_bits(&seed) + (<uint64_t>purpose << 56) + index
    return next_bits(&key)


cdef inline uint32_t below(Stream* stream, uint32_t bound) noexcept nogil:
    """Returns a number from 0 to `bound` - 1. Each is exactly as likely as the others."""
    cdef uint64_t value = next_bits(stream)
    # The values from the last multiple of `bound` up to 2^64 would favour the small results, so
    # they are rejected. In unsigned arithmetic, `0 - bound` is 2^64 - `bound`.
    while value - value % bound > 0 - <uint64_t>bound:
        value = next_bits(stream)
    return value % bound


cdef inline uint32_t draw_roll(uint64_t seed, int ply, uint32_t rolls) noexcept nogil:
    """Returns which of that many equally likely rolls this seed gives at this ply."""
    cdef Stream stream = open_stream(seed, DICE, ply)
    return below(&stream, rolls)


cdef inline uint32_t fast_below(Stream* stream, uint32_t bound) noexcept nogil:
    """Returns a number from 0 to `bound` - 1, without the slow division that `below` needs.

    The probability of each result is wrong by less than 2^-32, which is enough for simulations.
    """
    cdef uint32_t bits = <uint32_t>next_bits(stream)
    return (<uint64_t>bits * bound) >> 32


cdef inline void shuffle(
    Stream* stream, unsigned char* items, int count, int wanted
) noexcept nogil:
    """Puts a random choice of `wanted` of the `count` items at the front, in random order.

    This is the Fisher-Yates shuffle, stopped after `wanted` swaps.
    """
    cdef int index, other
    for index in range(wanted):
        other = index + below(stream, count - index)
        items[index], items[other] = items[other], items[index]
