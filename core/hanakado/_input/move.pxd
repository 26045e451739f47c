cimport cython

from hanakado._input.rulebook cimport Rulebook


@cython.final
cdef class ParsedMove:
    cdef public int id
    cdef public int player
    cdef public bint is_stale
    cdef public object stated
    cdef readonly int roll
    cdef readonly dict fields
    cdef readonly str pointer
    cdef readonly bint strict
    cdef readonly bint in_log


cpdef ParsedMove move_by_id(int move_id, int seat)
cdef ParsedMove parse_move(value, player, Rulebook rulebook, int players, str pointer)
