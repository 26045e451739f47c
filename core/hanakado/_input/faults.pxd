cimport cython


@cython.final
cdef class Faults:
    cdef list found  # It is None until the first fault, so that good input pays nothing.

    cpdef add(self, error)
    cpdef raise_any(self)
