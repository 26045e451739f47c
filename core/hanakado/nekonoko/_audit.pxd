from hanakado.nekonoko._position cimport Game, Position

cdef audit_hands(const int* hands, Position* position)
cdef audit_game(const Game* game)
cdef audit_sheet(const Position* position)
