"""Moves as callers see and word them."""

cimport cython

from hanakado._read cimport (
    MAX_COUNT, NOBODY, UNSTATED, check_last_move, invalid, read_choice, read_int, read_list,
    read_object, required
)
from hanakado._state cimport Move as AnyMove
from hanakado.nekonoko._facts cimport (
    AMBIGUOUS_MOVE, CAPTURE, CCW, CW, D4, D6, MAX_PLAYERS, MOVE_MISMATCH, NW, PICK, SET_ASIDE,
    Effect
)
from hanakado.nekonoko._forms.document cimport read_dice
from hanakado.nekonoko._rules.play cimport (
    MoveList, moves_for, destination, die_of, effect, id_of, landing_cell, lands_as_meant, mover,
    path_of, pips_of, why_set_aside
)
from hanakado.nekonoko._rules.position cimport (
    CELLS, NO_CELL, ROLLS, SIDE, SPACES, Board, Position, cell_board
)

from json import dumps

from hanakado.nekonoko._facts import FACTS, Dice

ALL_DICE = tuple([Dice(pips_of(roll, D4), pips_of(roll, D6)) for roll in range(<int>ROLLS)])
TARGETS = (*[divmod(cell, <int>SIDE) for cell in range(<int>CELLS)], None)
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
        document = {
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
        if self.details is not None:
            document["details"] = self.details
        return document

    def __str__(self):
        target = "off the field" if self.target is None else f"at {list(self.target)}"
        return f"{self.die} {self.path} to {self.cat}, {self.effect} {target}"


cdef write_move(const StateData* data, LegalMove step, bint details):
    cdef int seat = mover(&data.position)
    cdef Effect outcome = effect(&data.options, &data.position, seat, step.cell)
    cdef Move move = Move.__new__(Move)
    move.id = step.id
    move.player = seat
    move.ply = data.position.ply
    move.dice = ALL_DICE[data.position.roll]
    move.die = DIES[die_of(step.id)]
    move.path = PATHS[path_of(step.id)]
    move.cat = step.cat
    move.target = TARGETS[step.cell]
    move.effect = EFFECTS[outcome]
    if details:
        move.details = write_details(&data.position, step, outcome)
    return move


cdef list spaces_stepped_on(int arrival, int roll, int die, int path):
    """Counted back from where the cat arrives, so that a later state can tell them too."""
    cdef int steps = pips_of(roll, die) if path < NW else 1
    cdef int back = CCW if path == CW else CW
    return [*[destination(arrival, back, left) for left in range(steps - 1, 0, -1)], arrival]


cdef dict write_details(const Position* position, LegalMove step, Effect outcome):
    cdef Board cell = cell_board(step.cell)
    owners = [seat for seat in range(position.players) if position.kittens[seat] & cell]
    cause = FACTS.words["cause"][why_set_aside(position, mover(position), step.cell)]
    return {
        "via": spaces_stepped_on(step.cat, position.roll, die_of(step.id), path_of(step.id)),
        "flower": FACTS.words["color"][position.color[step.cell]] if outcome == PICK else None,
        "captured_from": owners[0] if outcome == CAPTURE else None,
        "cause": cause if outcome == SET_ASIDE else None,
    }


cdef check_details(value, str at):
    """Only their form: they may come back with a move, and change nothing."""
    cdef dict details = read_object(value, ("via", "flower", "captured_from", "cause"), at, None)
    for step, space in enumerate(read_list(details.get("via", [0]), 1, 6, at, "via")):
        read_int(space, 0, SPACES - 1, f"{at}/via", step)
    if details.get("captured_from") is not None:
        read_int(details["captured_from"], 0, MAX_PLAYERS - 1, at, "captured_from")
    for name, words in (("flower", "color"), ("cause", "cause")):
        if details.get(name) is not None:
            read_choice(details[name], FACTS.words[words], at, name)


cdef int read_target(value, str at) except -1:
    if value is None:
        return NO_CELL
    row, column = read_list(value, 2, 2, at, None)
    return SIDE * read_int(row, 0, SIDE - 1, at, 0) + read_int(column, 0, SIDE - 1, at, 1)


cdef read_words(dict move, StatedMove* stated, bint strict, str at):
    """Completes an stated from what stands beside the id, or in its place."""
    if stated.path != UNSTATED:
        if (
            "die" in move and read_choice(move["die"], DIES, at, "die") != stated.die
            or "path" in move and read_choice(move["path"], PATHS, at, "path") != stated.path
        ):
            named = f"{id_of(stated.die, stated.path)} is {DIES[stated.die]} {PATHS[stated.path]}"
            raise invalid(f"move {named}, but the words beside it differ", at, "id")
    elif "die" in move or "path" in move:
        stated.die = read_choice(required(move, at, "die"), DIES, at, "die")
        stated.path = read_choice(required(move, at, "path"), PATHS, at, "path")
    elif "target" not in move and "cat" not in move:
        raise invalid('needs "id", or "die" with "path", or "target" or "cat"', at, None)
    if "ply" in move:
        stated.ply = read_int(move["ply"], 0, MAX_COUNT, at, "ply")
    if "dice" in move:
        stated.roll = read_dice(move["dice"], at + "/dice")
    if "cat" in move and (strict or stated.path == UNSTATED):
        stated.cat = read_int(move["cat"], 0, SPACES - 1, at, "cat")
    if "target" in move and (strict or stated.path == UNSTATED):
        stated.cell = read_target(move["target"], at + "/target")
    if "details" in move:
        check_details(move["details"], at + "/details")
    if "effect" in move and strict:
        stated.effect = read_choice(move["effect"], EFFECTS, at, "effect")


cdef dict explain_refusal(const StateData* data, const StatedMove* stated, Reason reason, LegalMove step):
    """What the reason's words need, besides the state."""
    cdef const MoveList* legal
    if reason == AMBIGUOUS_MOVE:
        legal = moves_for(&data.options, data.position.cat, data.position.roll)
        cats = {
            legal.moves[i].cat for i in range(legal.count) if lands_as_meant(stated, legal.moves[i])
        }
        return {"cats": " or ".join(map(str, sorted(cats)))}
    if reason != MOVE_MISMATCH:
        return None
    if stated.cat not in (UNSTATED, step.cat):
        field, given = "cat", stated.cat
    elif stated.cell not in (UNSTATED, step.cell):
        field, given = "target", TARGETS[stated.cell]
    else:
        field, given = "effect", EFFECTS[stated.effect]
    actual = getattr(write_move(data, step, False), field)
    return {"field": field, "stated": dumps(given), "actual": dumps(actual)}


cdef target_if_it_fits(const StateData* data, int cell, str at):
    """Where a move has sent a kitten, a second one would be set aside."""
    cdef int seat = (data.position.ply - 1) % data.position.players
    if effect(&data.options, &data.position, seat, cell) != SET_ASIDE:
        raise invalid(f"the field shows no kitten sent to {list(TARGETS[cell])}", at, None)
    return TARGETS[cell]


cdef dict trace(const StateData* data, const StatedMove* stated, str at):
    """The `target` and `via` of the move that led here, as far as its words and the cat tell."""
    cdef const Position* position = &data.position
    cdef int landings = 6 * position.cat, cell = stated.cell
    if stated.ply != UNSTATED:
        check_last_move(stated.ply, position.ply - 1, at, "ply")
    if stated.player != NOBODY:
        check_last_move(stated.player, (position.ply - 1) % position.players, at, "player")
    if stated.cat != UNSTATED:
        check_last_move(stated.cat, position.cat, at, "cat")
    if stated.roll == UNSTATED or stated.path == UNSTATED:
        if cell == UNSTATED:
            raise invalid('needs "target", or "dice" with "id": the state has neither', at, None)
        if cell not in [landing_cell(landings + inward) for inward in range(6)]:
            raise invalid(f"is out of reach from the cat's space, {position.cat}", at, "target")
        return {"target": target_if_it_fits(data, cell, at), "via": [position.cat]}
    if destination(position.cat, stated.path, 0) != position.cat:
        raise invalid(f"cannot have left the cat on {position.cat}", at, None)
    cell = landing_cell(landings + pips_of(stated.roll, D4 if stated.die == D6 else D6) - 1)
    if stated.cell != UNSTATED:
        check_last_move(TARGETS[stated.cell], TARGETS[cell], at, "target")
    via = spaces_stepped_on(position.cat, stated.roll, stated.die, stated.path)
    return {"target": target_if_it_fits(data, cell, at), "via": via}
