cimport cython

from hanakado._contract cimport Contract
from hanakado._move cimport Move, ParsedMove
from hanakado._rulebook cimport Rulebook


cdef class State(Contract):
    @cython.final
    cdef read_extras(self, str operation, asked, names, language)
    @cython.final
    cdef State full_copy(self, str operation)
    @cython.final
    cdef int seat_if_to_move(self, player) except -2
    @cython.final
    cdef inline bint will_roll(self, roll) except -1
    @cython.final
    cdef ParsedMove read_move(self, value, player, str pointer, strict, extras, bint in_log)
    @cython.final
    cdef check_move(self, ParsedMove move)
    @cython.final
    cdef inline make_move(self, ParsedMove move)
    @cython.final
    cdef advance(self, value, player, seed, roll, strict)
    cdef mark_of(self, value)


cdef class StateWithDice(State):
    cpdef _take_dice(self, dice, seed)
