from libc.stdint cimport uint64_t

from hanakado.nekonoko._analysis.heuristic cimport Heuristic
from hanakado.nekonoko._analysis.simd_games cimport Block
from hanakado.nekonoko._analysis.simd_rules cimport Outcomes, Positions
from hanakado.nekonoko._facts cimport MAX_PLAYERS
from hanakado.nekonoko._rules.play cimport LegalMove
from hanakado.nekonoko._rules.position cimport Position, StateData

cdef enum:
    GUESSED_BLOCKS = 4  # This many blocks of guesses at hidden holdings are used in turn.

# What all playouts of one search have in common. It points into itself, so it must not be copied.
cdef struct Context:
    Block block
    Heuristic heuristic
    Positions starts[GUESSED_BLOCKS]
    int start_count
    uint64_t dice_seed

# The results of one move's playouts.
cdef struct Tally:
    long long win_shares[MAX_PLAYERS]  # A playout adds at most WHOLE_WIN to each.
    int blocks

cdef void prepare_context(Context* context, const StateData* view, uint64_t seed) noexcept nogil
cdef void play_next_block(
    const Context* context, const LegalMove* first_move, Tally* tally, Outcomes* outcomes
) noexcept nogil
cdef list mean_win_shares(const Tally* tally, int players)
cdef int blocks_for(const Position* position, int simulations) noexcept nogil
cdef list search(const StateData* view, int simulations, uint64_t seed)
