"""Perfect play for two: expectimax, over boards and not over positions.

Where the cat stands changes only which targets are in reach. So each board is visited once, with
at most 26 children, and gets its value for all 24 places of the cat together. Values are exact
integers: the mover's share of the win in halves, times 24 for each roll still to come.
"""

from libc.stdint cimport uint8_t, uint32_t, uint64_t
from libc.stdlib cimport calloc, free
from libc.string cimport memcpy, memset

from hanakado._random cimport Stream, draw
from hanakado._read cimport FULL_STATE
from hanakado.nekonoko._facts cimport MOVE_IDS, SET_ASIDE, Options
from hanakado.nekonoko._forms.document cimport RULEBOOK, count_players, read_state
from hanakado.nekonoko._rules.play cimport (
    LANDINGS, MoveList, moves_for, effect, landing_cell, mover, send_kitten, turns_left
)
from hanakado.nekonoko._rules.points cimport Points, count_points, total
from hanakado.nekonoko._rules.position cimport (
    CELLS, COLORS, NOT_ROLLED, NO_CELL, ROLLS, SPACES, Position
)

from hanakado.nekonoko._facts import FACTS

cdef extern from "Python.h":
    int check_signals "PyErr_CheckSignals"()

cdef enum:
    LONG = 4  # turns, from which a board takes milliseconds

cdef struct Entry:
    uint64_t kittens
    uint32_t holdings  # never 0 in a used entry, since it has the ply
    uint32_t by_cat[SPACES]

cdef struct Solver:
    const Options* options
    bint shortcuts
    bint interrupted
    Entry* table
    uint64_t table_mask
    uint8_t cell_of[LANDINGS]


cdef bint is_solvable(const StateData* data) noexcept nogil:
    return data.position.players == 2 and data.viewer == FULL_STATE


cdef inline uint32_t whole_win(int turns) noexcept nogil:
    cdef uint32_t value = 2
    for _ in range(turns):
        value *= ROLLS
    return value


cdef void evaluate(Solver* solver, const Position* position, uint32_t* by_cat) noexcept nogil:
    """What the board is worth to the mover before the roll, wherever the cat may be."""
    cdef Points points
    cdef int cat, lead
    if turns_left(position) > LONG and not solver.interrupted:
        with gil:
            solver.interrupted = check_signals() < 0  # and the error waits for `solve`
    if turns_left(position) == 0 or solver.interrupted:
        count_points(solver.options, position, &points)
        lead = total(&points, 0) - total(&points, 1)  # after the last turn, seat 0 would be next
        for cat in range(<int>SPACES):
            by_cat[cat] = 1 + (lead > 0) - (lead < 0)
    elif solver.shortcuts:
        recall_or_expand(solver, position, by_cat)
    else:
        expand(solver, position, by_cat)


cdef void recall_or_expand(
    Solver* solver, const Position* position, uint32_t* by_cat
) noexcept nogil:
    # Within one search, the flowers on the field and seat 1's follow from this much.
    cdef uint64_t kittens = <uint64_t>position.kittens[0] << 32 | position.kittens[1]
    cdef uint32_t holdings = position.ply << 8 | position.captured[0] << 4 | position.captured[1]
    cdef int color
    for color in range(<int>COLORS):
        holdings = holdings << 3 | position.held[0][color]
    cdef Stream scrambler = kittens * 0x10000001ULL + holdings
    cdef Entry* entry = &solver.table[draw(&scrambler) & solver.table_mask]
    if entry.kittens == kittens and entry.holdings == holdings:
        memcpy(by_cat, entry.by_cat, sizeof(entry.by_cat))
        return
    expand(solver, position, by_cat)
    entry.kittens, entry.holdings = kittens, holdings
    memcpy(entry.by_cat, by_cat, sizeof(entry.by_cat))


cdef void evaluate_target(
    Solver* solver, const Position* position, int cell, uint32_t* by_cat
) noexcept nogil:
    """What the board is worth to the rival, after the mover sends a kitten to `cell`."""
    cdef Position after = position[0]
    send_kitten(solver.options, &after, position.ply & 1, cell)
    evaluate(solver, &after, by_cat)


