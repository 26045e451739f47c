from hanakado.nekonoko._rules.play cimport LegalMove
from hanakado.nekonoko._rules.position cimport StateData

cdef tuple TARGETS  # The row and column of each cell, and None for NO_CELL.

cdef build_full_move(const StateData* data, LegalMove legal)
cdef list spaces_stepped_on(int arrival, int roll, int die, int path)
