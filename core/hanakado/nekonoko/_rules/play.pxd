# Set-up and turns. What playouts and searches call in their inner loops is inline, and so is here.

from libc.stdint cimport uint8_t, uint64_t

from hanakado._read cimport FULL_STATE, UNSTATED
from hanakado.nekonoko._facts cimport (
    BARE_CELL, BARE_CELL_PLACE, CAPTURE, CORNER_JUMP_CHOICES, D6, MAX_PLAYERS, MOVE_IDS, OFF_FIELD,
    OWN_KITTEN, PICK, PLACE, SET_ASIDE, Cause, Effect, Options, Reason
)
from hanakado.nekonoko._rules.position cimport (
    NOT_ROLLED, NO_CELL, ROLLS, SPACES, Board, Position, StateData, all_kittens, cell_board
)

cdef enum:
    LANDINGS = SPACES * 6

# A move as a caller words it. `player` may be NOBODY, and any other UNSTATED.
cdef struct StatedMove:
    int player
    int die
    int path
    int ply
    int roll
    int cat
    int cell
    int effect

# A legal move, worked out. `landing` numbers its outcome: 6 * cat + (count into the field - 1).
cdef struct LegalMove:
    uint8_t id
    uint8_t cat
    uint8_t cell
    uint8_t landing

cdef struct MoveList:
    LegalMove moves[MOVE_IDS]
    int count

cdef MoveList MOVE_TABLE[CORNER_JUMP_CHOICES][SPACES][ROLLS]

cdef void deal(Position* position, uint64_t seed) noexcept nogil
cdef int roll_dice(uint64_t seed, int ply) noexcept nogil
cdef int destination(int cat, int path, int pips) noexcept nogil
cdef int landing_cell(int landing) noexcept nogil
cdef Reason check_move(const StateData* data, const StatedMove* stated, LegalMove* step) noexcept nogil
cdef void restrict_view(StateData* data, int viewer) noexcept nogil


cdef inline int kittens_each(int players) noexcept nogil:
    return 10 - players


cdef inline int colors_used(int players) noexcept nogil:
    return 4 if players == 2 else 5


cdef inline int flowers_each(int players) noexcept nogil:
    return 5 if players == 4 else 4


cdef inline int turns_left(const Position* position) noexcept nogil:
    return position.players * kittens_each(position.players) - position.ply


cdef inline int turns_played(const Position* position, int seat) noexcept nogil:
    return (position.ply + position.players - 1 - seat) // position.players


cdef inline int mover(const Position* position) noexcept nogil:
    return position.ply % position.players


cdef inline bint is_hidden(const StateData* data, int seat) noexcept nogil:
    return data.viewer != FULL_STATE and data.viewer != seat


cdef inline int id_of(int die, int path) noexcept nogil:
    return 2 * die + path


cdef inline int die_of(int move_id) noexcept nogil:
    return min(move_id // 2, <int>D6)


cdef inline int path_of(int move_id) noexcept nogil:
    return move_id - 2 * die_of(move_id)


cdef inline int roll_of(int d4, int d6) noexcept nogil:
    return 6 * (d4 - 1) + d6 - 1


cdef inline int pips_of(int roll, int die) noexcept nogil:
    return 1 + (roll % 6 if die == D6 else roll // 6)


cdef inline bint lands_as_meant(const StatedMove* stated, LegalMove step) noexcept nogil:
    return stated.cat in (UNSTATED, step.cat) and stated.cell in (UNSTATED, step.cell)


cdef inline const MoveList* moves_for(const Options* options, int cat, int roll) noexcept nogil:
    return &MOVE_TABLE[options.corner_jump][cat][roll]


cdef inline Effect effect(
    const Options* options, const Position* position, int seat, int cell
) noexcept nogil:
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
    """Does what `effect` names. It has no branch, since random play would mispredict them all."""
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
    const Options* options, Position* position, int seat, LegalMove step
) noexcept nogil:
    send_kitten(options, position, seat, step.cell)
    position.cat = step.cat
    position.roll = NOT_ROLLED
