cdef class Value:
    cdef bytes key(self)
