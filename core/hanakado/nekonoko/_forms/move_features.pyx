"""Writes what each move does as numbers from 0 to 1, which are the input of a learned model.

The features of a position say where the cat stands and what the dice show. From those alone, a
model has to learn where each move lands before it can learn anything about play.
"""

from libc.stdlib cimport abs
from libc.string cimport memset

from hanakado.nekonoko._facts cimport CAPTURE, MAX_PLAYERS, MOVE_IDS, PICK, Effect, Options
from hanakado.nekonoko._rules.play cimport (
    LegalMove, MoveList, effect, mover, moves_for, play, restrict_view
)
from hanakado.nekonoko._rules.points cimport Outcome, biggest_group, find_outcome, first_group
from hanakado.nekonoko._rules.position cimport (
    CELLS, MAX_KITTENS, NOT_ROLLED, Board, Position, cell_board, count_cells
)

cdef enum:
    MAX_PER_COLOR = 5

# This says how well one seat is doing. A lead is the seat's amount minus that of its best rival.
cdef struct Standing:
    int total
    int lead
    int group_lead
    int capture_lead


cdef float squash(int amount) noexcept nogil:
    """Maps any amount into the range from 0 to 1, keeping the order. An amount of 0 becomes 0.5.

    Points cannot simply be divided by their greatest value, because the rule options set it.
    """
    return 0.5 + 0.5 * amount / (abs(amount) + 2)


cdef int lead_of(int seat, const int* amounts, int players) noexcept nogil:
    cdef int rival, best_rival = 0
    for rival in range(players):
        if rival != seat:
            best_rival = max(best_rival, amounts[rival])
    return amounts[seat] - best_rival


cdef Standing standing_of(
    int seat, const Options* options, const Position* position
) noexcept nogil:
    cdef Outcome outcome
    cdef int groups[MAX_PLAYERS]
    cdef int captures[MAX_PLAYERS]
    cdef Board group_cells
    cdef int i
    find_outcome(options, position, &outcome)
    for i in range(<int>MAX_PLAYERS):
        groups[i] = biggest_group(position.kittens[i], &group_cells)
        captures[i] = position.captured[i]
    return Standing(
        total=outcome.total[seat],
        lead=lead_of(seat, outcome.total, position.players),
        group_lead=lead_of(seat, groups, position.players),
        capture_lead=lead_of(seat, captures, position.players),
    )


cdef int group_size_at(const Position* position, int cell) noexcept nogil:
    """Returns the size of the group of the kitten on this cell, or 0 if the cell has no kitten."""
    cdef Board kittens, group
    cdef int seat
    for seat in range(position.players):
        kittens = position.kittens[seat]
        while kittens & cell_board(cell):
            group = first_group(kittens)
            if group & cell_board(cell):
                return count_cells(group)
            kittens ^= group
    return 0


cdef int flowers_on_field(const Position* position, int color) noexcept nogil:
    cdef int cell, flowers = 0
    for cell in range(<int>CELLS):
        if position.flowers & cell_board(cell) and position.color[cell] == color:
            flowers += 1
    return flowers


cdef void write_row(
    const StateData* view, const Standing* standing_before, LegalMove move, float* row
) noexcept nogil:
    """Writes the features of one legal move into a row of zeros."""
    cdef const Position* before = &view.position
    cdef int seat = mover(before)
    cdef int color = before.color[move.cell]
    cdef Effect move_effect = effect(&view.options, before, seat, move.cell)
    cdef Position after = view.position
    play(&view.options, &after, seat, move)
    cdef Standing standing = standing_of(seat, &view.options, &after)

    row[<int>move_effect] = 1
    if move_effect == PICK:
        row[<int>IS_NEW_COLOR] = before.held[seat][color] == 0
        row[<int>COLOR_HELD] = <double>after.held[seat][color] / MAX_PER_COLOR
        row[<int>COLOR_ON_FIELD] = <double>flowers_on_field(&after, color) / MAX_PER_COLOR
    if move_effect == CAPTURE:
        row[<int>CAPTURED_GROUP] = <double>group_size_at(before, move.cell) / MAX_KITTENS
    if after.kittens[seat] != before.kittens[seat]:
        row[<int>OWN_GROUP] = <double>group_size_at(&after, move.cell) / MAX_KITTENS
    row[<int>GROUP_LEAD] = squash(standing.group_lead)
    row[<int>CAPTURE_LEAD] = squash(standing.capture_lead)
    row[<int>POINTS_GAINED] = squash(standing.total - standing_before.total)
    row[<int>LEAD_GAINED] = squash(standing.lead - standing_before.lead)
    row[<int>LEAD] = squash(standing.lead)


cdef void write_move_features(const StateData* data, float* rows) noexcept nogil:
    """Writes a row for each move id of the seat to move. The row of an illegal move is all 0.

    It uses only that seat's view, in which the holdings that are hidden count as none.
    """
    memset(rows, 0, MOVE_IDS * FEATURES_PER_MOVE * sizeof(float))
    if data.position.roll == NOT_ROLLED:  # A finished game has no dice either.
        return
    cdef int seat = mover(&data.position)
    cdef StateData view = data[0]
    restrict_view(&view, seat)
    cdef Standing standing = standing_of(seat, &view.options, &view.position)
    cdef const MoveList* legal = moves_for(&view.options, view.position.cat, view.position.roll)
    cdef int i
    for i in range(legal.count):
        write_row(&view, &standing, legal.moves[i], rows + legal.moves[i].id * FEATURES_PER_MOVE)
