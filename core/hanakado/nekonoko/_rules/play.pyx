"""The cat's moves, and what makes one legal."""

from libc.string cimport memset

from hanakado._input.read cimport NOBODY
from hanakado.nekonoko._facts cimport (
    AMBIGUOUS_MOVE, CORNER_JUMP_ADJACENT, CORNER_JUMP_OTHER, CORNER_NOT_ALLOWED, CW, D4,
    JUMP_NEEDS_SIX, LEGAL, MOVE_MISMATCH, NW, UNREACHABLE_TARGET
)
from hanakado.nekonoko._rules.position cimport COLORS, RING, SIDE


cdef int side_of(int cat) noexcept nogil:
    """Returns the cat's side of the field, from 0 to 3, clockwise from the top.

    A corner spot belongs to the side that follows it clockwise.
    """
    return cat // SIDE if cat < RING else cat - RING


cdef int destination(int cat, int path, int pips) noexcept nogil:
    """Returns the cat's space after a walk of `pips` steps, or after a jump, along `path`."""
    if path >= NW:
        return RING + path - NW
    if cat >= RING:  # From a corner spot, the first step is to the nearest ring space that way.
        cat = SIDE * side_of(cat) - (path == CW)
    return (cat + RING + (pips if path == CW else -pips)) % RING


cdef int landing_cell(int landing) noexcept nogil:
    """Returns the cell to which a landing sends the kitten, or NO_CELL for a count of 6."""
    cdef int cat = landing // 6, row = landing % 6
    if row >= SIDE:
        return NO_CELL
    # Find the cell as if the cat were on the top side, and then rotate it to the cat's side.
    cdef int column = cat % SIDE if cat < RING else row
    for _ in range(side_of(cat)):
        row, column = column, SIDE - 1 - row
    return SIDE * row + column


cdef bint may_jump(int corner_jump, int cat, int corner) noexcept nogil:
    """Tells whether the option `corner_jump` lets the cat jump to this corner, from 0 to 3."""
    cdef int quarter_turns = (corner - side_of(cat) + 4) % 4
    if corner_jump == CORNER_JUMP_OTHER:
        return cat != RING + corner
    if corner_jump == CORNER_JUMP_ADJACENT:
        return quarter_turns == 1 or quarter_turns == (0 if cat < RING else 3)
    return True


cdef Reason build_move(
    int corner_jump, int cat, int roll, int die, int path, LegalMove* move
) noexcept nogil:
    """Fills in `move` and returns LEGAL, or returns the reason against that die and path."""
    cdef int d4 = pips_of(roll, D4), d6 = pips_of(roll, D6)
    if path >= NW and (die != D6 or d6 != 6):
        return JUMP_NEEDS_SIX
    if path >= NW and not may_jump(corner_jump, cat, path - NW):
        return CORNER_NOT_ALLOWED
    move.id = id_of(die, path)
    move.cat = destination(cat, path, d4 if die == D4 else d6)
    move.landing = 6 * move.cat + (d6 if die == D4 else d4) - 1
    move.cell = landing_cell(move.landing)
    return LEGAL


cdef void list_moves(int corner_jump, int cat, int roll) noexcept nogil:
    cdef MoveList* legal = &MOVE_TABLE[corner_jump][cat][roll]
    cdef LegalMove move
    cdef int move_id
    for move_id in range(<int>MOVE_IDS):
        if build_move(corner_jump, cat, roll, die_of(move_id), path_of(move_id), &move) == LEGAL:
            legal.moves[legal.count] = move
            legal.count += 1


cdef Reason find_by_landing(
    const StateData* data, const StatedMove* stated, LegalMove* move
) noexcept nogil:
    """Finds the move from where the cat and the kitten went.

    If several moves have the same landing, it takes the first.
    """
    cdef const MoveList* legal = moves_for(&data.options, data.position.cat, data.position.roll)
    cdef Reason reason = UNREACHABLE_TARGET
    cdef int i
    for i in range(legal.count):
        if not lands_as_stated(stated, legal.moves[i]):
            continue
        if reason == UNREACHABLE_TARGET:
            reason, move[0] = LEGAL, legal.moves[i]
        elif legal.moves[i].landing != move.landing:
            return AMBIGUOUS_MOVE
    return reason


cdef Reason check_move(
    const StateData* data, const StatedMove* stated, LegalMove* move
) noexcept nogil:
    """Returns the first reason against a move in a rolled state, or LEGAL with `move` filled in."""
    cdef const Position* position = &data.position
    cdef Reason reason
    if stated.path == UNSTATED:
        reason = find_by_landing(data, stated, move)
    else:
        reason = build_move(
            data.options.corner_jump, position.cat, position.roll, stated.die, stated.path, move
        )
    if reason != LEGAL:
        return reason
    cdef int actual_effect = effect(&data.options, position, mover(position), move.cell)
    if not lands_as_stated(stated, move[0]) or stated.effect not in (UNSTATED, actual_effect):
        return MOVE_MISMATCH
    return LEGAL


cdef int infer_roll(const Options* options, int cat, const StatedMove* stated) noexcept nogil:
    """Returns the roll with which the cat and the kitten go as stated, or else NOT_ROLLED.

    Two rolls fit if the dice could swap their numbers. Then it takes the roll in which the cat
    walks by the d4, unless the move names its die.
    """
    cdef LegalMove move
    cdef int move_id, die, path, roll
    for move_id in range(<int>MOVE_IDS):
        die, path = die_of(move_id), path_of(move_id)
        if stated.path != UNSTATED and (die != stated.die or path != stated.path):
            continue
        for roll in range(<int>ROLLS):
            if build_move(options.corner_jump, cat, roll, die, path, &move) == LEGAL:
                if lands_as_stated(stated, move):
                    return roll
    return NOT_ROLLED


cdef void restrict_view(StateData* data, int viewer) noexcept nogil:
    """Erases what `viewer` may not know.

    If `data` is already another seat's view, the result is an onlooker's view.
    """
    if not data.options.hidden_holdings or not turns_left(&data.position):
        return
    data.viewer = NOBODY if is_hidden(data, viewer) else viewer
    cdef int seat
    for seat in range(data.position.players):
        if is_hidden(data, seat):
            memset(data.position.held[seat], 0, COLORS)
            data.position.captured[seat] = 0


cdef void build_tables() noexcept nogil:
    cdef int corner_jump, cat, roll
    for corner_jump in range(<int>CORNER_JUMP_CHOICES):
        for cat in range(<int>SPACES):
            for roll in range(<int>ROLLS):
                list_moves(corner_jump, cat, roll)


build_tables()
