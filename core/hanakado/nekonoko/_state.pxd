cimport cython

from hanakado._state cimport State as AnyState
from hanakado.nekonoko._rules.play cimport MoveList
from hanakado.nekonoko._rules.position cimport StateData


@cython.final
cdef class State(AnyState):
    cdef StateData data

    cdef const MoveList* moves_of(self, player) except NULL
