from hanakado.nekonoko._facts cimport Options
from hanakado.nekonoko._rules.play cimport MoveList, LegalMove
from hanakado.nekonoko._rules.position cimport COLORS, MAX_KITTENS, Position

cdef enum:
    MOST_OF_A_COLOR = 5

# What things are worth before the end, by the turns that are left.
cdef struct Outlook:
    const Options* options
    float sets[MAX_KITTENS + 1][MOST_OF_A_COLOR + 1][MOST_OF_A_COLOR + 1]  # on the field, held
    float variety[MAX_KITTENS + 1][COLORS + 1]
    # The chance of a majority: by whether the seat is behind, level or ahead in turns; and lead.
    float majority[MAX_KITTENS + 1][3][2 * MAX_KITTENS + 1]

cdef void prepare(Outlook* outlook, const Options* options) noexcept nogil
cdef LegalMove favorite(
    const Outlook* outlook, const Position* position, int seat, const MoveList* legal
) noexcept nogil
