from hanakado._rules.contract cimport Contract


cdef class State(Contract):
    cdef assembler(self, tuple offered, asked, names, language, confirmed)
    cdef advance(self, value, player, seed, roll, strict, bint wants_move)
    cdef tuple play_log(self, moves, strict, bint partial)
