from hanakado._rulebook cimport Rulebook
from hanakado.nekonoko._rules.position cimport Position, StateData

cdef enum:
    MAX_AMOUNT = 255  # of anything that a player has; the audit says what is too many

cdef Rulebook RULEBOOK
cdef const unsigned char* FLOWER_LETTERS

cdef void lay(Position* position, int cell, int holds) noexcept
cdef void spell_board(const Position* position, char* cells) noexcept
cdef list write_board(const Position* position)
cdef check_viewer(const StateData* data, int kittens_left)
cdef read_board(value, Position* position)
cdef read_holdings(flowers, captured, Position* position, int seat)
cdef int read_dice(value, str at) except -1
cdef read_state(dict state, StateData* data)
cdef write_state(const StateData* data, dict state)
