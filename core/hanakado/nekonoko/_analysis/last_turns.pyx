"""Plays the last three turns of a game perfectly, for any number of players.

Every roll and every move is tried, and each mover takes the move that is best for itself.
With more than two players, the choice among equally good moves can decide which rival wins. The
first of them is taken, so the values are those of one perfect way to play.

Unlike the solver in `endgame`, this allocates nothing.
"""

from libc.string cimport memset

from hanakado._input.read cimport FULL_STATE
from hanakado.nekonoko._facts cimport MAX_PLAYERS, Options
from hanakado.nekonoko._rules.play cimport (
    MoveList, mover, moves_for, play, reachable_cells, rolls_to_come, send_kitten, turns_left
)
from hanakado.nekonoko._rules.points cimport WHOLE_WIN, Outcome, find_outcome
from hanakado.nekonoko._rules.position cimport CELLS, NOT_ROLLED, ROLLS, Board, Position

cdef enum:
    NO_CUTOFF = -1  # Every win share is greater than this.

# Win shares that are summed over all rolls that are to come. Each multiplies the scale by 24.
cdef struct WinShares:
    int by_seat[MAX_PLAYERS]

# Many rolls reach the same cell, so the outcome of each last move is computed only once.
# The two bit sets also use bit NO_CELL, for a kitten that leaves the field.
cdef struct OutcomeCache:
    Board known_cells
    Board winning_cells  # With a kitten sent here, the last mover wins alone.
    Outcome by_cell[CELLS + 1]


cdef inline const Outcome* outcome_of_last_move(
    const Options* options, const Position* position, int seat, int cell, OutcomeCache* cache
) noexcept nogil:
    """Returns the game's outcome when `seat` sends the last kitten to `cell`."""
    cdef Position after
    if not (cache.known_cells >> cell) & 1:
        after = position[0]
        send_kitten(options, &after, seat, cell)
        find_outcome(options, &after, &cache.by_cell[cell])
        cache.known_cells |= 1 << cell
        cache.winning_cells |= (cache.by_cell[cell].win_share[seat] == WHOLE_WIN) << cell
    return &cache.by_cell[cell]


cdef WinShares sum_over_last_roll(
    const Options* options, const Position* position, int previous_seat, int cutoff
) noexcept nogil:
    """Plays the best last move for each of the 24 rolls, and adds up the win shares.

    The caller is choosing a move for `previous_seat`, and already has one that is worth `cutoff`.
    Once that seat cannot get more than `cutoff`, this stops and returns an incomplete sum.
    """
    cdef const MoveList* legal
    cdef const Outcome* best
    cdef const Outcome* outcome
    cdef OutcomeCache cache
    cdef WinShares shares
    cdef int roll, i, seat
    cdef int last_seat = mover(position)
    memset(&shares, 0, sizeof(WinShares))
    cache.known_cells = 0
    cache.winning_cells = 0

    for roll in range(<int>ROLLS):
        if shares.by_seat[previous_seat] + WHOLE_WIN * (ROLLS - roll) <= cutoff:
            break
        legal = moves_for(options, position.cat, roll)
        if reachable_cells(legal) & cache.winning_cells:
            shares.by_seat[last_seat] += WHOLE_WIN
            continue

        best = outcome_of_last_move(options, position, last_seat, legal.moves[0].cell, &cache)
        for i in range(1, legal.count):
            if best.win_share[last_seat] < WHOLE_WIN:
                outcome = outcome_of_last_move(
                    options, position, last_seat, legal.moves[i].cell, &cache
                )
                if outcome.win_share[last_seat] > best.win_share[last_seat]:
                    best = outcome
        for seat in range(position.players):
            shares.by_seat[seat] += best.win_share[seat]
    return shares


cdef WinShares best_of_second_last_turn(
    const Options* options, const Position* position, int roll
) noexcept nogil:
    """Returns the win shares after the best move for this roll, when two turns are left."""
    cdef const MoveList* legal = moves_for(options, position.cat, roll)
    cdef Position after
    cdef WinShares shares, best
    cdef int i
    cdef int seat = mover(position)
    memset(&best, 0, sizeof(WinShares))
    best.by_seat[seat] = NO_CUTOFF
    for i in range(legal.count):
        after = position[0]
        play(options, &after, seat, legal.moves[i])
        shares = sum_over_last_roll(options, &after, seat, best.by_seat[seat])
        if shares.by_seat[seat] > best.by_seat[seat]:
            best = shares
    return best


cdef WinShares sum_over_rolls(const Options* options, const Position* position) noexcept nogil:
    """Returns the win shares before the roll, when at most two turns are left."""
    cdef Outcome outcome
    cdef WinShares shares, best
    cdef int roll, seat
    if turns_left(position) == 1:
        return sum_over_last_roll(options, position, mover(position), NO_CUTOFF)
    memset(&shares, 0, sizeof(WinShares))
    if turns_left(position) == 0:
        find_outcome(options, position, &outcome)
        for seat in range(position.players):
            shares.by_seat[seat] = outcome.win_share[seat]
        return shares
    for roll in range(<int>ROLLS):
        best = best_of_second_last_turn(options, position, roll)
        for seat in range(position.players):
            shares.by_seat[seat] += best.by_seat[seat]
    return shares


cdef list win_shares_before_roll(const Options* options, const Position* position):
    cdef WinShares shares
    cdef double whole_win = WHOLE_WIN
    with nogil:
        shares = sum_over_rolls(options, position)
    for _ in range(turns_left(position)):
        whole_win *= ROLLS
    return [shares.by_seat[seat] / whole_win for seat in range(position.players)]


cdef bint is_in_last_turns(const StateData* data) noexcept nogil:
    """Tells whether nothing is hidden, and at most two rolls are to come."""
    return data.viewer == FULL_STATE and rolls_to_come(&data.position) <= 2


cdef list play_last_turns(const StateData* data):
    """Returns the win shares of all seats after each legal move, in the order of the ids.

    If the dice are not rolled, the list has one entry: the win shares before the roll.
    """
    cdef const Position* position = &data.position
    cdef Position after
    cdef int i
    if position.roll == NOT_ROLLED:
        return [win_shares_before_roll(&data.options, position)]
    cdef const MoveList* legal = moves_for(&data.options, position.cat, position.roll)
    shares = []
    for i in range(legal.count):
        after = position[0]
        play(&data.options, &after, mover(position), legal.moves[i])
        shares.append(win_shares_before_roll(&data.options, &after))
    return shares
