"""Chooses the moves in the search's playouts, by looking one move ahead.

For each legal move, it estimates every seat's final points, and it takes the move that leaves the
mover furthest ahead. The estimate has three parts:

- Flowers count as the points that they are expected to bring, given the turns that are left.
- A majority, of captured kittens or of the biggest group, counts as its points times the
  probability of winning it. That probability is a logistic function of the present lead.
- Any other way to score the board counts as a fixed fraction of its present points.

A seat's "turn advantage" is 1 if it is still to move in the present round, -1 if it has already
moved in it, and 0 between two rounds.

The points come from the rule options. The constants below are rough guesses at how games go.
"""

from libc.math cimport expf, sqrtf
from libc.string cimport memset

from hanakado.nekonoko._facts cimport BOARD_SCORING_GROUP_MAJORITY, MAX_PLAYERS
from hanakado.nekonoko._rules.play cimport flowers_each, kittens_each, send_kitten, turns_played
from hanakado.nekonoko._rules.points cimport biggest_group, board_points
from hanakado.nekonoko._rules.position cimport Board

# The probability that a turn picks one given flower.
cdef float PICK_PROBABILITY = 0.05
# The probability that a turn picks a flower of one given colour.
cdef float NEW_COLOR_PROBABILITY = 0.08
# How much a lead in captures or in group size usually changes in one round.
cdef float LEAD_CHANGE_PER_ROUND = 0.3
# How much a turn advantage adds to such a lead.
cdef float TURN_ADVANTAGE_VALUE = 0.5
# The fraction of the present points for groups, lines and runs that a seat is expected to keep.
cdef float BOARD_POINTS_KEPT = 0.7
# A seat's lead is measured against a blend of its rivals' mean and its best rival.
cdef float MEAN_RIVAL_WEIGHT = 0.3

# What is left of the game after one seat's move. It is the same for all of that seat's moves.
cdef struct Remaining:
    int turns[MAX_PLAYERS]
    # Each of these points to the middle of a table's row, so its index is a lead of either sign.
    const float* majority_probability[MAX_PLAYERS]


cdef inline float expected_points(
    float without_pick, float with_pick, float pick_probability
) noexcept nogil:
    """Returns the expected points after a turn in which the seat may be able to pick a flower.

    The seat does not pick a flower that would lower its points.
    """
    return without_pick + pick_probability * max(with_pick - without_pick, 0)


cdef void prepare_same_color_points(Heuristic* heuristic) noexcept nogil:
    cdef int turns, on_field, held
    # Start from the points for what is held. They are final where no more flowers can be picked.
    for turns in range(MAX_KITTENS + 1):
        for on_field in range(MAX_PER_COLOR + 1):
            for held in range(MAX_PER_COLOR + 1):
                heuristic.same_color_points[turns][on_field][held] = (
                    heuristic.options.same_color_points[held]
                )
    for turns in range(1, MAX_KITTENS + 1):
        for on_field in range(1, MAX_PER_COLOR + 1):
            for held in range(<int>MAX_PER_COLOR):
                heuristic.same_color_points[turns][on_field][held] = expected_points(
                    heuristic.same_color_points[turns - 1][on_field][held],
                    heuristic.same_color_points[turns - 1][on_field - 1][held + 1],
                    PICK_PROBABILITY * on_field,
                )


cdef void prepare_variety_points(Heuristic* heuristic) noexcept nogil:
    cdef int turns, colors
    # Start from the points for what is held. They are final where no new colour can be picked.
    for turns in range(MAX_KITTENS + 1):
        for colors in range(COLORS + 1):
            heuristic.variety_points[turns][colors] = heuristic.options.variety_points[colors]
    for turns in range(1, MAX_KITTENS + 1):
        for colors in range(<int>COLORS):
            heuristic.variety_points[turns][colors] = expected_points(
                heuristic.variety_points[turns - 1][colors],
                heuristic.variety_points[turns - 1][colors + 1],
                NEW_COLOR_PROBABILITY * (COLORS - colors),
            )


cdef void prepare_majority_probability(Heuristic* heuristic) noexcept nogil:
    cdef int rounds, advantage, lead
    cdef float effective_lead, spread
    for rounds in range(1, MAX_KITTENS + 1):
        for advantage in range(-1, 2):
            # A lead changes like a random walk. A round that has begun counts as half a round.
            spread = LEAD_CHANGE_PER_ROUND * sqrtf(rounds - 0.5 * abs(advantage))
            for lead in range(-MAX_KITTENS, MAX_KITTENS + 1):
                # The 0.5 is there because a tie also wins the majority.
                effective_lead = lead + 0.5 + TURN_ADVANTAGE_VALUE * advantage
                heuristic.majority_probability[rounds][1 + advantage][MAX_KITTENS + lead] = (
                    1 / (1 + expf(-effective_lead / spread))
                )


cdef void prepare_heuristic(Heuristic* heuristic, const Options* options) noexcept nogil:
    """Fills the lookup tables for these rules. `options` must live as long as `heuristic`."""
    memset(heuristic, 0, sizeof(Heuristic))
    heuristic.options = options
    prepare_same_color_points(heuristic)
    prepare_variety_points(heuristic)
    prepare_majority_probability(heuristic)


