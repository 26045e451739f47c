cimport cython


@cython.final
cdef class Scanner:
    cdef str text
    cdef readonly Py_ssize_t place
    cdef readonly dict places

    cdef void start(self, str text, Py_ssize_t place) noexcept
    cpdef bint at_end(self) noexcept
    cpdef int take(self, str symbols) noexcept
    cpdef int pick(self, str symbols, str what) except -1
    cpdef int number(self, int most, str what) except -1
    cpdef str word(self)
    cpdef bint skip(self, str literal)
    cpdef fault(self, str detail)
