cimport cython

from hanakado._input.fields cimport FieldReader
from hanakado._input.options cimport OptionTable


@cython.final
cdef class Rulebook:
    cdef readonly object facts
    cdef readonly OptionTable options
    cdef str id
    cdef int min_players, max_players, move_ids
    cdef bint public_moves, public_score
    cdef readonly tuple rolls  # A roll is known by its index in this tuple.
    cdef int roll_count
    cdef tuple faces
    cdef FieldReader dice_reader
    cdef tuple reasons
    cdef readonly str out_of_turn_reason
    cdef readonly dict derived_fields
    cdef frozenset state_fields
    cdef readonly frozenset sheet_fields
    cdef frozenset move_fields
    cdef str example_move
    cdef bint id_may_be_null

    cdef check_options_size(self, Py_ssize_t size)
    cdef int read_dice(self, value, str pointer) except -1
    cpdef write_dice(self, int roll)
