cdef object INSIDER


cdef class Value:
    cdef bytes key(self)
