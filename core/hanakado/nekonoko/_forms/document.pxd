from hanakado._input.rulebook cimport Rulebook
from hanakado.nekonoko._rules.position cimport Position, StateData

cdef enum:
    # A count is stored in one byte, so the readers accept up to this. The audit then refuses a
    # count that is too large for the game, with a better message.
    MAX_STORED = 255

cdef Rulebook RULEBOOK
cdef const unsigned char* FLOWER_LETTERS

cdef void set_cell(Position* position, int cell, int content) noexcept
cdef void write_cells(const Position* position, char* cells) noexcept
cdef list write_board(const Position* position)
cdef read_board(value, Position* position)
cdef int read_color(value, str parent, key) except -1
cdef read_flowers(value, Position* position, int seat, bint null_is_zero)
cdef read_captured(value, Position* position, int seat)
cdef dict write_player(const Position* position, int seat, int kittens, bint hidden)
cdef tuple read_player_list(dict document)
cdef int count_players(dict document) except -1
cdef read_state(dict state, StateData* data)
cdef read_whole_state(dict state, StateData* data)
cdef write_state(const StateData* data, dict state)
