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
    MOST_GUESSES = 100_000  # A view from a real game seldom needs more than a hundred.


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


cdef bint is_balanced(const Position* position) noexcept nogil:
    """Tells whether the holdings explain how many kittens each seat has on the field.

    A kitten reaches the field by a pick, by a capture or on a bare cell, and leaves it only when a
    rival captures it. Nothing records who took the bare cells, so any way to share them will do.
    """
    cdef int seat, gains, kittens, fewest, most
    cdef int captures = 0, all_fewest = 0, all_most = 0
    cdef int bare_cells_taken = count_cells(all_kittens(position))
    for seat in range(position.players):
        captures += position.captured[seat]
        bare_cells_taken -= flowers_held(position, seat)
    for seat in range(position.players):
        gains = flowers_held(position, seat) + position.captured[seat]
        kittens = count_cells(position.kittens[seat])
        fewest = max(0, kittens - gains)
        most = min(kittens + captures - position.captured[seat], turns_played(position, seat))
        most -= gains
        if most < fewest:
            return False
        all_fewest += fewest
        all_most += most
    return all_fewest <= bare_cells_taken <= all_most


cdef Position sample_balanced_holdings(const StateData* view, Stream* stream) noexcept nogil:
    """Guesses until the holdings also fit the kittens on the field, which playouts do not need."""
    cdef Position sample
    for _ in range(<int>MOST_GUESSES):
        sample = sample_hidden_holdings(view, stream)
        if is_balanced(&sample):
            return sample
    # No game leads to this view. Without hidden captures, the sample still passes the audit.
    sample = view.position
    assign_missing_flowers(view, &sample, stream)
    return sample
