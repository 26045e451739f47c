cimport cython

from hanakado._input.faults cimport Faults

cdef object MISSING  # Stands for a field that an object does not have.


@cython.final
cdef class FieldReader:
    cdef tuple names
    cdef dict indexes
    cdef list last_keys

    cdef list read(self, value, str parent, key, Faults faults)
    cdef require(self, list values, int index, str parent)
