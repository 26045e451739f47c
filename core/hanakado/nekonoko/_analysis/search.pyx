"""Estimates win shares by Monte Carlo playouts. No tree is built.

A playout makes the move that is being tested, and then plays the game to its end with random
dice. Every seat takes the move that `heuristic` chooses, until `last_turns` finishes the game
perfectly. A move's value is the mean win share over its playouts. For a view, each playout starts
from a random guess at the hidden holdings.

Playouts are numbered, and the number decides the dice and the guess. So all moves are tested on
the same dice, a method known as common random numbers. That makes the differences between moves
more accurate than their values.

The budget is spent in stages. A move that is clearly worse than the best is dropped, and the
other moves share its playouts.
"""

from libc.math cimport sqrt
from libc.string cimport memset

from hanakado._rules.random cimport SEARCH, Stream, fast_below, next_bits, open_stream
from hanakado._input.read cimport FULL_STATE
from hanakado.nekonoko._analysis.heuristic cimport heuristic_move, prepare_heuristic
from hanakado.nekonoko._analysis.hidden_holdings cimport sample_hidden_holdings
from hanakado.nekonoko._analysis.last_turns cimport WIN_ON_EVERY_ROLL, play_last_turns
from hanakado.nekonoko._facts cimport MAX_PLAYERS, Options
from hanakado.nekonoko._rules.play cimport LANDINGS, MoveList, mover, moves_for, play, turns_left
from hanakado.nekonoko._rules.position cimport NOT_ROLLED, ROLLS

cdef enum:
    STAGES = 4
    MIN_PLAYOUTS_PER_STAGE = 6  # A move gets this many, however small the budget is.

# A move is dropped when it is behind the best by this much, divided by the square root of the
# number of playouts. A win share's standard deviation is at most 0.5, so that is three standard
# errors.
cdef double DROP_MARGIN = 1.5

# The results of one move's playouts.
cdef struct Tally:
    long long win_shares[MAX_PLAYERS]  # A playout adds at most WIN_ON_EVERY_ROLL to each.
    int playouts


cdef WinShares play_out(
    const Context* context, const LegalMove* first_move, int number
) noexcept nogil:
    """Plays the playout that has this number, and returns its result.

    `first_move` is NULL if the start position's dice are not rolled.
    """
    cdef const Options* options = context.heuristic.options
    cdef const MoveList* legal
    cdef Position position = context.start_positions[number % START_POSITIONS]
    cdef Stream dice = open_stream(context.dice_seed, SEARCH, number)
    cdef int seat
    # The first roll is not random. It takes all 24 values in turn, which lowers the variance.
    cdef int roll = (context.dice_seed + number) % ROLLS

    if first_move:
        play(options, &position, mover(&position), first_move[0])
    while turns_left(&position) > context.perfect_turns:
        seat = mover(&position)
        legal = moves_for(options, position.cat, roll)
        play(options, &position, seat, heuristic_move(&context.heuristic, &position, seat, legal))
        roll = fast_below(&dice, ROLLS)
    return play_last_turns(options, &position, roll)


cdef void add_playout(
    const Context* context, const LegalMove* first_move, int number, Tally* tally
) noexcept nogil:
    cdef WinShares shares = play_out(context, first_move, number)
    cdef int seat
    tally.playouts += 1
    for seat in range(<int>MAX_PLAYERS):
        tally.win_shares[seat] += shares.by_seat[seat]


cdef inline double mean_win_share(const Tally* tally, int seat) noexcept nogil:
    return <double>tally.win_shares[seat] / (<double>WIN_ON_EVERY_ROLL * tally.playouts)


cdef void drop_weak_moves(
    MoveList* candidates, const Tally* tally_by_landing, int seat, double threshold
) noexcept nogil:
    """Keeps only the candidates with a win share above `threshold`, if there are several.

    If only one is above it, the choice is clear. All are then kept, to make their values better.
    """
    cdef MoveList strong
    cdef int i
    strong.count = 0
    for i in range(candidates.count):
        if mean_win_share(&tally_by_landing[candidates.moves[i].landing], seat) > threshold:
            strong.moves[strong.count] = candidates.moves[i]
            strong.count += 1
    if strong.count > 1:
        candidates[0] = strong


