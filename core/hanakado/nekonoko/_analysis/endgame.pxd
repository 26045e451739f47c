from hanakado.nekonoko._rules.position cimport StateData

cdef bint is_solvable(const StateData* data) noexcept nogil
cdef list solve(const StateData* data, bint use_shortcuts=*)
