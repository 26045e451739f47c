from hanakado.nekonoko._rules.position cimport StateData

cdef int work_of_search(const StateData* data, int simulations, int exact_turns) noexcept
cdef int work_of_review(
    const StateData* start, int turns, int simulations, int exact_turns
) noexcept
