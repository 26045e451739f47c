cimport cython

from hanakado._rulebook cimport Rulebook


# These two are not dataclass fields, so that == ignores them. Cython's warning is expected.
cdef class Move:
    cdef readonly object details
    cdef readonly object text


@cython.final
cdef class ParsedMove:
    cdef public int id
    cdef public int player
    cdef public bint is_stale
    cdef public object stated
    cdef readonly dict fields
    cdef readonly str pointer
    cdef readonly bint strict
    cdef readonly bint in_log
    cdef readonly bint wants_details


cpdef ParsedMove move_by_id(int move_id, int seat, bint wants_details)
cdef ParsedMove parse_move(value, player, Rulebook rulebook, int players, str pointer)
