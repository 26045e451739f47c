cimport cython

# The type that the items of a buffer must have.
cdef struct ItemType:
    const char* name
    const char* format_codes  # These are the codes of the `struct` module that are accepted.
    Py_ssize_t size

cdef ItemType FLOAT32, INT64, FLAG


@cython.final
cdef class Buffer:
    cdef Py_buffer view
    cdef str argument  # The name of the argument, for error messages.


cdef Buffer open_input(array, str argument, const ItemType* item_type, Py_ssize_t count)
cdef Buffer open_output(array, str argument, const ItemType* item_type, Py_ssize_t count)
cdef check_no_overlap(Buffer first, Buffer second)
