from hanakado._rulebook cimport Rulebook
from hanakado.detective._rules.position cimport Position, StateData

cdef Rulebook RULEBOOK

cdef str read_digits(value, str pointer, key)
cdef int code_of(str digits) except -2
cdef int read_code(value, str pointer, key) except -1
cdef bint read_pass(dict answer, str pointer) except -1
cdef read_stack(value, StateData* data, int seat, str pointer)
cdef audit_round(const Position* position, int rounds, str pointer)
cdef audit_answer(const Position* position, int earlier_rounds, int seat, str pointer)
cdef int count_players(dict state) except -1
cdef read_state(dict state, StateData* data)
cdef write_state(const StateData* data, dict state)
