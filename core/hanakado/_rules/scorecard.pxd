from hanakado._input.rulebook cimport Rulebook

cdef new_frozen(type kind, dict fields)


cdef class Scorecard:
    cdef Rulebook rulebook
    cdef bytes options  # These are the bytes of the struct `Options`.
    cdef bint is_over
    cdef readonly int players
    cdef public list warnings

    cdef list parts(self)
    cdef list totals_under(self, const char* options)
    cdef list guessable_options(self)
    cdef build_score(self, dict fields, list players)

    cpdef score(self, confirmed=*)
    cdef bint changes(self, str name, list winners) except -1
