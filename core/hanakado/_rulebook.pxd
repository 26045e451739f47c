cimport cython

from hanakado._fields cimport FieldReader


@cython.final
cdef class Rulebook:
    cdef readonly object facts
    cdef str id
    cdef int min_players, max_players, move_ids
    cdef bint has_dice
    cdef tuple reasons
    cdef readonly str out_of_turn_reason
    cdef dict derived_fields
    cdef frozenset state_fields
    cdef readonly frozenset sheet_fields
    cdef frozenset move_fields
    cdef str example_move
    cdef bint id_may_be_null
    cdef list codecs  # There is one OptionCodec for each option.
    cdef FieldReader option_reader
    cdef dict defaults

    cdef check_options_size(self, Py_ssize_t size)
    cdef read_options(self, dict document, int players, void* options)
    cdef dict write_options(self, const void* options, int players)
    cpdef list at_default(self, list names, dict rules, int players)
