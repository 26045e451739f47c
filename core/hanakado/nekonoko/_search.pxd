from libc.stdint cimport uint64_t

from hanakado.nekonoko._position cimport Game

cdef list search(const Game* view, int simulations, uint64_t seed)
