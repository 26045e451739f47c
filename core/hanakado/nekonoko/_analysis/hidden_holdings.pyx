"""Guesses the flowers and captured kittens that a view hides, so that the search can play on.

This is known as determinization. A view shows which flowers are missing from the field, but not
who holds them. Each turn gains at most one flower or one kitten, so a seat can hold no more things
than it has played turns. Each missing thing is given to a random hidden seat that still has an
unexplained turn, which is a turn that none of the seat's holdings accounts for.
"""

from hanakado._rules.random cimport fast_below, next_bits
from hanakado.nekonoko._rules.play cimport colors_used, flowers_each, is_hidden, turns_played
from hanakado.nekonoko._rules.position cimport (
    COLORS, all_kittens, count_cells, count_colors, flowers_held
)

cdef enum:
    NO_SEAT = -1
    NO_COLOR = -1


cdef int choose_hidden_seat(
    const StateData* view, const Position* sample, Stream* stream
) noexcept nogil:
    """Chooses a hidden seat, with a probability in proportion to its unexplained turns.

    The result is NO_SEAT if no hidden seat has such a turn.
    """
    cdef int seat, unexplained
    cdef int unexplained_so_far = 0
    cdef int chosen = NO_SEAT
    for seat in range(sample.players):
        unexplained = (
            turns_played(sample, seat) - flowers_held(sample, seat) - sample.captured[seat]
        )
        if is_hidden(view, seat) and unexplained > 0:
            # This is weighted reservoir sampling, which needs only one pass over the seats.
            unexplained_so_far += unexplained
            if <int>fast_below(stream, unexplained_so_far) < unexplained:
                chosen = seat
    return chosen


cdef void assign_missing_flowers(
    const StateData* view, Position* sample, Stream* stream
) noexcept nogil:
    cdef int visible[COLORS]
    cdef int color, seat
    cdef int unused_color = NO_COLOR
    count_colors(sample, visible)
    # A game for two leaves one colour out. If several colours are nowhere to be seen, it makes no
    # difference to the score which of them that is.
    if colors_used(sample.players) < COLORS:
        for color in range(<int>COLORS):
            if visible[color] == 0:
                unused_color = color

    for color in range(<int>COLORS):
        if color == unused_color:
            continue
        for _ in range(flowers_each(sample.players) - visible[color]):
            # A seat is always found: a view with too few turns for its missing flowers was
            # refused when it was read.
            seat = choose_hidden_seat(view, sample, stream)
            sample.held[seat][color] += 1


cdef void assign_missing_kittens(
    const StateData* view, Position* sample, Stream* stream
) noexcept nogil:
    cdef int seat
    cdef int missing = sample.ply - count_cells(all_kittens(sample))
    for seat in range(sample.players):
        missing -= sample.captured[seat]
    # A missing kitten was either captured or set aside. The two are taken to be equally likely.
    for _ in range(missing):
        seat = choose_hidden_seat(view, sample, stream)
        if seat != NO_SEAT and next_bits(stream) & 1:
            sample.captured[seat] += 1


cdef Position sample_hidden_holdings(const StateData* view, Stream* stream) noexcept nogil:
    """Returns a random position that has nothing hidden and agrees with the view."""
    cdef Position sample = view.position
    assign_missing_flowers(view, &sample, stream)
    assign_missing_kittens(view, &sample, stream)
    return sample
