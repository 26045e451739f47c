"""Nekonoko's `Move`, which is how callers see a legal move."""

cimport cython

from hanakado._move cimport Move as BaseMove
from hanakado.nekonoko._facts cimport CAPTURE, CCW, CW, MAX_PLAYERS, NW, PICK, SET_ASIDE, Effect
from hanakado.nekonoko._rules.play cimport (
    destination, die_of, effect, mover, path_of, pips_of, roll_of, why_set_aside
)
from hanakado.nekonoko._rules.position cimport CELLS, SIDE, Position, cell_board

from collections import namedtuple

from hanakado.nekonoko._facts import FACTS

# What the kitten meets on its cell: the colour that it picks, the seat whose kitten it captures, or
# why it is set aside. At most one of them is not None.
MoveOutcome = namedtuple("MoveOutcome", ["flower", "captured_from", "cause"], defaults=[None] * 3)
cdef tuple PICKS = tuple([MoveOutcome(flower=color) for color in FACTS.words["color"]])
cdef tuple CAPTURES = tuple([MoveOutcome(captured_from=i) for i in range(<int>MAX_PLAYERS)])
cdef tuple SET_ASIDES = tuple([MoveOutcome(cause=cause) for cause in FACTS.words["cause"]])
cdef object PLACEMENT = MoveOutcome()

cdef tuple ALL_DICE = FACTS.rolls()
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

    def _find_details(self):
        cdef int move_id = self.id, roll = roll_of(self.dice[0], self.dice[1])
        via = spaces_stepped_on(self.cat, roll, die_of(move_id), path_of(move_id))
        return {"via": via, **dict(zip(MoveOutcome._fields, self._outcome))}


cdef build_full_move(const StateData* data, LegalMove legal):
    """Returns the `Move` for a legal move, from the state before it is made."""
    cdef int seat = mover(&data.position)
    cdef Effect what_happens = effect(&data.options, &data.position, seat, legal.cell)
    cdef Move move = Move.__new__(Move)
    move.id = legal.id
    move.player = seat
    move.ply = data.position.ply
    move.dice = ALL_DICE[data.position.roll]
    move.die = DIE_NAMES[die_of(legal.id)]
    move.path = PATH_NAMES[path_of(legal.id)]
    move.cat = legal.cat
    move.target = TARGETS[legal.cell]
    move.effect = EFFECT_NAMES[what_happens]
    move._outcome = outcome_of(&data.position, seat, legal.cell, what_happens)
    return move


cdef list spaces_stepped_on(int arrival, int roll, int die, int path):
    """Returns the spaces that the cat steps on, in order, ending with `arrival`.

    It counts back from `arrival`, so it also works on the state after the move.
    """
    cdef int steps = pips_of(roll, die) if path < NW else 1
    cdef int back = CCW if path == CW else CW
    return [*[destination(arrival, back, left) for left in range(steps - 1, 0, -1)], arrival]


cdef outcome_of(const Position* position, int seat, int cell, Effect what_happens):
    cdef int owner = 0
    if what_happens == PICK:
        return PICKS[position.color[cell]]
    if what_happens == CAPTURE:
        while not position.kittens[owner] & cell_board(cell):
            owner += 1
        return CAPTURES[owner]
    if what_happens == SET_ASIDE:
        return SET_ASIDES[why_set_aside(position, seat, cell)]
    return PLACEMENT
