from hanakado._input.faults cimport Faults
from hanakado.nekonoko._rules.position cimport Position, StateData

cdef audit_hands(const int* hands, Position* position)
cdef audit_state(const StateData* data)
cdef audit_box(const Position* position, const int* set_aside, Faults faults)
cdef list board_warnings(const StateData* data, const int* set_aside)
