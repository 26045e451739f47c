from hanakado.nekonoko._position cimport Game
from hanakado.nekonoko._rules cimport Intent, Reason, Step

cdef tuple ALL_DICE

cdef read_move(value, player, int players, Intent* intent, str at)
cdef write_move(const Game* game, Step step)
cdef refusal(const Game* game, Reason reason, str at)
