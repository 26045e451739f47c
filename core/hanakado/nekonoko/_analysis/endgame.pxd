from hanakado.nekonoko._rules.position cimport StateData

cdef bint is_solvable(const StateData* data, int most_turns) noexcept nogil
cdef list solve(const StateData* data, bint use_shortcuts=*)
