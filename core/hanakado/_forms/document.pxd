from hanakado._rules.contract cimport Contract

cdef read_state(Contract state, document)
