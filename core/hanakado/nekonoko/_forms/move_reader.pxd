from hanakado._move cimport ParsedMove
from hanakado.nekonoko._rules.position cimport StateData

cdef read_move(const StateData* data, ParsedMove move)
cdef check_parsed_move(state, StateData* data, ParsedMove move)
cdef dict mark_last_move(const StateData* data, ParsedMove move)
