cimport cython


@cython.final
cdef class Scanner:
    cdef str text
    cdef readonly Py_ssize_t offset
    cdef readonly dict field_offsets

    cdef void restart(self, str text, Py_ssize_t offset) noexcept
    cpdef bint at_end(self) noexcept
    cpdef int accept(self, str symbols) except -2
    cpdef int expect(self, str symbols, str what) except -1
    cpdef int read_number(self, int most, str what) except -1
    cpdef bint skip(self, str literal) except -1
