# A game of Four Corner Detective as a C struct. A code is stored as its id, which has two bits for
# each corner. The first corner has the highest two.

from libc.stdint cimport int8_t, uint8_t

from hanakado.detective._facts cimport MAX_PLAYERS, Options

ctypedef uint8_t Code

cdef enum:
    CORNERS = 4
    CODE_COUNT = 256
    ROUNDS = 4
    LOOKING_ROUNDS = 2  # In the first rounds, players may look at their card.
    STACK_SIZE = 5  # A stack has one card for each round, and one that covers the others.
    MAX_ANSWERS = ROUNDS * MAX_PLAYERS

# One player's answer in one round.
cdef struct GivenAnswer:
    uint8_t player
    Code guess
    uint8_t passes

cdef struct Position:
    Code cards[MAX_PLAYERS][STACK_SIZE]
    GivenAnswer answers[MAX_ANSWERS]  # Indexed by ply.
    uint8_t players
    uint8_t ply

# States are compared as bytes, so there is no padding here, and whatever is unused or hidden is 0.
cdef struct StateData:
    Position position
    Options options
    int8_t viewer


cdef inline int corner_of(Code code, int corner) noexcept nogil:
    """Returns which of the four radii that corner has, from 0 for the smallest."""
    return code >> 2 * (CORNERS - 1 - corner) & 3


cdef inline int rounds_done(const Position* position) noexcept nogil:
    return position.ply // position.players