cdef inline Remaining remaining_after_move(
    const Heuristic* heuristic, const Position* position, int moving_seat
) noexcept nogil:
    cdef Remaining remaining
    cdef int seat, advantage
    cdef int last_seat = position.players - 1
    cdef bint ends_round = moving_seat == last_seat
    # These are the rounds that are left after the move, including one that has begun.
    cdef int rounds = (
        kittens_each(position.players) - turns_played(position, last_seat) - ends_round
    )
    for seat in range(position.players):
        if ends_round:
            advantage = 0
        elif seat > moving_seat:
            advantage = 1
        else:
            advantage = -1
        remaining.turns[seat] = rounds - (advantage < 0)
        remaining.majority_probability[seat] = (
            &heuristic.majority_probability[rounds][1 + advantage][MAX_KITTENS]
        )
    return remaining


cdef inline void add_majority_points(
    const Remaining* remaining, const int* amounts, int players, float prize, float* estimates
) noexcept nogil:
    """Adds to each seat's estimate `prize` times its probability of having the largest amount."""
    cdef int seat, best_rival, lead
    cdef int largest = 0
    cdef int second_largest = 0
    for seat in range(players):
        second_largest = max(second_largest, min(largest, amounts[seat]))
        largest = max(largest, amounts[seat])
    for seat in range(players):
        best_rival = second_largest if amounts[seat] == largest else largest
        lead = amounts[seat] - max(best_rival, 1)  # A majority needs an amount of at least 1.
        estimates[seat] += prize * remaining.majority_probability[seat][lead]


cdef inline void estimate_holdings(
    const Heuristic* heuristic, const Remaining* remaining, const Position* position,
    float* estimates
) noexcept nogil:
    """Sets each seat's estimate to its expected points for flowers and captured kittens."""
    cdef int on_field[COLORS]
    cdef int captured[MAX_PLAYERS]
    cdef int seat, color, colors, held, turns
    cdef int players = position.players
    cdef float same_color_points
    for color in range(<int>COLORS):
        on_field[color] = flowers_each(players)
        for seat in range(<int>MAX_PLAYERS):
            on_field[color] -= position.held[seat][color]

    for seat in range(players):
        turns = remaining.turns[seat]
        same_color_points = 0
        colors = 0
        for color in range(<int>COLORS):
            held = position.held[seat][color]
            same_color_points += heuristic.same_color_points[turns][on_field[color]][held]
            colors += held > 0
        estimates[seat] = same_color_points + heuristic.variety_points[turns][colors]
        captured[seat] = position.captured[seat]
    add_majority_points(
        remaining, captured, players, heuristic.options.lost_kitten_points, estimates
    )


cdef inline float lead_over_rivals(const float* estimates, int players, int seat) noexcept nogil:
    cdef float best_rival = 0
    cdef float sum_of_rivals = 0
    cdef int other
    for other in range(players):
        # Multiplying by the comparison leaves the seat itself out, and needs no branch.
        best_rival = max(best_rival, estimates[other] * (other != seat))
        sum_of_rivals += estimates[other] * (other != seat)
    return (
        estimates[seat]
        - (1 - MEAN_RIVAL_WEIGHT) * best_rival
        - MEAN_RIVAL_WEIGHT * sum_of_rivals / (players - 1)
    )


cdef LegalMove heuristic_move(
    const Heuristic* heuristic, const Position* position, int seat, const MoveList* legal
) noexcept nogil:
    """Returns the legal move with the greatest estimated lead. The first of equal moves wins."""
    cdef const Options* options = heuristic.options
    cdef bint biggest_group_scores = options.board_scoring == BOARD_SCORING_GROUP_MAJORITY
    cdef Remaining remaining = remaining_after_move(heuristic, position, seat)
    cdef Position after
    cdef Board group_cells  # `biggest_group` writes this, and nothing reads it.
    cdef Board tried_cells = 0
    cdef int group_sizes_before[MAX_PLAYERS]
    cdef int group_sizes[MAX_PLAYERS]
    cdef int present_board_points[MAX_PLAYERS]
    cdef float estimates[MAX_PLAYERS]
    cdef float lead
    cdef float best_lead = -1e9
    cdef int i, other, cell
    cdef int best_index = 0
    cdef int players = position.players

    if biggest_group_scores:
        for other in range(players):
            group_sizes_before[other] = biggest_group(position.kittens[other], &group_cells)

    for i in range(legal.count):
        # The estimate ignores the cat, so two moves with the same target are equal.
        cell = legal.moves[i].cell
        if (tried_cells >> cell) & 1:
            continue
        tried_cells |= 1 << cell

        after = position[0]
        send_kitten(options, &after, seat, cell)
        estimate_holdings(heuristic, &remaining, &after, estimates)
        if biggest_group_scores:
            for other in range(players):
                group_sizes[other] = group_sizes_before[other]
                if after.kittens[other] != position.kittens[other]:
                    group_sizes[other] = biggest_group(after.kittens[other], &group_cells)
            add_majority_points(
                &remaining, group_sizes, players, options.majority_points, estimates
            )
        else:
            board_points(options, &after, present_board_points)
            for other in range(players):
                estimates[other] += BOARD_POINTS_KEPT * present_board_points[other]

        lead = lead_over_rivals(estimates, players, seat)
        if lead > best_lead:
            best_lead = lead
            best_index = i
    return legal.moves[best_index]
