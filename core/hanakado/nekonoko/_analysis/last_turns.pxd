from hanakado.nekonoko._facts cimport MAX_PLAYERS, Options
from hanakado.nekonoko._rules.points cimport WHOLE_WIN
from hanakado.nekonoko._rules.position cimport ROLLS, Position

cdef enum:
    WIN_ON_EVERY_ROLL = ROLLS * WHOLE_WIN

# Win shares that are summed over the last turn's 24 possible rolls.
# A certain win is WIN_ON_EVERY_ROLL.
cdef struct WinShares:
    int by_seat[MAX_PLAYERS]

cdef WinShares play_last_turns(
    const Options* options, const Position* position, int roll
) noexcept nogil
