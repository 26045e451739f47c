# These functions set up a game of Detective, play its rounds, and decide what a view hides.

from libc.stdint cimport uint64_t
from libc.string cimport memcpy

from hanakado._rules.random cimport DEAL, Stream, open_stream, shuffle
from hanakado._input.read cimport FULL_STATE, NOBODY
from hanakado.detective._facts cimport MAX_PLAYERS
from hanakado.detective._rules.position cimport (
    LOOKING_ROUNDS, ROUNDS, STACK_SIZE, GivenAnswer, Code, Position, StateData, rounds_done
)

# A guess is the id of a code, or one of these.
cdef enum:
    NO_SUCH_CODE = -1
    PASS = -2


cdef inline void deal(Position* position, Code* deck, int cards, uint64_t seed) noexcept nogil:
    """Gives each seat a random stack from `deck`, which has `cards` cards and is reordered."""
    cdef Stream stream = open_stream(seed, DEAL, 0)
    shuffle(&stream, deck, cards, STACK_SIZE * position.players)
    memcpy(position.cards, deck, STACK_SIZE * position.players)


cdef inline bint is_over(const Position* position) noexcept nogil:
    return rounds_done(position) == ROUNDS


cdef inline int current_round(const Position* position) noexcept nogil:
    """Returns the round, counted from 1. After the end of the game it is the last round."""
    return min(rounds_done(position) + 1, <int>ROUNDS)


cdef inline bint may_look(const Position* position) noexcept nogil:
    return current_round(position) <= LOOKING_ROUNDS


cdef inline bint may_answer(const Position* position, int seat) noexcept nogil:
    cdef int ply
    for ply in range(rounds_done(position) * position.players, position.ply):
        if position.answers[ply].player == seat:
            return False
    return not is_over(position)


cdef inline int first_to_answer(const Position* position) noexcept nogil:
    """Returns the lowest seat that has not answered in this round, or NOBODY after the end."""
    cdef int seat
    for seat in range(position.players):
        if may_answer(position, seat):
            return seat
    return NOBODY


cdef inline void play(Position* position, int seat, int guess) noexcept nogil:
    """Records a seat's answer. `guess` is a code's id or PASS."""
    position.answers[position.ply] = GivenAnswer(seat, max(guess, 0), guess == PASS)
    position.ply += 1


cdef inline bint card_is_hidden(const StateData* data, int index) noexcept nogil:
    """Tells whether the card at this index of a stack is hidden.

    A view shows only the cards of completed rounds, even to their owner.
    """
    return data.viewer != FULL_STATE and index >= rounds_done(&data.position)


cdef inline bint guess_is_hidden(const StateData* data, int ply) noexcept nogil:
    """Tells whether the guess at this ply is another seat's, in a round that is not complete."""
    return (
        card_is_hidden(data, ply // data.position.players)
        and data.position.answers[ply].player != data.viewer
        and not data.position.answers[ply].passes
    )


cdef inline void restrict_view(StateData* data, int viewer) noexcept nogil:
    """Erases what `viewer` may not know.

    If `data` is already another seat's view, the result is an onlooker's view.
    """
    cdef int seat, index, ply
    data.viewer = viewer if data.viewer == FULL_STATE or data.viewer == viewer else NOBODY
    for seat in range(<int>MAX_PLAYERS):
        for index in range(<int>STACK_SIZE):
            if card_is_hidden(data, index):
                data.position.cards[seat][index] = 0
    for ply in range(data.position.ply):
        if guess_is_hidden(data, ply):
            data.position.answers[ply].guess = 0
