# A game of Four Corner Detective as C sees it. A code is its id: two bits a corner, first on top.

from libc.stdint cimport int8_t, uint8_t

ctypedef uint8_t Code

cdef enum:
    CORNERS = 4
    CODE_COUNT = 256
    ROUNDS = 4
    LOOKING_ROUNDS = 2
    STACK = 5  # one card for each round, and one to cover them
    MAX_PLAYERS = 5
    MAX_ANSWERS = ROUNDS * MAX_PLAYERS

cdef enum BonusTies:
    ALL_TIED, NONE_TIED

cdef struct Rules:
    uint8_t piles[MAX_PLAYERS]
    uint8_t perfect_bonus
    uint8_t bonus_ties
    uint8_t perfect_takes_leftovers

cdef struct Answer:
    uint8_t player
    Code guess

cdef struct Position:
    Code cards[MAX_PLAYERS][STACK]
    Answer answers[MAX_ANSWERS]  # by ply
    uint8_t players
    uint8_t ply

# Games are compared as bytes, so there is no padding here, and whatever is unused or hidden is 0.
cdef struct Game:
    Position position
    Rules rules
    int8_t viewer


cdef inline int corner_of(Code code, int corner) noexcept nogil:
    """Which of the four radii that corner has, from 0 for the smallest."""
    return code >> 2 * (CORNERS - 1 - corner) & 3


cdef inline int rounds_done(const Position* position) noexcept nogil:
    return position.ply // position.players
