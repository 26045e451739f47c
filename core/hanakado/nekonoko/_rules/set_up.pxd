from libc.stdint cimport uint64_t

from hanakado.nekonoko._rules.position cimport Position

cdef void deal(Position* position, uint64_t seed) noexcept nogil
