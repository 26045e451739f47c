from hanakado.nekonoko._rules.position cimport StateData

cdef int feature_count(int players) noexcept nogil
cdef void write_features(const StateData* data, int observer, float* features) noexcept nogil
cdef void write_view_features(const StateData* data, int observer, float* features) noexcept nogil
