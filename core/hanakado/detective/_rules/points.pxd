from hanakado.detective._facts cimport MAX_PLAYERS, Options
from hanakado.detective._rules.position cimport MAX_ANSWERS, Code

# One answer's line in the reckoning. `player` and `correct` go in, and the rest comes out.
cdef struct Line:
    int player
    int correct
    int pile
    int received
    int points
    int passed_on

cdef struct Points:
    Line lines[MAX_ANSWERS]
    int tokens[MAX_PLAYERS]
    int perfects[MAX_PLAYERS]
    int perfect_bonus[MAX_PLAYERS]
    bint bonus_was_tied

cdef int correct_digits(Code card, Code guess) noexcept nogil
cdef void itemize(const Options* options, int players, int rounds, Points* points) noexcept nogil
