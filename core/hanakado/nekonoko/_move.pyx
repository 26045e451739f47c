"""Nekonoko's `Move`, which is how callers see a legal move."""

cimport cython

from hanakado._move cimport Move as BaseMove
from hanakado.nekonoko._facts cimport CAPTURE, CCW, CW, D4, D6, NW, PICK, SET_ASIDE, Effect
from hanakado.nekonoko._rules.play cimport (
    destination, die_of, effect, mover, path_of, pips_of, why_set_aside
)
from hanakado.nekonoko._rules.position cimport CELLS, ROLLS, SIDE, Board, Position, cell_board

from hanakado.nekonoko._facts import FACTS, Dice

ALL_DICE = tuple([Dice(pips_of(roll, D4), pips_of(roll, D6)) for roll in range(<int>ROLLS)])
TARGETS = (*[divmod(cell, <int>SIDE) for cell in range(<int>CELLS)], None)
cdef tuple DIE_NAMES = FACTS.words["die"]
cdef tuple PATH_NAMES = FACTS.words["path"]
cdef tuple EFFECT_NAMES = FACTS.words["effect"]


@cython.final
@cython.dataclasses.dataclass(frozen=True)
cdef class Move(BaseMove):
    """A legal move of `player` at `ply`, with these `dice`.

    One `die` takes the cat along `path` to the space `cat`. The other die counts cells from there
    into the field, to the cell `target`. A count of 6 goes past the field, and then `target` is
    None. `effect` says what the kitten does at the target.
    """

    id: object
    player: object
    ply: object
    dice: object
    die: object
    path: object
    cat: object
    target: object
    effect: object

    def __str__(self):
        target = "off the field" if self.target is None else f"at {list(self.target)}"
        return f"{self.die} {self.path} to {self.cat}, {self.effect} {target}"


cdef build_full_move(const StateData* data, LegalMove legal, bint details):
    """Returns the `Move` for a legal move, from the state before it is made."""
    cdef int seat = mover(&data.position)
    cdef Effect outcome = effect(&data.options, &data.position, seat, legal.cell)
    cdef Move move = Move.__new__(Move)
    move.id = legal.id
    move.player = seat
    move.ply = data.position.ply
    move.dice = ALL_DICE[data.position.roll]
    move.die = DIE_NAMES[die_of(legal.id)]
    move.path = PATH_NAMES[path_of(legal.id)]
    move.cat = legal.cat
    move.target = TARGETS[legal.cell]
    move.effect = EFFECT_NAMES[outcome]
    if details:
        move.details = write_details(&data.position, legal, outcome)
    return move


cdef list spaces_stepped_on(int arrival, int roll, int die, int path):
    """Returns the spaces that the cat steps on, in order, ending with `arrival`.

    It counts back from `arrival`, so it also works on the state after the move.
    """
    cdef int steps = pips_of(roll, die) if path < NW else 1
    cdef int back = CCW if path == CW else CW
    return [*[destination(arrival, back, left) for left in range(steps - 1, 0, -1)], arrival]


cdef dict write_details(const Position* position, LegalMove legal, Effect outcome):
    cdef Board cell = cell_board(legal.cell)
    owners = [seat for seat in range(position.players) if position.kittens[seat] & cell]
    cause = FACTS.words["cause"][why_set_aside(position, mover(position), legal.cell)]
    return {
        "via": spaces_stepped_on(legal.cat, position.roll, die_of(legal.id), path_of(legal.id)),
        "flower": FACTS.words["color"][position.color[legal.cell]] if outcome == PICK else None,
        "captured_from": owners[0] if outcome == CAPTURE else None,
        "cause": cause if outcome == SET_ASIDE else None,
    }
