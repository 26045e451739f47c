from hanakado._rules.random cimport Stream
from hanakado.nekonoko._rules.position cimport Position, StateData

cdef Position sample_hidden_holdings(const StateData* view, Stream* stream) noexcept nogil
cdef Position sample_balanced_holdings(const StateData* view, Stream* stream) noexcept nogil
