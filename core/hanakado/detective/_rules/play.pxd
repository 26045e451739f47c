from libc.stdint cimport uint64_t

from hanakado.detective._facts cimport Reason
from hanakado.detective._rules.position cimport Code, Position, StateData

cdef enum:
    NO_SUCH_CODE = -1

# A move as a caller words it. `round` may be UNSTATED, and `guess` NO_SUCH_CODE.
cdef struct Intent:
    int player
    int round
    int guess

cdef void deal(Position* position, Code* deck, int cards, uint64_t seed) noexcept nogil
cdef bint is_over(const Position* position) noexcept nogil
cdef int current_round(const Position* position) noexcept nogil
cdef bint may_look(const Position* position) noexcept nogil
cdef bint may_answer(const Position* position, int seat) noexcept nogil
cdef int first_to_answer(const Position* position) noexcept nogil
cdef Reason judge(const Position* position, const Intent* intent) noexcept nogil
cdef void play(Position* position, int seat, Code guess) noexcept nogil
cdef bint card_is_hidden(const StateData* data, int card) noexcept nogil
cdef bint guess_is_hidden(const StateData* data, int ply) noexcept nogil
cdef void restrict_view(StateData* data, int viewer) noexcept nogil
