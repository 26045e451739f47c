from hanakado.detective._rules.play cimport StatedMove
from hanakado.detective._rules.position cimport StateData

cdef write_move(int round_number, int seat, int guess)
cdef read_words(int move_id, dict move, StatedMove* stated, str at)
cdef trace(const StateData* data, int move_id, int seat, dict move, str at)
