from hanakado.nekonoko._rules.position cimport StateData

cdef bint is_in_last_turns(const StateData* data) noexcept nogil
cdef list play_last_turns(const StateData* data)
