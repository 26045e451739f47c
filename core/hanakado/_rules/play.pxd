from libc.stdint cimport uint64_t

from hanakado._input.move cimport ParsedMove
from hanakado._rules.contract cimport Contract

cdef Contract full_copy(Contract state)
cdef start_game(Contract state, players, rules, uint64_t seed, dict set_up)
cdef int seat_with_moves(Contract state, player) except -2
cdef int seat_to_advise(Contract state, player) except -1
cdef ParsedMove read_move(Contract state, value, player, str pointer, bint strict, bint in_log)
cdef check_move(Contract state, ParsedMove move)
cdef make_move(Contract state, ParsedMove move)
cdef roll_dice(Contract state, uint64_t seed)
cdef take_dice(Contract state, dice, seed)
cdef bint shows_score(Contract state) except -1
cdef scorecard_of(Contract state)
cdef mark_of(Contract state, value)
