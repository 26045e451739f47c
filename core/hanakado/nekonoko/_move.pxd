from hanakado.nekonoko._rules.play cimport Intent, Step
from hanakado.nekonoko._rules.position cimport StateData

cdef tuple ALL_DICE

cdef read_words(int move_id, dict move, Intent* intent, str at)
cdef write_move(const StateData* data, Step step)
