# Readers for a caller's values. Each checks one value, which stands at `key` under the JSON
# pointer `at`, and raises InvalidRequest with that place. A `key` of None means `at` itself.

from libc.stdint cimport uint64_t

cdef enum:
    FULL_STATE = -2  # the viewer of a state that is no view
    NOBODY = -1  # in place of a seat: an onlooker, or a player who goes unnamed
    UNSTATED = -1  # in place of anything else that a move leaves out
    MAX_COUNT = 2147483647

cdef str pointer(str at, key)
cdef invalid(str detail, str at, key)
cpdef required(dict fields, str at, str key)

cdef plain(value)
cdef integer(value)
cpdef dict read_object(value, known, str at, key)
cpdef tuple read_list(value, Py_ssize_t fewest, Py_ssize_t most, str at, key)
cpdef long long read_int(value, long long low, long long high, str at, key) except -1
cdef read_within(value, limit, str at, key)
cdef bint read_bool(value, str at, key) except -1
cdef int read_choice(value, tuple choices, str at, key) except -1
cpdef uint64_t read_seed(value) except? 0
cdef int read_optional_seat(value, int players, str at) except -3
cdef int read_mover(dict move, player, int players, str at) except -2

cpdef dict read_sheet(value, own_fields, str game, dict asked)
cpdef included(dict asked)
cdef dict read_document(value, known, str game)
cdef int read_viewer(dict state, int players) except -3
cdef check_hidden(value, str at, key)
cdef check_derived(given, str key, expected)
cdef check_last_move(given, actual, str at, str key)

cdef Py_UCS4 narrow(Py_UCS4 character) noexcept
