"""Solves the last turns of a game for two players exactly.

The algorithm is expectimax: the value of a position is the mean, over the 24 rolls, of the value
of the best move for that roll.

A node of the search tree is a position without the cat and the dice.
Where the cat stands decides only which cells a move can reach, and not what a kitten does there.
So a node has at most 26 children, one for each cell and one for a kitten that leaves the field,
and their values give the node's value for all 24 spaces of the cat at once.

Values are integers, so that no rounding occurs. At the end of the game a loss is 0, a tie is 1
and a win is 2. Before a roll, the values of the 24 rolls are added up and not averaged, so every
roll that is still to come multiplies the scale by 24. A value always belongs to the seat to move.

Four shortcuts save time and change no value: a transposition table, one shared child for all
kittens that are set aside, an early answer when all moves have the same value, and bitboards for
the last turn.
"""

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy, memset

from hanakado._rules.random cimport Stream, next_bits
from hanakado._input.read cimport FULL_STATE
from hanakado.nekonoko._facts cimport MOVE_IDS, SET_ASIDE, Options
from hanakado.nekonoko._forms.document cimport read_whole_state
from hanakado.nekonoko._rules.play cimport (
    LANDINGS, MoveList, effect, landing_cell, mover, moves_for, reachable_cells, rolls_to_come,
    send_kitten, turns_left
)
from hanakado.nekonoko._rules.points cimport Points, count_points, total
from hanakado.nekonoko._rules.position cimport (
    CELLS, COLORS, NOT_ROLLED, NO_CELL, ROLLS, SPACES, Board, Position
)

from hanakado.nekonoko._facts import FACTS

cdef extern from "Python.h":
    # This declaration has no `except`, so an exception from a signal handler stays pending. The
    # recursion cannot raise it, and `solve` does so when it has freed its memory.
    int run_signal_handlers "PyErr_CheckSignals"()

cdef enum:
    # A node with more turns left than this takes milliseconds, so signals are checked before it.
    MOST_TURNS_WITHOUT_SIGNAL_CHECK = 4
    LANDINGS_PER_SPACE = 6
    # The transposition table takes 3.7 MB for five turns, 29 MB for six, and 117 MB for seven.
    TABLE_BITS_PER_TURN = 3
    MAX_TABLE_BITS = 20

# An entry of the transposition table. The two keys together identify a node.
cdef struct TableEntry:
    uint64_t kittens_key
    uint32_t holdings_key  # This includes the ply, so it is 0 only in an empty entry.
    uint32_t value_by_cat[SPACES]

cdef struct Solver:
    const Options* options
    bint use_shortcuts
    bint interrupted
    TableEntry* table
    uint64_t table_mask  # The number of entries, which is a power of two, minus 1.
    uint8_t cell_of_landing[LANDINGS]
    Board reachable_cells[ROLLS][SPACES]


cdef bint is_solvable(const StateData* data, int most_turns) noexcept nogil:
    """Tells whether this is a game for two with nothing hidden, and few enough turns left."""
    return (
        data.position.players == 2
        and data.viewer == FULL_STATE
        and 0 < turns_left(&data.position) <= most_turns
    )


cdef inline uint32_t value_of_sure_win(int rolls) noexcept nogil:
    """Returns the value of a certain win, on the scale for this many remaining rolls."""
    cdef uint32_t value = 2
    for _ in range(rolls):
        value *= ROLLS
    return value


cdef inline int lead_of_seat_0(const Options* options, const Position* position) noexcept nogil:
    cdef Points points
    count_points(options, position, &points)
    return total(&points, 0) - total(&points, 1)


cdef void evaluate_node(
    Solver* solver, const Position* position, uint32_t* value_by_cat
) noexcept nogil:
    """Writes the node's value to the mover, before the roll, for each space of the cat."""
    cdef int cat, lead
    if turns_left(position) > MOST_TURNS_WITHOUT_SIGNAL_CHECK and not solver.interrupted:
        with gil:
            solver.interrupted = run_signal_handlers() < 0
    # After an interruption every node counts as finished, so that the recursion ends quickly.
    if turns_left(position) == 0 or solver.interrupted:
        # Seat 1 has the last turn, so the value of a finished game belongs to seat 0.
        lead = lead_of_seat_0(solver.options, position)
        for cat in range(<int>SPACES):
            value_by_cat[cat] = 1 + (lead > 0) - (lead < 0)
    elif solver.use_shortcuts:
        look_up_or_expand(solver, position, value_by_cat)
    else:
        expand(solver, position, value_by_cat)


