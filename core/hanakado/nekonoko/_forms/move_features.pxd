from hanakado.nekonoko._rules.position cimport StateData

# These are the columns of a move's row. Trained models depend on their order and their scale, and
# docs/learning.md describes them.
cdef enum:
    # The first four columns are the move's effect, one-hot, in the order of `Effect`.
    IS_NEW_COLOR = 4
    COLOR_HELD
    COLOR_ON_FIELD
    OWN_GROUP
    CAPTURED_GROUP
    GROUP_LEAD
    CAPTURE_LEAD
    POINTS_GAINED
    LEAD_GAINED
    LEAD
    FEATURES_PER_MOVE

cdef void write_move_features(const StateData* data, float* rows) noexcept nogil
