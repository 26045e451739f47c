from hanakado.nekonoko._facts cimport MAX_PLAYERS, Options
from hanakado.nekonoko._rules.position cimport Position

cdef enum:
    WHOLE_WIN = 12  # one to four winners all get a whole share of this

# Each part is indexed by seat.
cdef struct Points:
    int same_color[MAX_PLAYERS]
    int variety[MAX_PLAYERS]
    int board[MAX_PLAYERS]
    int lost_kittens[MAX_PLAYERS]

cdef struct Outcome:
    int total[MAX_PLAYERS]
    int win_share[MAX_PLAYERS]

cdef void itemize(const Options* options, const Position* position, Points* points) noexcept nogil
cdef void settle(const Options* options, const Position* position, Outcome* outcome) noexcept nogil


cdef inline int total(const Points* points, int seat) noexcept nogil:
    return (
        points.same_color[seat] + points.variety[seat]
        + points.board[seat] + points.lost_kittens[seat]
    )
