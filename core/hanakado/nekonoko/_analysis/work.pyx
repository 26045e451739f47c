"""Says beforehand how long a search will take, so that a server can price it.

The unit is the time of one of the caller's `simulations`. The figures are typical ones, measured on
well-played games under the default rules.
"""

from hanakado.nekonoko._analysis.endgame cimport is_solvable
from hanakado.nekonoko._analysis.last_turns cimport is_in_last_turns
from hanakado.nekonoko._rules.play cimport rolls_to_come, turns_left
from hanakado.nekonoko._rules.position cimport NOT_ROLLED

cdef enum:
    LEAST_WORK = 3000  # Each move gets a block of playouts, however small the budget is.
    WORK_OF_TWO_ROLLS = 15_000  # This is for `last_turns`, which is quick with fewer rolls.
    SOLVER_WORK_OF_ONE_TURN = 10
    SOLVER_GROWTH_PER_TURN = 15
    SOLVER_GROWTH_BEFORE_ROLL = 5  # The solver must try every cell, and not just those of one roll.


cdef int work_of_search(const StateData* data, int simulations, int exact_turns) noexcept:
    """Returns the work of finding the win shares of a state, by whichever method will be used."""
    cdef int work = simulations
    if is_solvable(data, exact_turns):
        work = SOLVER_WORK_OF_ONE_TURN
        for _ in range(turns_left(&data.position) - 1):
            work *= SOLVER_GROWTH_PER_TURN
        if data.position.roll == NOT_ROLLED:
            work *= SOLVER_GROWTH_BEFORE_ROLL
    elif is_in_last_turns(data):
        work = WORK_OF_TWO_ROLLS if rolls_to_come(&data.position) == 2 else 0
    return max(work, <int>LEAST_WORK)


cdef int work_of_review(
    const StateData* start, int turns, int simulations, int exact_turns
) noexcept:
    """Returns the work of a review, which searches before the first roll and after each roll."""
    cdef StateData data = start[0]
    data.position.roll = NOT_ROLLED
    cdef int work = work_of_search(&data, simulations, exact_turns)
    # The work does not depend on the roll or on the moves, so only the ply has to go on.
    data.position.roll = 0
    for _ in range(min(turns, turns_left(&start.position))):
        # With its extra steps, a turn gets one and a half times the budget.
        work += work_of_search(&data, 3 * simulations // 2, exact_turns)
        data.position.ply += 1
    return work
