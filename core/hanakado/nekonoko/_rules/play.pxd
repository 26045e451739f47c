# Nekonoko's turns. Cython calls other modules through pointers, so the functions that
# playouts and searches need in their inner loops are defined here, inline.

from libc.stdint cimport uint8_t

from hanakado._input.read cimport FULL_STATE, UNSTATED
from hanakado.nekonoko._facts cimport (
    BARE_CELL, BARE_CELL_PLACE, CAPTURE, CORNER_JUMP_CHOICES, D6, MAX_PLAYERS, MOVE_IDS, OFF_FIELD,
    OWN_KITTEN, PICK, PLACE, SET_ASIDE, Cause, Effect, Options, Reason
)
from hanakado.nekonoko._rules.position cimport (
    NOT_ROLLED, NO_CELL, ROLLS, SPACES, Board, Position, StateData, all_kittens, cell_board
)

cdef enum:
    WALKS = 4  # Move ids below this are walks, which are always legal. The rest are jumps.
    # A landing is where a move ends: the cat's new space, and the number of cells that the other
    # die counts from there into the field.
    # Its number is 6 * space + (count - 1). Moves with the same landing leave the same state.
    LANDINGS = SPACES * 6

# A move as a caller has stated it. Any field may be UNSTATED.
cdef struct StatedMove:
    int die
    int path
    int cat
    int cell
    int effect

# A legal move: the cat's new space, and the cell to which the kitten goes.
cdef struct LegalMove:
    uint8_t id
    uint8_t cat
    uint8_t cell
    uint8_t landing

cdef struct MoveList:
    LegalMove moves[MOVE_IDS]
    int count

# The legal moves for each value of `corner_jump`, each space and each roll. It is built on import.
cdef MoveList MOVE_TABLE[CORNER_JUMP_CHOICES][SPACES][ROLLS]

cdef int destination(int cat, int path, int pips) noexcept nogil
cdef int landing_cell(int landing) noexcept nogil
cdef Reason check_move(
    const StateData* data, const StatedMove* stated, LegalMove* move
) noexcept nogil
cdef int infer_roll(const Options* options, int cat, const StatedMove* stated) noexcept nogil
cdef void restrict_view(StateData* data, int viewer) noexcept nogil


cdef inline int kittens_each(int players) noexcept nogil:
    """Returns the number of kittens that each player has at the start."""
    return 10 - players


cdef inline int colors_used(int players) noexcept nogil:
    return 4 if players == 2 else 5


cdef inline int flowers_each(int players) noexcept nogil:
    """Returns the number of flowers of each colour."""
    return 5 if players == 4 else 4


cdef inline int turns_left(const Position* position) noexcept nogil:
    return position.players * kittens_each(position.players) - position.ply


cdef inline int rolls_to_come(const Position* position) noexcept nogil:
    return turns_left(position) - (position.roll != NOT_ROLLED)


cdef inline int turns_played(const Position* position, int seat) noexcept nogil:
    """Returns the number of turns that this seat has played."""
    return (position.ply + position.players - 1 - seat) // position.players


cdef inline int mover(const Position* position) noexcept nogil:
    """Returns the seat whose turn it is. It does not check whether the game is over."""
    return position.ply % position.players


cdef inline bint is_hidden(const StateData* data, int seat) noexcept nogil:
    """Tells whether this seat's holdings are hidden from the viewer."""
    return data.viewer != FULL_STATE and data.viewer != seat


cdef inline int id_of(int die, int path) noexcept nogil:
    """Returns a move's id: 0 and 1 walk with the d4, 2 and 3 with the d6, and 4 to 7 jump."""
    return 2 * die + path


cdef inline int die_of(int move_id) noexcept nogil:
    return min(move_id // 2, <int>D6)


cdef inline int path_of(int move_id) noexcept nogil:
    return move_id - 2 * die_of(move_id)


cdef inline int roll_of(int d4, int d6) noexcept nogil:
    return 6 * (d4 - 1) + d6 - 1


cdef inline int pips_of(int roll, int die) noexcept nogil:
    """Returns the number that one die shows in this roll."""
    return 1 + (roll % 6 if die == D6 else roll // 6)


cdef inline bint lands_as_stated(const StatedMove* stated, LegalMove move) noexcept nogil:
    """Tells whether the move agrees with the cat's space and the target, where they are stated."""
    return stated.cat in (UNSTATED, move.cat) and stated.cell in (UNSTATED, move.cell)


cdef inline const MoveList* moves_for(const Options* options, int cat, int roll) noexcept nogil:
    return &MOVE_TABLE[options.corner_jump][cat][roll]


cdef inline Board reachable_cells(const MoveList* legal) noexcept nogil:
    """Returns the targets of the moves. Bit NO_CELL is set if a kitten can leave the field."""
    cdef Board cells = 0
    cdef int i
    for i in range(legal.count):
        cells |= 1 << legal.moves[i].cell
    return cells


cdef inline LegalMove move_with_id(const StateData* data, int move_id) noexcept nogil:
    """Returns the move with this id, which must be legal. A walk stands at the index of its id."""
    cdef const MoveList* legal = moves_for(&data.options, data.position.cat, data.position.roll)
    cdef int i = min(move_id, <int>WALKS)
    while legal.moves[i].id != move_id:
        i += 1
    return legal.moves[i]


cdef inline Effect effect(
    const Options* options, const Position* position, int seat, int cell
) noexcept nogil:
    """Returns what would happen if this seat sent a kitten to this cell."""
    cdef Board target = cell_board(cell) & ~position.kittens[seat]
    if target & position.flowers:
        return PICK
    if target & all_kittens(position):
        return CAPTURE
    return PLACE if target and options.bare_cell == BARE_CELL_PLACE else SET_ASIDE


cdef inline Cause why_set_aside(const Position* position, int seat, int cell) noexcept nogil:
    if cell == NO_CELL:
        return OFF_FIELD
    return OWN_KITTEN if position.kittens[seat] & cell_board(cell) else BARE_CELL


cdef inline void send_kitten(
    const Options* options, Position* position, int seat, int cell
) noexcept nogil:
    """Sends a kitten to a cell, with the result that `effect` returns, and counts the ply.

    It avoids branches, which the processor would often mispredict in random play.
    """
    cdef Board target = cell_board(cell) & ~position.kittens[seat]
    cdef Board kittens = all_kittens(position)
    cdef int i
    if options.bare_cell != BARE_CELL_PLACE:
        target &= kittens | position.flowers
    position.captured[seat] += target & kittens != 0
    position.held[seat][position.color[cell]] += target & position.flowers != 0
    position.flowers &= ~target
    position.color[cell] = 0
    for i in range(<int>MAX_PLAYERS):
        position.kittens[i] &= ~target
    position.kittens[seat] |= target
    position.ply += 1


cdef inline void play(
    const Options* options, Position* position, int seat, LegalMove move
) noexcept nogil:
    send_kitten(options, position, seat, move.cell)
    position.cat = move.cat
    position.roll = NOT_ROLLED
