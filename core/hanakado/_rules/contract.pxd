# The C signatures of the hooks. contract.py says what each one does.

from hanakado._input.move cimport ParsedMove
from hanakado._rules.storage cimport Storage


cdef class Contract(Storage):
    cpdef _read(self, dict document)
    cpdef list _to_move(self)
    cpdef list _legal_ids(self, int seat)
    cpdef _play(self, ParsedMove move)

    cpdef _read_move(self, ParsedMove move)
    cpdef _check_move(self, ParsedMove move)
    cpdef _full_move(self, ParsedMove move)
    cpdef int _infer_roll(self, ParsedMove move) except -2

    cpdef int _count_players(self, dict document) except -1
    cpdef _write(self, dict document)
    cpdef _scorecard(self)

    cpdef _restrict(self, int seat)
    cpdef int _next_seat(self) except -2
    cpdef bint _may_move(self, int seat) except -1
    cpdef _apply_quickly(self, move_id, seed, bint roll)
    cpdef list _legal_moves(self, int seat)

    cpdef dict _document(self)
