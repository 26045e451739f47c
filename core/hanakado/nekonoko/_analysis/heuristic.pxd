from hanakado.nekonoko._facts cimport Options
from hanakado.nekonoko._rules.play cimport LegalMove, MoveList
from hanakado.nekonoko._rules.position cimport COLORS, MAX_KITTENS, Position

cdef enum:
    MAX_PER_COLOR = 5  # The most flowers of one colour that a game has.

# Lookup tables that estimate a seat's final points. They are computed once for each search.
cdef struct Heuristic:
    const Options* options
    # The expected points for one colour. The indexes are the seat's turns left, that colour's
    # flowers on the field, and that colour's flowers that the seat holds.
    float same_color_points[MAX_KITTENS + 1][MAX_PER_COLOR + 1][MAX_PER_COLOR + 1]
    # The expected points for variety. The indexes are the seat's turns left and its colours.
    float variety_points[MAX_KITTENS + 1][COLORS + 1]
    # The probability of winning a majority. The indexes are the rounds left, 1 + the seat's turn
    # advantage, and MAX_KITTENS + the seat's lead.
    float majority_probability[MAX_KITTENS + 1][3][2 * MAX_KITTENS + 1]

cdef void prepare_heuristic(Heuristic* heuristic, const Options* options) noexcept nogil
cdef LegalMove heuristic_move(
    const Heuristic* heuristic, const Position* position, int seat, const MoveList* legal
) noexcept nogil
