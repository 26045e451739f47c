from libc.stdint cimport int8_t, uint8_t

from hanakado._rulebook cimport Rulebook


# It has no fields, so Cython's warning that a dataclass cannot see them does no harm.
cdef class Move:
    pass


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

    # What a game fills in. The last five change a copy that no caller has seen yet.
    cpdef _write(self, dict document)
    cpdef str _picture(self, int seat)
    cpdef _read(self, dict document)
    cpdef _play(self, int move_id, int seat, dict words, str at, bint describe)
    cpdef _roll(self, seed)
    cpdef _roll_as_logged(self, dict words, str at)
    cpdef _hide(self, int viewer)

    cpdef _refusal(self, str reason, str at, player=*)
    cdef State full_copy(self, str operation)
    cdef State seen_by(self, int seat)
    cdef make(self, move, player, str at, bint describe, bint logged=*)
    cdef advance(self, move, player, seed, roll, bint describe)
