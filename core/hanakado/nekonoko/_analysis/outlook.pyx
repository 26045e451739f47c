"""How playouts choose: by the lead after the move, with what is unsettled counted softly.

Everything follows from the rule options, and from these few round guesses at how play goes.
"""

from libc.math cimport expf, sqrtf
from libc.string cimport memset

from hanakado.nekonoko._facts cimport BOARD_SCORING_GROUP_MAJORITY, MAX_PLAYERS
from hanakado.nekonoko._rules.play cimport flowers_each, kittens_each, send_kitten, turns_played
from hanakado.nekonoko._rules.points cimport biggest_group, board_points
from hanakado.nekonoko._rules.position cimport Board

cdef float PICK_CHANCE = 0.05  # that a turn takes one given flower
cdef float NEW_COLOR_CHANCE = 0.08  # that it takes one given colour
cdef float SWING = 0.3  # of a lead in captures or in a group, over one round
cdef float TURN_IN_HAND = 0.5  # what it adds to such a lead
cdef float BOARD_KEPT = 0.7  # of the points for groups, lines and runs
cdef float FIELD_WEIGHT = 0.3  # of the mean rival, beside the best one


cdef inline float with_a_chance(float now, float with_one_more, float chance) noexcept nogil:
    return now + chance * max(with_one_more - now, 0)


cdef void prepare_flowers(Outlook* outlook, const Options* options) noexcept nogil:
    cdef int turns, free, held
    for held in range(MOST_OF_A_COLOR + 1):
        for turns in range(MAX_KITTENS + 1):
            outlook.variety[turns][held] = options.variety_points[held]
            for free in range(MOST_OF_A_COLOR + 1):
                outlook.sets[turns][free][held] = options.same_color_points[held]
    for turns in range(<int>MAX_KITTENS):
        for held in range(<int>MOST_OF_A_COLOR):
            outlook.variety[turns + 1][held] = with_a_chance(
                outlook.variety[turns][held],
                outlook.variety[turns][held + 1],
                NEW_COLOR_CHANCE * (COLORS - held),
            )
            for free in range(<int>MOST_OF_A_COLOR):
                outlook.sets[turns + 1][free + 1][held] = with_a_chance(
                    outlook.sets[turns][free + 1][held],
                    outlook.sets[turns][free][held + 1],
                    PICK_CHANCE * (free + 1),
                )


cdef void prepare(Outlook* outlook, const Options* options) noexcept nogil:
    cdef int rounds, turns_in_hand, lead
    cdef float margin
    memset(outlook, 0, sizeof(Outlook))
    outlook.options = options
    prepare_flowers(outlook, options)
    for rounds in range(1, MAX_KITTENS + 1):
        for turns_in_hand in range(-1, 2):
            for lead in range(-MAX_KITTENS, MAX_KITTENS + 1):
                margin = lead + 0.5 + TURN_IN_HAND * turns_in_hand  # a tie wins it too
                outlook.majority[rounds][1 + turns_in_hand][MAX_KITTENS + lead] = 1 / (
                    1 + expf(-margin / (SWING * sqrtf(rounds - 0.5 * abs(turns_in_hand))))
                )


# The turns that are left after one seat's move, and what follows from them.
cdef struct Future:
    int turns[MAX_PLAYERS]
    const float* majority[MAX_PLAYERS]  # by the lead


cdef inline Future future_of(
    const Outlook* outlook, const Position* position, int seat
) noexcept nogil:
    cdef Future future
    cdef int other, in_hand, last = position.players - 1
    cdef int rounds = kittens_each(position.players) - turns_played(position, last) - (seat == last)
    for other in range(position.players):
        in_hand = 0 if seat == last else 1 if other > seat else -1
        future.turns[other] = rounds - (in_hand < 0)
        future.majority[other] = &outlook.majority[rounds][1 + in_hand][MAX_KITTENS]
    return future


cdef inline void add_majority(
    const Future* future, const int* amounts, int players, float prize, float* worth
) noexcept nogil:
    cdef int seat, to_match, first = 0, second = 0
    for seat in range(players):
        second = max(second, min(first, amounts[seat]))
        first = max(first, amounts[seat])
    for seat in range(players):
        to_match = max(second if amounts[seat] == first else first, 1)
        worth[seat] += prize * future.majority[seat][amounts[seat] - to_match]


cdef inline void weigh_holdings(
    const Outlook* outlook, const Future* future, const Position* position, float* worth
) noexcept nogil:
    cdef int free[COLORS]
    cdef int captured[MAX_PLAYERS]
    cdef int seat, color, colors, players = position.players
    cdef float for_sets
    for color in range(<int>COLORS):
        free[color] = flowers_each(players)
        for seat in range(<int>MAX_PLAYERS):
            free[color] -= position.held[seat][color]
    for seat in range(players):
        for_sets, colors, captured[seat] = 0, 0, position.captured[seat]
        for color in range(<int>COLORS):
            for_sets += outlook.sets[future.turns[seat]][free[color]][position.held[seat][color]]
            colors += position.held[seat][color] > 0
        worth[seat] = for_sets + outlook.variety[future.turns[seat]][colors]
    add_majority(future, captured, players, outlook.options.lost_kitten_points, worth)


cdef inline float lead_in(const float* worth, int players, int seat) noexcept nogil:
    cdef float best = 0, rivals = 0
    cdef int other
    for other in range(players):
        best = max(best, worth[other] * (other != seat))
        rivals += worth[other] * (other != seat)
    return worth[seat] - (1 - FIELD_WEIGHT) * best - FIELD_WEIGHT * rivals / (players - 1)


cdef LegalMove favorite(
    const Outlook* outlook, const Position* position, int seat, const MoveList* legal
) noexcept nogil:
    cdef const Options* options = outlook.options
    cdef bint by_groups = options.board_scoring == BOARD_SCORING_GROUP_MAJORITY
    cdef Future future = future_of(outlook, position, seat)
    cdef Position after
    cdef Board cells, seen = 0
    cdef int groups_before[MAX_PLAYERS]
    cdef int amounts[MAX_PLAYERS]
    cdef float worth[MAX_PLAYERS]
    cdef float lead, best = -1e9
    cdef int i, other, chosen = 0, players = position.players
    for other in range(players * by_groups):
        groups_before[other] = biggest_group(position.kittens[other], &cells)
    for i in range(legal.count):
        if seen >> legal.moves[i].cell & 1:
            continue
        seen |= 1 << legal.moves[i].cell
        after = position[0]
        send_kitten(options, &after, seat, legal.moves[i].cell)
        weigh_holdings(outlook, &future, &after, worth)
        if by_groups:
            for other in range(players):
                amounts[other] = groups_before[other]
                if after.kittens[other] != position.kittens[other]:
                    amounts[other] = biggest_group(after.kittens[other], &cells)
            add_majority(&future, amounts, players, options.majority_points, worth)
        else:
            board_points(options, &after, amounts)
            for other in range(players):
                worth[other] += BOARD_KEPT * amounts[other]
        lead = lead_in(worth, players, seat)
        if lead > best:
            best, chosen = lead, i
    return legal.moves[chosen]
