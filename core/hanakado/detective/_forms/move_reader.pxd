from hanakado._input.move cimport ParsedMove
from hanakado.detective._rules.position cimport StateData

cdef read_move(const StateData* data, ParsedMove move)
cdef tuple mark_last_move(const StateData* data, ParsedMove move)
