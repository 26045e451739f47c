# SplitMix64 (Steele, Lea and Flood, 2014), cut into independent streams.
# Deals and dice are promised never to change: docs/formats.md specifies all of this.

from libc.stdint cimport uint32_t, uint64_t

ctypedef uint64_t Stream

cdef enum Purpose:
    DEAL = 1
    DICE = 2
    PLAYOUT = 3
    SEARCH = 4
    TOUCH = 5
    LOCKSTEP = 6


cdef inline uint64_t draw(Stream* stream) noexcept nogil:
    stream[0] += 0x9E3779B97F4A7C15ULL
    cdef uint64_t z = stream[0]
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9ULL
    z = (z ^ (z >> 27)) * 0x94D049BB133111EBULL
    return z ^ (z >> 31)


cdef inline Stream open_stream(uint64_t seed, Purpose purpose, uint64_t index) noexcept nogil:
    cdef Stream key = draw(&seed) + (<uint64_t>purpose << 56) + index
    return draw(&key)


cdef inline uint32_t below(Stream* stream, uint32_t bound) noexcept nogil:
    """Exactly uniform: a draw from the last, incomplete lap of `bound` is thrown away."""
    cdef uint64_t value = draw(stream)
    while value - value % bound > 0 - <uint64_t>bound:
        value = draw(stream)
    return value % bound


cdef inline uint32_t scaled(uint32_t bits, uint32_t bound) noexcept nogil:
    """`below` without the division, for simulations: off by less than 2^-32 an outcome."""
    return <uint64_t>bits * bound >> 32


cdef inline void shuffle(
    Stream* stream, unsigned char* items, int count, int wanted
) noexcept nogil:
    """Fisher-Yates from the front, as far as the first `wanted` items."""
    cdef int here, there
    for here in range(wanted):
        there = here + below(stream, count - here)
        items[here], items[there] = items[there], items[here]