cdef void look_up_or_expand(
    Solver* solver, const Position* position, uint32_t* value_by_cat
) noexcept nogil:
    """Takes the node's values from the transposition table, or computes and stores them."""
    # The keys leave out the flowers on the field and those of seat 1. All nodes of one search
    # come from the same start, so those follow from the rest.
    cdef uint64_t kittens_key = (<uint64_t>position.kittens[0] << 32) | position.kittens[1]
    cdef uint32_t holdings_key = (
        (position.ply << 8) | (position.captured[0] << 4) | position.captured[1]
    )
    cdef int color
    for color in range(<int>COLORS):
        holdings_key = (holdings_key << 3) | position.held[0][color]

    # One step of the random number generator serves as the hash function.
    cdef Stream hash_input = kittens_key * 0x10000001ULL + holdings_key
    cdef TableEntry* entry = &solver.table[next_bits(&hash_input) & solver.table_mask]
    if entry.kittens_key == kittens_key and entry.holdings_key == holdings_key:
        memcpy(value_by_cat, entry.value_by_cat, sizeof(entry.value_by_cat))
        return
    if turns_left(position) == 1:
        expand_last_turn(solver, position, value_by_cat)
    else:
        expand(solver, position, value_by_cat)
    entry.kittens_key = kittens_key
    entry.holdings_key = holdings_key
    memcpy(entry.value_by_cat, value_by_cat, sizeof(entry.value_by_cat))


cdef void evaluate_child(
    Solver* solver, const Position* position, int cell, uint32_t* value_by_cat
) noexcept nogil:
    """Writes the values that the rival has after the mover sends a kitten to `cell`."""
    cdef Position child = position[0]
    cdef int seat = position.ply & 1  # With two players, this is `mover` without its division.
    send_kitten(solver.options, &child, seat, cell)
    evaluate_node(solver, &child, value_by_cat)


cdef void expand(Solver* solver, const Position* position, uint32_t* value_by_cat) noexcept nogil:
    """Computes the node's values from those of its children."""
    cdef uint32_t rival_values[CELLS + 1][SPACES]  # By the target cell, then the cat's space.
    cdef uint32_t value_by_landing[LANDINGS]
    cdef uint32_t sure_win = value_of_sure_win(turns_left(position) - 1)
    cdef uint32_t differing_bits = 0
    cdef int cell, landing, cat
    cdef int seat = mover(position)

    evaluate_child(solver, position, NO_CELL, rival_values[<int>NO_CELL])
    for cell in range(<int>CELLS):
        if solver.use_shortcuts and effect(solver.options, position, seat, cell) == SET_ASIDE:
            # A kitten that is set aside leads to the same node, wherever it was sent.
            rival_values[cell] = rival_values[<int>NO_CELL]
        else:
            evaluate_child(solver, position, cell, rival_values[cell])

    for landing in range(<int>LANDINGS):
        cell = solver.cell_of_landing[landing]
        cat = landing // <int>LANDINGS_PER_SPACE
        value_by_landing[landing] = sure_win - rival_values[cell][cat]
        differing_bits |= value_by_landing[landing] ^ value_by_landing[0]

    for cat in range(<int>SPACES):
        if solver.use_shortcuts and not differing_bits:
            # All moves have the same value, so neither the roll nor the choice matters.
            value_by_cat[cat] = ROLLS * value_by_landing[0]
        else:
            value_by_cat[cat] = sum_over_rolls(solver.options, cat, value_by_landing)


cdef void expand_last_turn(
    const Solver* solver, const Position* position, uint32_t* value_by_cat
) noexcept nogil:
    """Does what `expand` does when one turn is left, where the cat's new space does not matter."""
    cdef uint32_t sums[SPACES]
    cdef Position end
    cdef Board reachable
    cdef Board winning = 0, not_losing = 0  # The targets with which seat 1 gets those results.
    cdef int cell, lead, roll, cat
    for cell in range(NO_CELL + 1):
        end = position[0]
        send_kitten(solver.options, &end, 1, cell)
        lead = -lead_of_seat_0(solver.options, &end)
        winning |= (lead > 0) << cell
        not_losing |= (lead >= 0) << cell
    memset(sums, 0, sizeof(sums))
    for roll in range(<int>ROLLS):
        for cat in range(<int>SPACES):
            reachable = solver.reachable_cells[roll][cat]
            sums[cat] += (reachable & winning != 0) + (reachable & not_losing != 0)
    memcpy(value_by_cat, sums, sizeof(sums))


