from libc.stdint cimport uint64_t

from hanakado.detective._rules.position cimport Position, StateData

cdef Position sample_position(const StateData* view, uint64_t seed) noexcept nogil
