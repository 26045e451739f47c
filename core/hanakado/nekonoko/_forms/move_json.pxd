from hanakado.nekonoko._rules.play cimport MoveList
from hanakado.nekonoko._rules.position cimport StateData

cdef bytes moves_as_json(const StateData* data, const MoveList* legal)
