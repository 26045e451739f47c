from libc.stdint cimport uint32_t, uint64_t

from hanakado.nekonoko._facts cimport MAX_PLAYERS
from hanakado.nekonoko._rules.position cimport StateData

cdef struct Sums:
    long long totals[MAX_PLAYERS]
    long long win_shares[MAX_PLAYERS]  # in WHOLE_WINs

cdef int widest_instructions() noexcept nogil
cdef void play_games(
    const StateData* start, uint64_t seed, long long first, long long end, int width, Sums* sums
) noexcept nogil
