from libc.stdint cimport uint64_t

from hanakado.nekonoko._rules.position cimport StateData

cdef list search(const StateData* view, int simulations, uint64_t seed)
