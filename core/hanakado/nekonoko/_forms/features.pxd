from hanakado.nekonoko._rules.position cimport StateData

cdef int feature_count(int players) noexcept nogil
cdef void write_features(const StateData* data, int seat, float* numbers) noexcept nogil
cdef void write_view(const StateData* data, int seat, float* numbers) noexcept nogil
