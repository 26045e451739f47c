from hanakado.detective._position cimport Code, Position
from hanakado.detective._rules cimport Intent, Reason

cdef read_move(value, player, const Position* position, Intent* intent, str at)
cdef write_move(const Position* position, int seat, Code guess)
cdef refusal(const Position* position, int seat, Reason reason, str at)