cdef inline uint32_t sum_over_rolls(
    const Options* options, int cat, const uint32_t* value_by_landing
) noexcept nogil:
    """Adds up the value of the best legal move for each roll."""
    cdef const MoveList* legal
    cdef uint32_t best
    cdef uint32_t sum_of_best = 0
    cdef int roll, i
    for roll in range(<int>ROLLS):
        legal = moves_for(options, cat, roll)
        best = 0
        for i in range(legal.count):
            best = max(best, value_by_landing[legal.moves[i].landing])
        sum_of_best += best
    return sum_of_best


cdef int start_solver(Solver* solver, const StateData* data, bint use_shortcuts) except -1:
    """Fills in the solver. The caller must free its table."""
    cdef int landing, roll, cat
    cdef int table_bits = min(TABLE_BITS_PER_TURN * turns_left(&data.position), <int>MAX_TABLE_BITS)
    solver.options = &data.options
    solver.use_shortcuts = use_shortcuts
    solver.interrupted = False
    for landing in range(<int>LANDINGS):
        solver.cell_of_landing[landing] = landing_cell(landing)
    for roll in range(<int>ROLLS):
        for cat in range(<int>SPACES):
            solver.reachable_cells[roll][cat] = reachable_cells(moves_for(&data.options, cat, roll))
    solver.table_mask = (1 << table_bits) - 1
    solver.table = <TableEntry*>calloc(solver.table_mask + 1, sizeof(TableEntry))
    if not solver.table:
        raise MemoryError
    return 0


cdef int raise_pending_exception() except -1:
    """Returns the error value, which makes Cython raise the exception that is already set."""
    return -1


cdef list win_shares_by_seat(int seat, uint32_t value, uint32_t sure_win):
    """Turns the value that `seat` has into the win shares of both seats."""
    cdef double own_share = value / <double>sure_win
    cdef double rival_share = (sure_win - value) / <double>sure_win
    return [own_share, rival_share] if seat == 0 else [rival_share, own_share]


cdef list solve(const StateData* data, bint use_shortcuts=True):
    """Returns the exact win shares of both seats after each legal move, in the order of the ids.

    If the dice are not rolled, the list has one entry: the win shares before the roll.
    """
    cdef const Position* position = &data.position
    cdef const MoveList* legal
    cdef uint32_t value_by_cat[SPACES]
    cdef uint32_t values[MOVE_IDS]
    cdef bint is_rolled = position.roll != NOT_ROLLED
    cdef uint32_t sure_win = value_of_sure_win(rolls_to_come(position))
    cdef int i
    cdef int value_count = 1
    cdef Solver solver

    start_solver(&solver, data, use_shortcuts)
    with nogil:
        if is_rolled:
            legal = moves_for(&data.options, position.cat, position.roll)
            value_count = legal.count
            for i in range(value_count):
                evaluate_child(&solver, position, legal.moves[i].cell, value_by_cat)
                values[i] = sure_win - value_by_cat[legal.moves[i].cat]
        else:
            evaluate_node(&solver, position, value_by_cat)
            values[0] = value_by_cat[position.cat]
    free(solver.table)
    if solver.interrupted:
        raise_pending_exception()
    return [win_shares_by_seat(mover(position), values[i], sure_win) for i in range(value_count)]


def solve_without_shortcuts(document):
    """Returns the mover's win share after each legal move, computed without the shortcuts.

    The tests use this to check that the shortcuts change no value.
    """
    cdef StateData data
    read_whole_state(document, &data)
    if not is_solvable(&data, FACTS.limits["exact_turns"].high) or data.position.roll == NOT_ROLLED:
        raise ValueError("needs a rolled endgame of two players with open holdings")
    return [shares[mover(&data.position)] for shares in solve(&data, False)]
