# These are not dataclass fields, so that == ignores them. Cython's warning is expected.
cdef class Move:
    cdef readonly object details
    cdef readonly object text
    cdef readonly object _outcome
