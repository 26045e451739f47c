"""Fills the tables from which the heuristic in heuristic.pxd estimates a lead.

The points come from the rule options. The constants below were fitted by self-play, with a
stochastic gradient ascent (SPSA) on the win share, over two to four players and many rules. So they
are what plays best, which is not always the true probability.
"""

from libc.math cimport sqrtf
from libc.string cimport memset

from hanakado.nekonoko._rules.play cimport colors_used, kittens_each

# The probability that a turn picks one given flower.
cdef float PICK_PROBABILITY = 0.022
# The probability that a turn picks a flower of one given colour.
cdef float NEW_COLOR_PROBABILITY = 0.15
# The fraction of the present points for groups, lines and runs that a seat is expected to keep.
cdef float BOARD_POINTS_KEPT = 0.5

# How the lead in a majority changes until the end of the game.
cdef struct Race:
    float steepness  # This is that of `Odds` when one round is left.
    float head_start  # A tie also wins a majority, so every seat has a head start.
    float turn_advantage  # This is added for a seat that is still to move in the present round.

cdef Race CAPTURES = Race(steepness=2.5, head_start=0.5, turn_advantage=0.25)
cdef Race GROUPS = Race(steepness=0.85, head_start=1.0, turn_advantage=0.7)
# When the game is over, a seat has the majority exactly if no rival is ahead.
cdef Race FINISHED = Race(steepness=1e6, head_start=0.5, turn_advantage=0)


cdef inline float expected_points(
    float without_pick, float with_pick, float pick_probability
) noexcept nogil:
    """Returns the expected points after a turn in which the seat may be able to pick a flower.

    The seat does not pick a flower that would lower its points.
    """
    return without_pick + pick_probability * max(with_pick - without_pick, 0)


cdef void prepare_same_color_gain(Heuristic* heuristic, const Options* options) noexcept nogil:
    # These are the expected points for one colour, by its flowers on the field and those held.
    cdef float points[FLOWER_COUNTS][FLOWER_COUNTS]
    cdef int turns, on_field, held
    for on_field in range(<int>FLOWER_COUNTS):
        for held in range(<int>FLOWER_COUNTS):
            points[on_field][held] = options.same_color_points[held]
    # Each pass notes the gains for this many turns left, and then adds a turn to `points`. It
    # goes down from the fullest field, so that it reads only entries that it has not yet changed.
    for turns in range(<int>MAX_KITTENS):
        for on_field in range(<int>MAX_FLOWER_COUNT, 0, -1):
            for held in range(<int>MAX_FLOWER_COUNT):
                heuristic.same_color_gain[turns][FLOWER_COUNTS * on_field + held] = (
                    points[on_field - 1][held + 1] - points[on_field][held]
                )
                points[on_field][held] = expected_points(
                    points[on_field][held],
                    points[on_field - 1][held + 1],
                    PICK_PROBABILITY * on_field,
                )


cdef void prepare_variety_gain(
    Heuristic* heuristic, const Options* options, int colors_in_game
) noexcept nogil:
    cdef float points[FLOWER_COUNTS]  # The expected points for variety, by the colours held.
    cdef int turns, colors
    for colors in range(<int>FLOWER_COUNTS):
        points[colors] = options.variety_points[colors]
    for turns in range(<int>MAX_KITTENS):
        for colors in range(colors_in_game):
            heuristic.variety_gain[turns][colors] = points[colors + 1] - points[colors]
            points[colors] = expected_points(
                points[colors],
                points[colors + 1],
                NEW_COLOR_PROBABILITY * (colors_in_game - colors),
            )


cdef Odds odds_after_move(Race race, int players, int moving_seat, int plies_left) noexcept nogil:
    cdef Odds odds
    cdef int seat
    memset(&odds, 0, sizeof(Odds))
    if not plies_left:
        race = FINISHED
    # A lead changes like a random walk, by the square root of the rounds that are left.
    odds.steepness = race.steepness / sqrtf(<float>max(plies_left, 1) / players)
    for seat in range(players):
        odds.head_start[seat] = race.head_start
        if moving_seat < players - 1:  # Between two rounds, no seat has had more turns.
            odds.head_start[seat] += race.turn_advantage * (1 if seat > moving_seat else -1)
    return odds


cdef void prepare_heuristic(
    Heuristic* heuristic, const Options* options, int players
) noexcept nogil:
    """Fills the tables for these rules and this number of players."""
    cdef Outlook* outlook
    cdef int ply, plies_left
    cdef int plies = players * kittens_each(players)
    memset(heuristic, 0, sizeof(Heuristic))
    prepare_same_color_gain(heuristic, options)
    prepare_variety_gain(heuristic, options, colors_used(players))
    for ply in range(plies):
        plies_left = plies - 1 - ply
        outlook = &heuristic.by_ply[ply]
        outlook.turns_left = plies_left // players
        outlook.captures = odds_after_move(CAPTURES, players, ply % players, plies_left)
        outlook.groups = odds_after_move(GROUPS, players, ply % players, plies_left)
        outlook.board_points_kept = BOARD_POINTS_KEPT if plies_left else 1
