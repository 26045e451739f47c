from hanakado.nekonoko._rules.position cimport StateData

cdef score_state(const StateData* data, bint details)
