# The C signatures of the methods. storage.py says what each one does.

from hanakado._input.rulebook cimport Rulebook


cdef class Storage:
    cpdef Rulebook _rulebook(self)
    cpdef _configure(self, int players, int viewer)
    cpdef _read_rules(self, dict document)
    cpdef int _seats(self) except -1
    cpdef bytes _options(self)
    cpdef dict _rules(self)
    cpdef int _viewer(self) except -3
    cpdef int _ply(self) except -1
    cpdef _read_ply(self, dict document)
    cpdef _count_move(self)
    cpdef int _roll(self) except -2
    cpdef _set_roll(self, int roll)
    cpdef _copy(self)
    cpdef _key(self)
