from hanakado._input.move cimport ParsedMove
from hanakado.nekonoko._rules.position cimport StateData

cdef read_move(const StateData* data, ParsedMove move)
cdef int roll_implied_by(state, const StateData* data, ParsedMove move) except -2
cdef check_parsed_move(state, const StateData* data, ParsedMove move)
cdef dict mark_last_move(const StateData* data, ParsedMove move)
