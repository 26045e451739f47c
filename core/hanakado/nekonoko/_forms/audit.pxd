from hanakado.nekonoko._rules.position cimport Position, StateData

cdef audit_hands(const int* hands, Position* position)
cdef audit_state(const StateData* data)
cdef audit_sheet(const Position* position)
