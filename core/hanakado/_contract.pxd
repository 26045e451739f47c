# The C signatures of the hooks. _contract.py says what each one does.

from libc.stdint cimport uint64_t

from hanakado._move cimport ParsedMove
from hanakado._rulebook cimport Rulebook


cdef class Contract:
    cpdef _set_up(self, seed)
    cpdef _read(self, dict document)
    cpdef list _to_move(self)
    cpdef list _legal_ids(self, int seat)
    cpdef _play(self, ParsedMove move)

    cpdef _write(self, dict document)
    cpdef _read_move(self, ParsedMove move)
    cpdef _check_move(self, ParsedMove move)
    cpdef _full_move(self, ParsedMove move)
    cpdef _roll(self, uint64_t seed)
    cpdef _scorecard(self)

    cpdef Rulebook _rulebook(self)
    cpdef int _count_players(self, dict document) except -1
    cpdef _configure(self, int players, int viewer, dict document)
    cpdef int _seats(self) except -1
    cpdef dict _rules(self)
    cpdef int _viewer(self) except -3
    cpdef int _ply(self) except -1
    cpdef _count_move(self)
    cpdef _restrict(self, int seat)
    cpdef Contract _copy(self)
    cpdef _key(self)
    cpdef int _next_seat(self) except -2
    cpdef bint _may_move(self, int seat) except -1
    cpdef _apply_quickly(self, move_id, seed, bint roll)
    cpdef list _legal_moves(self, int seat, bint wants_details)
