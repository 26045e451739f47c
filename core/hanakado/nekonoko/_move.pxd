from hanakado.nekonoko._facts cimport Reason
from hanakado.nekonoko._rules.play cimport StatedMove, LegalMove
from hanakado.nekonoko._rules.position cimport StateData

cdef tuple ALL_DICE
cdef tuple TARGETS

cdef write_move(const StateData* data, LegalMove step, bint details)
cdef read_words(dict move, StatedMove* stated, bint strict, str at)
cdef dict explain_refusal(const StateData* data, const StatedMove* stated, Reason reason, LegalMove step)
cdef dict trace(const StateData* data, const StatedMove* stated, str at)
