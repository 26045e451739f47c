"""Guesses the cards and the answers that a view hides, so that a bot can play on from it."""

from libc.string cimport memset

from hanakado._rules.random cimport SEARCH, Stream, below, open_stream
from hanakado.detective._rules.play cimport card_is_hidden, guess_is_hidden
from hanakado.detective._rules.position cimport CODE_COUNT, STACK_SIZE, Code


cdef Code draw_card(Stream* stream, bint* is_dealt) noexcept nogil:
    """Draws a card that is not yet dealt, and marks it as dealt."""
    cdef Code card = below(stream, CODE_COUNT)
    while is_dealt[card]:
        card = below(stream, CODE_COUNT)
    is_dealt[card] = True
    return card


cdef Position sample_position(const StateData* view, uint64_t seed) noexcept nogil:
    """Returns a random position that has nothing hidden and agrees with the view."""
    # This is not the stream of a deal, or the game's own seed would bring back the true cards.
    cdef Stream stream = open_stream(seed, SEARCH, view.position.ply)
    cdef Position sample = view.position
    cdef bint is_dealt[CODE_COUNT]
    cdef int index, seat, ply
    memset(is_dealt, 0, sizeof(is_dealt))
    for index in range(<int>STACK_SIZE):  # The cards that the view shows come first.
        for seat in range(sample.players):
            if card_is_hidden(view, index):
                sample.cards[seat][index] = draw_card(&stream, is_dealt)
            else:
                is_dealt[sample.cards[seat][index]] = True
    for ply in range(sample.ply):
        if guess_is_hidden(view, ply):
            sample.answers[ply].guess = below(&stream, CODE_COUNT)
    return sample
