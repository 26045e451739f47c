from hanakado._fields cimport Fields


cdef class Rulebook:
    cdef readonly object facts
    cdef str id
    cdef tuple reasons
    cdef tuple derived
    cdef frozenset state_fields
    cdef frozenset move_fields
    cdef str example_move
    cdef int move_ids
    cdef bint id_may_be_null
    cdef list slots
    cdef Fields option_fields
    cdef dict defaults

    cdef read_options(self, dict document, int players, void* options)
    cdef dict write_options(self, const void* options, int players)
    cpdef list assumed(self, list names, dict rules, int players)
