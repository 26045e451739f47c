from hanakado._rulebook cimport Rulebook
from hanakado.detective._rules.position cimport Position, StateData

cdef Rulebook RULEBOOK

cdef str read_digits(value, str at, key)
cdef int code_of(str digits) except -2
cdef int read_code(value, str at, key) except -1
cdef bint read_pass(dict answer, str at) except -1
cdef read_stack(value, StateData* data, int seat, str at)
cdef audit_round(const Position* position, int earlier_rounds, str at)
cdef audit_answer(const Position* position, int earlier_rounds, int seat, str at)
cdef read_state(dict state, StateData* data)
cdef write_state(const StateData* data, dict state)
