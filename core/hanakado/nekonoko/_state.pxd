cimport cython

from hanakado._struct_state cimport StructState
from hanakado.nekonoko._rules.position cimport StateData


@cython.final
cdef class State(StructState):
    cdef StateData data
