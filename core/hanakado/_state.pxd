from hanakado._contract cimport Contract
from hanakado._move cimport Move, ParsedMove
from hanakado._rulebook cimport Rulebook


cdef class State(Contract):
    cdef read_extras(self, str operation, asked, names, language)
    cdef State full_copy(self, str operation)
    cdef int seat_if_to_move(self, player) except -2
    cdef bint will_roll(self, roll) except -1
    cdef ParsedMove read_move(self, value, player, str pointer, strict, extras, bint in_log)
    cdef check_move(self, ParsedMove move)
    cdef make_move(self, ParsedMove move)
    cdef advance(self, value, player, seed, roll, strict)
    cdef mark_of(self, value)


cdef class StateWithDice(State):
    cpdef _take_dice(self, dice, seed)
