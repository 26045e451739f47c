from hanakado.nekonoko._position cimport Game

cdef bint is_solvable(const Game* game) noexcept nogil
cdef list solve(const Game* game, bint shortcuts=*)
