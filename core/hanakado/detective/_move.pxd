from hanakado.detective._rules.play cimport Intent
from hanakado.detective._rules.position cimport Code, Position

cdef read_words(int move_id, dict move, Intent* intent, str at)
cdef write_move(const Position* position, int seat, Code guess)
