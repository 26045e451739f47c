from hanakado.nekonoko._facts cimport MAX_PLAYERS, Options
from hanakado.nekonoko._rules.points cimport WHOLE_WIN
from hanakado.nekonoko._rules.position cimport ROLLS, Position

cdef enum:
    SURE_WIN = ROLLS * WHOLE_WIN

cdef struct Shares:
    int of[MAX_PLAYERS]  # in parts of a SURE_WIN

cdef Shares play_ending(const Options* options, const Position* position, int roll) noexcept nogil
