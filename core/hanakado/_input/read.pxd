# Functions that check a caller's values. Each one checks the value that stands under `key` in the
# object or list at the JSON pointer `parent`, and raises InvalidRequest with that place. If `key`
# is None, the value stands at `parent` itself. The two are joined only when there is an error.

from libc.stdint cimport uint64_t

from hanakado._input.faults cimport Faults

# These are `cpdef`, so that Python code can import them too.
cpdef enum:
    FULL_STATE = -2  # The viewer of a state that is not a view.
    NOBODY = -1  # In place of a seat, this means an onlooker, or that no seat was named or is left.
    NO_ROLL = -1  # In place of a roll, this means that the dice are not rolled, or not stated.

cdef enum:
    UNSTATED = -1  # This is the value of any other field that a caller's move leaves out.
    MAX_COUNT = 2147483647

cdef str join_pointer(str parent, key)
cdef invalid(str detail, str parent, key)
cpdef required(dict fields, str parent, str key)

cdef from_numpy(value)
cdef as_integer(value)
cpdef dict read_object(value, known, str parent, key, Faults faults=*)
cpdef tuple read_list(value, Py_ssize_t fewest, Py_ssize_t most, str parent, key)
cpdef long long read_int(value, long long low, long long high, str parent, key) except? -1
cdef int read_count(value, int low, int high, int tolerated, str parent, key) except -1
cdef read_within(value, limit, str parent, key)
cpdef bint read_bool(value, str parent, key) except -1
cpdef int read_choice(value, tuple choices, str parent, key) except -1
cpdef uint64_t read_seed(value) except? 0
cdef int read_optional_seat(value, int players, str parent) except -3
cpdef check_meta(value)

cpdef dict read_document(value, known, str game, Faults faults)
cpdef int read_viewer(dict state, int players) except -3
cpdef check_hidden(value, str parent, key)
cdef check_last_move(given, actual, str parent, str key)

cdef str normalize_typed(str text)
