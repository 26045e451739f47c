"""Estimates win shares by Monte Carlo playouts. No tree is built.

A playout makes the move that is being tested, and then plays the game to its end with random
dice. Every seat takes the move that `heuristic` chooses. A move's value is the mean win share over
its playouts. For a view, each playout starts from a random guess at the hidden holdings.

Playouts run in numbered blocks, and the number decides the dice and the guesses. So all moves are
tested on the same dice, a method known as common random numbers. That makes the differences
between moves more accurate than their values.

When half of the budget is spent, moves that are clearly worse than the best are dropped, and the
other moves share their playouts.
"""

from libc.math cimport sqrt
from libc.string cimport memset

from hanakado._rules.random cimport SEARCH, Stream, next_bits, open_stream
from hanakado._input.read cimport FULL_STATE
from hanakado.nekonoko._analysis.heuristic cimport prepare_heuristic
from hanakado.nekonoko._analysis.hidden_holdings cimport sample_hidden_holdings
from hanakado.nekonoko._analysis.simd_games cimport play_block
from hanakado.nekonoko._analysis.simd_rules cimport BLOCK_SIZE, PerGame, set_position, setting_of
from hanakado.nekonoko._facts cimport MOVE_IDS
from hanakado.nekonoko._rules.play cimport LANDINGS, MoveList, mover, moves_for, rolls_to_come
from hanakado.nekonoko._rules.points cimport WHOLE_WIN
from hanakado.nekonoko._rules.position cimport NOT_ROLLED, ROLLS

# A move is dropped when it is behind the best by this much, divided by the square root of the
# number of playouts. A win share's standard deviation is at most 0.5, so that is three standard
# errors.
cdef double DROP_MARGIN = 1.5
# A random last move in this many games of a block costs a seat as much as a heuristic move in
# each. The number leaves the least bias against the solver's values, in benchmarks/truth.py.
cdef int GAMES_FOR_ONE_HEURISTIC_LOSS = 6


cdef int random_last_moves(const Position* position) noexcept nogil:
    """Returns in how many games of a block the last move is random, to keep the seats even.

    A heuristic move costs its seat a win share of about 0.02, except on the last turn, where the
    estimate is the real score. That would bias the values towards the last seat, so it is made to
    lose as much. Two seats are even without that if an odd number of rolls is to come.
    """
    if rolls_to_come(position) < 2 or position.players == 2 and rolls_to_come(position) % 2:
        return 0
    return GAMES_FOR_ONE_HEURISTIC_LOSS


cdef void prepare_context(Context* context, const StateData* view, uint64_t seed) noexcept nogil:
    """Fills in the context. `view` must live as long as it does."""
    cdef Stream stream = open_stream(seed, SEARCH, view.position.ply)
    cdef Position start = view.position
    cdef int i, game
    prepare_heuristic(&context.heuristic, &view.options, start.players)
    context.dice_seed = next_bits(&stream)
    context.block.setting = setting_of(&view.options, &start)
    context.block.ply = start.ply
    context.block.heuristic = &context.heuristic
    context.block.random_last_moves = random_last_moves(&start)
    context.start_count = 1 if view.viewer == FULL_STATE else GUESSED_BLOCKS
    for i in range(context.start_count):
        for game in range(<int>BLOCK_SIZE):
            if view.viewer != FULL_STATE:
                start = sample_hidden_holdings(view, &stream)
            set_position(&context.starts[i], game, &start)


cdef void play_next_block(
    const Context* context, const LegalMove* first_move, Tally* tally, Outcomes* outcomes
) noexcept nogil:
    """Plays a move's next block of playouts, writes their outcomes, and adds them to its tally.

    `first_move` is NULL if the start position's dice are not rolled.
    """
    cdef Block block = context.block
    cdef PerGame first_rolls
    cdef int seat, game
    # The first roll is not random. It takes all 24 values in turn, which lowers the variance.
    cdef int offset = context.dice_seed % ROLLS + BLOCK_SIZE * tally.blocks
    for game in range(<int>BLOCK_SIZE):
        first_rolls[game] = (offset + game) % ROLLS
    block.start = &context.starts[tally.blocks % context.start_count]
    block.first_move = first_move
    block.first_rolls = first_rolls
    block.dice = open_stream(context.dice_seed, SEARCH, tally.blocks)
    play_block(&block, outcomes)
    tally.blocks += 1
    for seat in range(block.setting.players):
        for game in range(<int>BLOCK_SIZE):
            tally.win_shares[seat] += outcomes.win_shares[seat][game]


