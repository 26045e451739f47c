from libc.stdint cimport int8_t, uint8_t

from hanakado._rulebook cimport Rulebook
from hanakado._scanner cimport Scanner

cdef enum:  # how a move is made, as bits
    DESCRIBE = 1  # give it in full
    DETAILS = 2
    STRICT = 4
    LOGGED = 8  # it brings the dice, where the state has none


# Cython warns that a dataclass cannot see `details`. It is not meant to.
cdef class Move:
    cdef readonly object details


cdef class State:
    cdef Rulebook book
    cdef char* bytes
    cdef int size
    cdef uint8_t* seats
    cdef int8_t* viewer

    cdef void attach(self, Rulebook, void*, int, uint8_t*, int8_t*) noexcept
    cpdef Rulebook _rulebook(self)
    cpdef int _seats(self) except -1
    cpdef int _viewer(self) except -3
    cpdef _key(self)
    cpdef State _copy(self)

    # What a game fills in.
    cpdef _write(self, dict document)
    cpdef str _spell(self)
    cpdef list _legal_moves(self, player, bint details)
    cpdef _score(self, bint details)
    cpdef _trace(self, int move_id, int seat, dict words, str at)
    cpdef str _picture(self, int seat, mark)
    cpdef _as_known(self, move)
    # These change a copy that no caller has seen yet.
    cpdef _read(self, dict document)
    cpdef _scan(self, Scanner scanner)
    cpdef _play(self, int move_id, int seat, dict words, str at, int how)
    cpdef _roll(self, seed)
    cpdef _roll_as_logged(self, dict words, str at)
    cpdef _hide(self, int viewer)

    cpdef _refusal(self, str reason, str at, dict blanks=*)
    cpdef _with(self, dict asked, str operation)
    cdef State full_copy(self, str operation)
    cdef State seen_by(self, int seat)
    cdef dict read_move(self, move, player, str at, int* move_id, int* seat)
    cdef make(self, move, player, str at, int how)
    cdef advance(self, move, player, seed, roll, int how)
    cdef mark_of(self, move)
