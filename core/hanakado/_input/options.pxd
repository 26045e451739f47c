cimport cython

from hanakado._input.fields cimport FieldReader


@cython.final
cdef class OptionTable:
    cdef dict codecs  # There is one OptionCodec for each option, under its name.
    cdef tuple codecs_in_order
    cdef FieldReader reader
    cdef dict defaults  # This maps a number of players to the struct with the default values.
    cdef Py_ssize_t size

    cdef read(self, dict document, int players, void* options)
    cpdef bytes pack(self, dict document, int players)
    cpdef dict unpack(self, bytes options, int players)
    cdef bint is_default(self, str name, bytes options, int players) except -1
    cdef list alternatives(self, str name, bytes options, int players)
