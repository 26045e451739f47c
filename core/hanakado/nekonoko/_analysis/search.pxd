from libc.stdint cimport uint64_t

from hanakado.nekonoko._analysis.heuristic cimport Heuristic
from hanakado.nekonoko._analysis.last_turns cimport WinShares
from hanakado.nekonoko._rules.play cimport LegalMove
from hanakado.nekonoko._rules.position cimport Position, StateData

cdef enum:
    START_POSITIONS = 256  # The number of guesses at hidden holdings. Playouts use them in turn.

# What all playouts of one search have in common.
cdef struct Context:
    Heuristic heuristic
    Position start_positions[START_POSITIONS]
    uint64_t dice_seed
    int perfect_turns  # The number of turns that are played perfectly at the end of a playout.

cdef void prepare_context(Context* context, const StateData* view, uint64_t seed) noexcept nogil
cdef WinShares play_out(
    const Context* context, const LegalMove* first_move, int number
) noexcept nogil
cdef int playouts_for(const Position* position, int simulations) noexcept nogil
cdef list search(const StateData* view, int simulations, uint64_t seed)
