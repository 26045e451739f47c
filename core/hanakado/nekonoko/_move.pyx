"""Moves as callers see and word them."""

cimport cython

from hanakado._read cimport (
    MAX_COUNT, invalid, read_choice, read_int, read_mover, read_object, read_optional_seat, required
)
from hanakado.nekonoko._codec cimport read_dice
from hanakado.nekonoko._position cimport CELLS, MAX_MOVES, ROLLS, SIDE
from hanakado.nekonoko._rules cimport (
    DICE_MISMATCH, DICE_NOT_ROLLED, GAME_OVER, JUMP_NEEDS_SIX, NOT_YOUR_TURN, STALE_MOVE, UNSTATED,
    die_of, effect, mover, path_of
)

from hanakado._errors import IllegalMove
from hanakado.nekonoko._facts import DIE_NAMES, EFFECT_NAMES, PATH_NAMES, REASONS, Dice

ALL_DICE = tuple([Dice(roll // 6 + 1, roll % 6 + 1) for roll in range(<int>ROLLS)])
cdef tuple TARGETS = (*[divmod(cell, <int>SIDE) for cell in range(<int>CELLS)], None)
cdef tuple DIES = DIE_NAMES, PATHS = PATH_NAMES, EFFECTS = EFFECT_NAMES
cdef frozenset MOVE_FIELDS = frozenset("id player ply dice die path cat target effect".split())


@cython.final
@cython.auto_pickle(False)
@cython.dataclasses.dataclass(frozen=True)
cdef class Move:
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

    def __reduce__(self):
        return Move, tuple([getattr(self, name) for name in Move.__dataclass_fields__])

    def __str__(self):
        target = "off the field" if self.target is None else f"at {list(self.target)}"
        return f"{self.die} {self.path} to {self.cat}, {self.effect} {target}"


cdef write_move(const Game* game, Step step):
    cdef int seat = mover(&game.position)
    cdef Move move = Move.__new__(Move)
    move.id = step.id
    move.player = seat
    move.ply = game.position.ply
    move.dice = ALL_DICE[game.position.roll]
    move.die = DIES[die_of(step.id)]
    move.path = PATHS[path_of(step.id)]
    move.cat = step.cat
    move.target = TARGETS[step.cell]
    move.effect = EFFECTS[effect(&game.rules, &game.position, seat, step.cell)]
    return move


cdef int read_id(value, Intent* intent, str at, key) except -1:
    cdef int move_id = read_int(value, 0, MAX_MOVES - 1, at, key)
    intent.die, intent.path = die_of(move_id), path_of(move_id)
    return move_id


cdef read_words(dict move, Intent* intent, str at):
    if "id" not in move:
        if "die" not in move and "path" not in move:
            raise invalid('needs "id", or "die" with "path"', at, None)
        intent.die = read_choice(required(move, at, "die"), DIES, at, "die")
        intent.path = read_choice(required(move, at, "path"), PATHS, at, "path")
        return
    cdef int move_id = read_id(move["id"], intent, at, "id")
    if (
        "die" in move and read_choice(move["die"], DIES, at, "die") != intent.die
        or "path" in move and read_choice(move["path"], PATHS, at, "path") != intent.path
    ):
        words = f"{DIES[intent.die]} {PATHS[intent.path]}"
        raise invalid(f"move {move_id} is {words}, but the words beside it differ", at, "id")


cdef read_move(value, player, int players, Intent* intent, str at):
    """Reads an id, a Move or a move's dict."""
    intent.ply = intent.roll = UNSTATED
    if isinstance(value, Move):
        value = {name: getattr(value, name) for name in MOVE_FIELDS}
    elif not isinstance(value, dict):
        read_id(value, intent, at, None)
        intent.player = read_optional_seat(player, players, "")
        return
    cdef dict move = read_object(value, MOVE_FIELDS, at, None)
    read_words(move, intent, at)
    intent.player = read_mover(move, player, players, at)
    if "ply" in move:
        intent.ply = read_int(move["ply"], 0, MAX_COUNT, at, "ply")
    if "dice" in move:
        intent.roll = read_dice(move["dice"], at + "/dice")


cdef refusal(const Game* game, Reason reason, str at):
    if reason == GAME_OVER:
        detail = "the game is over"
    elif reason == STALE_MOVE:
        detail = f"the move is for another ply: the game is at ply {game.position.ply}"
    elif reason == NOT_YOUR_TURN:
        detail = f"it is the turn of player {mover(&game.position)}"
    elif reason == DICE_NOT_ROLLED:
        detail = "the dice are not rolled yet"
    elif reason == DICE_MISMATCH:
        dice = ALL_DICE[game.position.roll]
        detail = f"the move is for other dice: the d4 shows {dice.d4} and the d6 {dice.d6}"
    elif reason == JUMP_NEEDS_SIX:
        detail = "the cat jumps to a corner only with the d6, and only when it shows 6"
    else:
        detail = f"corner_jump does not let the cat reach that corner from {game.position.cat}"
    return IllegalMove(detail, at, REASONS[reason])
