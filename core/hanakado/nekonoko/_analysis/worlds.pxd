from hanakado._random cimport Stream
from hanakado.nekonoko._rules.position cimport Position, StateData

cdef Position imagine(const StateData* view, Stream* stream) noexcept nogil
