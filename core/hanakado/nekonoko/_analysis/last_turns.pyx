"""Finishes a playout of the search, by playing its last one or two turns perfectly.

The last turn is not sampled. It is played for all 24 rolls, and the results are added up, which
greatly lowers the variance of a playout. On the turn before it, the mover tries every legal move
for one given roll, and takes the move with the best sum.

Unlike the solver in `endgame`, this works for any number of players and allocates nothing.
"""

from libc.string cimport memset

from hanakado.nekonoko._rules.play cimport MoveList, mover, moves_for, play, send_kitten, turns_left
from hanakado.nekonoko._rules.points cimport Outcome, find_outcome
from hanakado.nekonoko._rules.position cimport CELLS, Board

cdef enum:
    NO_CUTOFF = -1  # Every win share is greater than this.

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
    cdef Board reachable_cells
    cdef int roll, i, seat
    cdef int last_seat = mover(position)
    memset(&shares, 0, sizeof(WinShares))
    cache.known_cells = 0
    cache.winning_cells = 0

    for roll in range(<int>ROLLS):
        if shares.by_seat[previous_seat] + WHOLE_WIN * (ROLLS - roll) <= cutoff:
            break
        legal = moves_for(options, position.cat, roll)
        reachable_cells = 0
        for i in range(legal.count):
            reachable_cells |= 1 << legal.moves[i].cell
        if reachable_cells & cache.winning_cells:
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


cdef WinShares play_last_turns(
    const Options* options, const Position* position, int roll
) noexcept nogil:
    """Returns the win shares under perfect play, for a position with at most two turns left.

    If two turns are left, `roll` is the roll of the first. Otherwise it has no effect.
    """
    cdef const MoveList* legal = moves_for(options, position.cat, roll)
    cdef Position after
    cdef Outcome outcome
    cdef WinShares shares, best
    cdef int i
    cdef int seat = mover(position)
    memset(&best, 0, sizeof(WinShares))

    if turns_left(position) == 0:
        find_outcome(options, position, &outcome)
        for i in range(position.players):
            best.by_seat[i] = ROLLS * outcome.win_share[i]
        return best
    if turns_left(position) == 1:
        return sum_over_last_roll(options, position, seat, NO_CUTOFF)

    best.by_seat[seat] = NO_CUTOFF
    for i in range(legal.count):
        after = position[0]
        play(options, &after, seat, legal.moves[i])
        shares = sum_over_last_roll(options, &after, seat, best.by_seat[seat])
        if shares.by_seat[seat] > best.by_seat[seat]:
            best = shares
    return best