cdef void expand(Solver* solver, const Position* position, uint32_t* by_cat) noexcept nogil:
    cdef uint32_t rival[CELLS + 1][SPACES]
    cdef uint32_t worth[LANDINGS]
    cdef uint32_t differences = 0, whole = whole_win(turns_left(position) - 1)
    cdef int cell, landing, cat, seat = mover(position)

    evaluate_target(solver, position, NO_CELL, rival[<int>NO_CELL])
    for cell in range(<int>CELLS):
        if solver.shortcuts and effect(solver.options, position, seat, cell) == SET_ASIDE:
            rival[cell] = rival[<int>NO_CELL]  # all wasted kittens leave the same board
        else:
            evaluate_target(solver, position, cell, rival[cell])
    for landing in range(<int>LANDINGS):
        worth[landing] = whole - rival[solver.cell_of[landing]][landing // 6]
        differences |= worth[landing] ^ worth[0]
    for cat in range(<int>SPACES):
        if solver.shortcuts and not differences:  # a decided game: neither dice nor choice matter
            by_cat[cat] = ROLLS * worth[0]
        else:
            by_cat[cat] = sum_of_best(solver.options, cat, worth)


cdef inline uint32_t sum_of_best(
    const Options* options, int cat, const uint32_t* worth
) noexcept nogil:
    cdef const MoveList* legal
    cdef uint32_t best, bests = 0
    cdef int roll, i
    for roll in range(<int>ROLLS):
        legal = moves_for(options, cat, roll)
        best = 0
        for i in range(legal.count):
            best = max(best, worth[legal.moves[i].landing])
        bests += best
    return bests


cdef int raise_pending() except -1:
    return -1


cdef list solve(const StateData* data, bint shortcuts=True):
    """The seats' shares after each legal move; or, as the only entry, before the roll."""
    cdef const Position* position = &data.position
    cdef const MoveList* legal
    cdef uint32_t by_cat[SPACES]
    cdef uint32_t won[MOVE_IDS]
    cdef bint rolled = position.roll != NOT_ROLLED
    cdef uint32_t whole = whole_win(turns_left(position) - rolled)
    cdef int i, count = 1
    cdef Solver solver
    solver.options, solver.shortcuts, solver.interrupted = &data.options, shortcuts, False
    for i in range(<int>LANDINGS):
        solver.cell_of[i] = landing_cell(i)
    # 3.7 MB for five turns, 29 MB for six, 117 MB for seven.
    solver.table_mask = (1 << min(3 * turns_left(position), 20)) - 1
    solver.table = <Entry*>calloc(solver.table_mask + 1, sizeof(Entry))
    if not solver.table:
        raise MemoryError
    with nogil:
        if rolled:
            legal = moves_for(&data.options, position.cat, position.roll)
            count = legal.count
            for i in range(count):
                evaluate_target(&solver, position, legal.moves[i].cell, by_cat)
                won[i] = whole - by_cat[legal.moves[i].cat]
        else:
            evaluate(&solver, position, by_cat)
            won[0] = by_cat[position.cat]
    free(solver.table)
    if solver.interrupted:
        raise_pending()
    shares = [[won[i] / <double>whole, (whole - won[i]) / <double>whole] for i in range(count)]
    return [pair[::-1] for pair in shares] if mover(position) else shares


def solve_without_shortcuts(document):
    """`solve` with no table and no pruning, to check those against."""
    cdef StateData data
    memset(&data, 0, sizeof(StateData))
    data.position.players, data.viewer = count_players(document), FULL_STATE
    RULEBOOK.read_options(document, data.position.players, &data.options)
    read_state(document, &data)
    if (
        not is_solvable(&data)
        or data.position.roll == NOT_ROLLED
        or turns_left(&data.position) > FACTS.limits["exact_turns"].high
    ):
        raise ValueError("needs a rolled endgame of two players with open holdings")
    return [shares[mover(&data.position)] for shares in solve(&data, False)]
