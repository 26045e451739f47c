"""Guesses at hidden holdings."""

from libc.stdint cimport uint32_t

from hanakado._random cimport draw, scaled
from hanakado.nekonoko._rules.play cimport colors_used, flowers_each, is_hidden, turns_played
from hanakado.nekonoko._rules.position cimport (
    COLORS, all_kittens, count, count_colors, flowers_held
)


cdef int seat_with_room(
    const StateData* view, const Position* world, Stream* stream
) noexcept nogil:
    """A hidden seat, as likely as it has turns that are not accounted for; -1 if none has."""
    cdef int seat, room, all_room = 0, chosen = -1
    for seat in range(world.players):
        room = turns_played(world, seat) - flowers_held(world, seat) - world.captured[seat]
        if is_hidden(view, seat) and room > 0:
            all_room += room
            if <int>scaled(<uint32_t>draw(stream), all_room) < room:
                chosen = seat
    return chosen


cdef Position imagine(const StateData* view, Stream* stream) noexcept nogil:
    """A full position that fits the view. The audit has made sure of room for every flower."""
    cdef Position world = view.position
    cdef int seen[COLORS]
    cdef int color, seat, each = flowers_each(world.players)
    cdef int absent = -1, lost = world.ply - count(all_kittens(&world))
    count_colors(&world, seen)
    for color in range(<int>COLORS):
        if seen[color] == 0 and colors_used(world.players) < COLORS:
            absent = color  # which of several unseen colours makes no difference to the score
    for color in range(<int>COLORS):
        for _ in range(0 if color == absent else each - seen[color]):
            world.held[seat_with_room(view, &world, stream)][color] += 1

    # A kitten that is neither on the field nor held in sight was captured or set aside: a toss.
    for seat in range(world.players):
        lost -= world.captured[seat]
    for _ in range(lost):
        seat = seat_with_room(view, &world, stream)
        if seat >= 0 and draw(stream) & 1:
            world.captured[seat] += 1
    return world
