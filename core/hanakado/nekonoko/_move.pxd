from hanakado.nekonoko._facts cimport Reason
from hanakado.nekonoko._rules.play cimport Intent, Step
from hanakado.nekonoko._rules.position cimport StateData

cdef tuple ALL_DICE
cdef tuple TARGETS

cdef write_move(const StateData* data, Step step, bint details)
cdef read_words(dict move, Intent* intent, bint strict, str at)
cdef dict explain_refusal(const StateData* data, const Intent* intent, Reason reason, Step step)
cdef dict trace(const StateData* data, const Intent* intent, str at)