cdef void test_moves(
    const Context* context, const MoveList* legal, int budget, Tally* tally_by_landing
) noexcept nogil:
    """Spends about `budget` playouts on the legal moves, in stages."""
    cdef MoveList candidates
    cdef Tally* tally
    cdef double best_share, threshold
    cdef int i, number, stage, playouts_per_move
    cdef int seat = mover(&context.start_positions[0])

    # Two moves with the same landing lead to the same state, so only the first is tested.
    candidates.count = 0
    for i in range(legal.count):
        tally = &tally_by_landing[legal.moves[i].landing]
        if tally.playouts == 0:
            add_playout(context, &legal.moves[i], 0, tally)
            candidates.moves[candidates.count] = legal.moves[i]
            candidates.count += 1
    cdef int played = 1  # The number of playouts that each candidate has had.

    for stage in range(<int>STAGES):
        playouts_per_move = max(budget // (STAGES * candidates.count), <int>MIN_PLAYOUTS_PER_STAGE)
        best_share = 0
        for i in range(candidates.count):
            tally = &tally_by_landing[candidates.moves[i].landing]
            for number in range(played, played + playouts_per_move):
                add_playout(context, &candidates.moves[i], number, tally)
            best_share = max(best_share, mean_win_share(tally, seat))
        played += playouts_per_move
        if stage > 0:  # One stage is too little evidence to drop a move.
            threshold = best_share - DROP_MARGIN / sqrt(played)
            drop_weak_moves(&candidates, tally_by_landing, seat, threshold)


cdef int turns_in_playout(const Position* position) noexcept nogil:
    """Returns the number of turns that a playout has after the move that is being tested."""
    return turns_left(position) - (position.roll != NOT_ROLLED)


cdef int choose_perfect_turns(const Position* position) noexcept nogil:
    """Returns how many turns at the end of a playout are played perfectly."""
    # A heuristic move costs its seat a win share of 0.01 to 0.02. If one of two seats made more
    # such moves than the other, the values would be biased, so their number is kept even.
    if position.players == 2 and turns_in_playout(position) % 2 == 0:
        return 2
    return 1


cdef int playouts_for(const Position* position, int simulations) noexcept nogil:
    """Converts the caller's `simulations` into a number of playouts.

    A simulation is a unit of work, which takes about half a microsecond. The numbers here are
    estimates of relative cost: the perfect turns cost as much as 4 or 15 heuristic ones.
    """
    cdef int turns = turns_in_playout(position)
    cdef int cost_of_simulation = 12 + turns
    cdef int cost_of_perfect_turns = 15 if choose_perfect_turns(position) == 2 else 4
    cdef int cost_of_playout = 4 * (position.players + 1) * (turns + cost_of_perfect_turns)
    return simulations * cost_of_simulation // cost_of_playout


cdef void prepare_context(Context* context, const StateData* view, uint64_t seed) noexcept nogil:
    cdef Stream stream = open_stream(seed, SEARCH, view.position.ply)
    cdef int i
    prepare_heuristic(&context.heuristic, &view.options)
    context.perfect_turns = choose_perfect_turns(&view.position)
    context.dice_seed = next_bits(&stream)
    for i in range(<int>START_POSITIONS):
        if view.viewer == FULL_STATE:
            context.start_positions[i] = view.position
        else:
            context.start_positions[i] = sample_hidden_holdings(view, &stream)


cdef list mean_win_shares(const Tally* tally, int players):
    return [mean_win_share(tally, seat) for seat in range(players)]


cdef list search(const StateData* view, int simulations, uint64_t seed):
    """Returns the estimated win shares of all seats after each legal move, in the order of the ids.

    If the dice are not rolled, the list has one entry: the win shares before the roll.
    """
    cdef const Position* position = &view.position
    cdef const MoveList* legal
    cdef Context context
    cdef Tally tally_before_roll
    cdef Tally tally_by_landing[LANDINGS]
    cdef int i, number
    # The minimum lets the first roll take each of its values once.
    cdef int budget = max(playouts_for(position, simulations), <int>ROLLS)

    if position.roll == NOT_ROLLED:
        memset(&tally_before_roll, 0, sizeof(Tally))
        with nogil:
            prepare_context(&context, view, seed)
            for number in range(budget):
                add_playout(&context, NULL, number, &tally_before_roll)
        return [mean_win_shares(&tally_before_roll, position.players)]

    legal = moves_for(&view.options, position.cat, position.roll)
    memset(tally_by_landing, 0, sizeof(tally_by_landing))
    with nogil:
        prepare_context(&context, view, seed)
        test_moves(&context, legal, budget, tally_by_landing)
    return [
        mean_win_shares(&tally_by_landing[legal.moves[i].landing], position.players)
        for i in range(legal.count)
    ]
