from hanakado.detective._rules.position cimport StateData

cdef scorecard_of_state(const StateData* data)
cdef scorecard_of_sheet(dict sheet)
