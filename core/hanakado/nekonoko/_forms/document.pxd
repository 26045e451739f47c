from hanakado._rulebook cimport Rulebook
from hanakado.nekonoko._rules.position cimport Position, StateData

cdef enum:
    MAX_AMOUNT = 255  # of anything that a player has; the audit says what is too many

cdef Rulebook BOOK

cdef read_board(value, Position* position)
cdef read_holdings(dict player, Position* position, int seat, str at)
cdef int read_dice(value, str at) except -1
cdef read_state(dict state, StateData* data)
cdef write_state(const StateData* data, dict state)
