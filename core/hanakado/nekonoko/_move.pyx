"""Moves as callers see and word them."""

cimport cython

from hanakado._read cimport MAX_COUNT, UNSTATED, invalid, read_choice, read_int, required
from hanakado._state cimport Move as AnyMove
from hanakado.nekonoko._forms.document cimport read_dice
from hanakado.nekonoko._rules.play cimport die_of, effect, mover, path_of
from hanakado.nekonoko._rules.position cimport CELLS, ROLLS, SIDE

from hanakado.nekonoko._facts import FACTS, Dice

ALL_DICE = tuple([Dice(roll // 6 + 1, roll % 6 + 1) for roll in range(<int>ROLLS)])
cdef tuple TARGETS = (*[divmod(cell, <int>SIDE) for cell in range(<int>CELLS)], None)
cdef tuple DIES = FACTS.words["die"], PATHS = FACTS.words["path"], EFFECTS = FACTS.words["effect"]


@cython.final
@cython.auto_pickle(False)
@cython.dataclasses.dataclass(frozen=True)
cdef class Move(AnyMove):
    """A legal move: the cat goes to `cat`, and a kitten to `target`, with `effect`."""

    id: object
    player: object
    ply: object
    dice: object
    die: object
    path: object
    cat: object
    target: object
    effect: object

    def to_dict(self):
        return {
            "id": self.id,
            "player": self.player,
            "ply": self.ply,
            "dice": {"d4": self.dice[0], "d6": self.dice[1]},
            "die": self.die,
            "path": self.path,
            "cat": self.cat,
            "target": None if self.target is None else list(self.target),
            "effect": self.effect,
        }

    def __str__(self):
        target = "off the field" if self.target is None else f"at {list(self.target)}"
        return f"{self.die} {self.path} to {self.cat}, {self.effect} {target}"


cdef write_move(const StateData* data, Step step):
    cdef int seat = mover(&data.position)
    cdef Move move = Move.__new__(Move)
    move.id = step.id
    move.player = seat
    move.ply = data.position.ply
    move.dice = ALL_DICE[data.position.roll]
    move.die = DIES[die_of(step.id)]
    move.path = PATHS[path_of(step.id)]
    move.cat = step.cat
    move.target = TARGETS[step.cell]
    move.effect = EFFECTS[effect(&data.options, &data.position, seat, step.cell)]
    return move


cdef read_words(int move_id, dict move, Intent* intent, str at):
    """Completes an intent from what stands beside the id, or in its place."""
    if move_id == UNSTATED:
        if "die" not in move and "path" not in move:
            raise invalid('needs "id", or "die" with "path"', at, None)
        intent.die = read_choice(required(move, at, "die"), DIES, at, "die")
        intent.path = read_choice(required(move, at, "path"), PATHS, at, "path")
    elif (
        "die" in move and read_choice(move["die"], DIES, at, "die") != intent.die
        or "path" in move and read_choice(move["path"], PATHS, at, "path") != intent.path
    ):
        words = f"{DIES[intent.die]} {PATHS[intent.path]}"
        raise invalid(f"move {move_id} is {words}, but the words beside it differ", at, "id")
    if "ply" in move:
        intent.ply = read_int(move["ply"], 0, MAX_COUNT, at, "ply")
    if "dice" in move:
        intent.roll = read_dice(move["dice"], at + "/dice")
