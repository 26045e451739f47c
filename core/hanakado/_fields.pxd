cimport cython

cdef object MISSING


@cython.final
cdef class Fields:
    cdef tuple names
    cdef dict places
    cdef list last_keys

    cdef list take(self, value, str at, key)
    cdef need(self, list values, int place, str at)
