cimport cython

from hanakado._state cimport StateWithDice
from hanakado.nekonoko._rules.play cimport MoveList
from hanakado.nekonoko._rules.position cimport StateData


@cython.final
cdef class State(StateWithDice):
    cdef StateData data

    cdef const MoveList* rolled_moves(self) except NULL
