from hanakado._input.rulebook cimport Rulebook
from hanakado.detective._rules.position cimport StateData

cdef Rulebook RULEBOOK

cdef str read_digits(value, str pointer, key)
cdef int code_of(str digits) except -2
cdef int read_code(value, str pointer, key) except -1
cdef bint read_pass(dict answer, str pointer) except -1
cdef read_stack(value, StateData* data, int seat, str pointer)
cdef int read_player_once(dict answer, list seats, int players, int number, str pointer) except -1
cdef incomplete_round(int number, int answers, int players, str pointer)
cdef int count_players(dict state) except -1
cdef read_state(dict state, StateData* data)
cdef write_state(const StateData* data, dict state)