cdef inline double mean_win_share(const Tally* tally, int seat) noexcept nogil:
    return tally.win_shares[seat] / (<double>WHOLE_WIN * BLOCK_SIZE * tally.blocks)


cdef list mean_win_shares(const Tally* tally, int players):
    return [mean_win_share(tally, seat) for seat in range(players)]


cdef void drop_weak_moves(
    MoveList* candidates, const Tally* tally_by_landing, int seat
) noexcept nogil:
    """Keeps only the candidates that are not clearly worse than the best, if there are several.

    If there is only one, the choice is clear. All are then kept, to make their values better.
    """
    cdef MoveList strong
    cdef double shares[MOVE_IDS]
    cdef double best_share = 0
    cdef int i
    cdef int playouts = BLOCK_SIZE * tally_by_landing[candidates.moves[0].landing].blocks
    for i in range(candidates.count):
        shares[i] = mean_win_share(&tally_by_landing[candidates.moves[i].landing], seat)
        best_share = max(best_share, shares[i])
    strong.count = 0
    for i in range(candidates.count):
        if shares[i] > best_share - DROP_MARGIN / sqrt(playouts):
            strong.moves[strong.count] = candidates.moves[i]
            strong.count += 1
    if strong.count > 1:
        candidates[0] = strong


cdef void test_moves(
    const Context* context, const MoveList* legal, int seat, int budget, Tally* tally_by_landing
) noexcept nogil:
    """Spends about `budget` blocks on the legal moves. Each move gets at least one."""
    cdef MoveList candidates
    cdef const LegalMove* move
    cdef Outcomes outcomes
    cdef int i

    # Two moves with the same landing lead to the same state, so only the first is tested.
    candidates.count = 0
    for i in range(legal.count):
        move = &legal.moves[i]
        if tally_by_landing[move.landing].blocks == 0:
            play_next_block(context, move, &tally_by_landing[move.landing], &outcomes)
            candidates.moves[candidates.count] = move[0]
            candidates.count += 1

    cdef int spent = candidates.count
    while spent < budget:
        if 2 * spent >= budget:
            drop_weak_moves(&candidates, tally_by_landing, seat)
        for i in range(candidates.count):
            move = &candidates.moves[i]
            play_next_block(context, move, &tally_by_landing[move.landing], &outcomes)
        spent += candidates.count


cdef int blocks_for(const Position* position, int simulations) noexcept nogil:
    """Converts the caller's `simulations`, which are units of work, into blocks of playouts.

    A playout takes longer with more turns and more players. 20,000 simulations are about 1,900
    playouts at the start of a game for four, and 6,000 near the end of a game for two.
    """
    cdef int cost_of_playout = (rolls_to_come(position) + 6) * (position.players + 4)
    return 22 * simulations // (cost_of_playout * BLOCK_SIZE)


cdef list search(const StateData* view, int simulations, uint64_t seed):
    """Returns the estimated win shares of all seats after each legal move, in the order of the ids.

    If the dice are not rolled, the list has one entry: the win shares before the roll.
    """
    cdef const Position* position = &view.position
    cdef const MoveList* legal
    cdef Context context
    cdef Outcomes outcomes
    cdef Tally tally_before_roll
    cdef Tally tally_by_landing[LANDINGS]
    cdef int i
    cdef int budget = max(blocks_for(position, simulations), 1)

    if position.roll == NOT_ROLLED:
        memset(&tally_before_roll, 0, sizeof(Tally))
        with nogil:
            prepare_context(&context, view, seed)
            for _ in range(budget):
                play_next_block(&context, NULL, &tally_before_roll, &outcomes)
        return [mean_win_shares(&tally_before_roll, position.players)]

    legal = moves_for(&view.options, position.cat, position.roll)
    memset(tally_by_landing, 0, sizeof(tally_by_landing))
    with nogil:
        prepare_context(&context, view, seed)
        test_moves(&context, legal, mover(position), budget, tally_by_landing)
    return [
        mean_win_shares(&tally_by_landing[legal.moves[i].landing], position.players)
        for i in range(legal.count)
    ]
