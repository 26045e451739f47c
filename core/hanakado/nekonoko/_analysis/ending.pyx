"""A playout's last turn or two, played perfectly, and with every last roll counted."""

from libc.string cimport memset

from hanakado.nekonoko._rules.play cimport MoveList, moves_for, mover, play, send_kitten, turns_left
from hanakado.nekonoko._rules.points cimport Outcome, find_outcome
from hanakado.nekonoko._rules.position cimport CELLS, Board

# What is known of the last turn's targets. Bit NO_CELL is used too.
cdef struct Targets:
    Board tried
    Board winning
    Outcome outcomes[CELLS + 1]


cdef inline const Outcome* outcome_at(
    const Options* options, const Position* position, int seat, int cell, Targets* targets
) noexcept nogil:
    cdef Position after
    if not targets.tried >> cell & 1:
        after = position[0]
        send_kitten(options, &after, seat, cell)
        find_outcome(options, &after, &targets.outcomes[cell])
        targets.tried |= 1 << cell
        targets.winning |= (targets.outcomes[cell].win_share[seat] == WHOLE_WIN) << cell
    return &targets.outcomes[cell]


cdef Shares over_the_last_roll(
    const Options* options, const Position* position, int rival, int to_beat
) noexcept nogil:
    """It stops short, with too little for `rival`, once that seat cannot get over `to_beat`."""
    cdef const MoveList* legal
    cdef const Outcome* best
    cdef const Outcome* outcome
    cdef Targets targets
    cdef Shares shares
    cdef Board in_reach
    cdef int roll, i, other, seat = mover(position)
    memset(&shares, 0, sizeof(Shares))
    targets.tried = targets.winning = 0
    for roll in range(<int>ROLLS):
        if shares.of[rival] + WHOLE_WIN * (ROLLS - roll) <= to_beat:
            break
        legal, in_reach = moves_for(options, position.cat, roll), 0
        for i in range(legal.count):
            in_reach |= 1 << legal.moves[i].cell
        if in_reach & targets.winning:
            shares.of[seat] += WHOLE_WIN
            continue
        best = outcome_at(options, position, seat, legal.moves[0].cell, &targets)
        for i in range(1, legal.count):
            if best.win_share[seat] < WHOLE_WIN:
                outcome = outcome_at(options, position, seat, legal.moves[i].cell, &targets)
                best = outcome if outcome.win_share[seat] > best.win_share[seat] else best
        for other in range(position.players):
            shares.of[other] += best.win_share[other]
    return shares


cdef Shares play_ending(const Options* options, const Position* position, int roll) noexcept nogil:
    """At most two turns are left. `roll` is that of the last but one."""
    cdef const MoveList* legal = moves_for(options, position.cat, roll)
    cdef Position after
    cdef Outcome outcome
    cdef Shares shares, best
    cdef int i, seat = mover(position)
    memset(&best, 0, sizeof(Shares))
    if turns_left(position) == 0:
        find_outcome(options, position, &outcome)
        for i in range(position.players):
            best.of[i] = ROLLS * outcome.win_share[i]
        return best
    if turns_left(position) == 1:
        return over_the_last_roll(options, position, seat, -1)
    best.of[seat] = -1
    for i in range(legal.count):
        after = position[0]
        play(options, &after, seat, legal.moves[i])
        shares = over_the_last_roll(options, &after, seat, best.of[seat])
        if shares.of[seat] > best.of[seat]:
            best = shares
    return best
