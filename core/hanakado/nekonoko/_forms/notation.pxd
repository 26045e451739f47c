from hanakado._input.scanner cimport Scanner
from hanakado.nekonoko._facts cimport MAX_PLAYERS
from hanakado.nekonoko._rules.position cimport Position, StateData

# What a line says about each seat, besides what goes into a Position.
cdef struct NotedSeats:
    int hands[MAX_PLAYERS]
    bint hidden[MAX_PLAYERS]
    Py_ssize_t holdings_offset[MAX_PLAYERS]

cdef str write_notation(const StateData* data)
cdef read_position_notation(Scanner scanner, Position* position, NotedSeats* seats)
cdef dict read_fields_notation(Scanner scanner)
cdef str write_moves_notation(list moves)
cdef list read_moves_notation(Scanner scanner)
