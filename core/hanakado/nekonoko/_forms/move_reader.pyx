"""Reads a move as a caller has stated it, and says why it is refused if it is."""

cimport cython

from hanakado._read cimport (
    MAX_COUNT, NOBODY, UNSTATED, check_last_move, invalid, read_choice, read_int, read_list,
    read_object, required
)
from hanakado.nekonoko._facts cimport (
    AMBIGUOUS_MOVE, D4, D6, LEGAL, MAX_PLAYERS, MOVE_MISMATCH, SET_ASIDE,
    UNREACHABLE_TARGET, Reason
)
from hanakado.nekonoko._forms.document cimport RULEBOOK, read_color, read_dice
from hanakado.nekonoko._move cimport TARGETS, spaces_stepped_on, build_full_move
from hanakado.nekonoko._rules.play cimport (
    LegalMove, MoveList, StatedMove, check_move, destination, die_of, effect, id_of,
    infer_roll, landing_cell, lands_as_stated, moves_for, path_of, pips_of
)
from hanakado.nekonoko._rules.position cimport NOT_ROLLED, NO_CELL, SIDE, SPACES, Position

from json import dumps

from hanakado._text import with_sentence
from hanakado.nekonoko._facts import FACTS

cdef tuple DIE_NAMES = FACTS.words["die"]
cdef tuple PATH_NAMES = FACTS.words["path"]
cdef tuple EFFECT_NAMES = FACTS.words["effect"]


@cython.final
@cython.internal
cdef class StatedMoveHolder:
    """Carries a StatedMove from one hook to the next, in `ParsedMove.stated`."""

    cdef StatedMove move


cdef inline StatedMove stated_by_id(int move_id) noexcept:
    """Returns a move that states only the die and the path of this id, if there is an id."""
    cdef StatedMove stated = StatedMove(
        UNSTATED, UNSTATED, UNSTATED, UNSTATED, UNSTATED, UNSTATED, UNSTATED
    )
    if move_id != UNSTATED:
        stated.die, stated.path = die_of(move_id), path_of(move_id)
    return stated


cdef read_move(const StateData* data, ParsedMove move):
    """Reads a move's dict into `move.stated`."""
    cdef StatedMoveHolder holder = StatedMoveHolder.__new__(StatedMoveHolder)
    cdef StatedMove* stated = &holder.move
    stated[0] = stated_by_id(move.id)
    read_fields(move.fields, stated, move.strict, move.pointer)
    if move.in_log and data.position.roll == NOT_ROLLED and stated.roll == UNSTATED:
        read_landing(move.fields, stated, move.pointer)  # It is needed to infer the dice.
    move.is_stale = stated.ply != UNSTATED and stated.ply != data.position.ply
    move.stated = holder


cdef read_fields(dict fields, StatedMove* stated, bint strict, str pointer):
    """Reads a move's dict into `stated`.

    An id, or a die with a path, already decides the move. Then `cat` and `target` are read only if
    `strict` is set. `effect` is never read without `strict`.
    """
    read_die_and_path(fields, stated, pointer)
    if "ply" in fields:
        stated.ply = read_int(fields["ply"], 0, MAX_COUNT, pointer, "ply")
    if "dice" in fields:
        stated.roll = read_dice(fields["dice"], pointer + "/dice")
    if strict or stated.path == UNSTATED:
        read_landing(fields, stated, pointer)
    if "details" in fields:
        check_details(fields["details"], pointer + "/details")
    if strict and "effect" in fields:
        stated.effect = read_choice(fields["effect"], EFFECT_NAMES, pointer, "effect")


cdef read_die_and_path(dict fields, StatedMove* stated, str pointer):
    if stated.path != UNSTATED:
        if (
            "die" in fields and read_choice(fields["die"], DIE_NAMES, pointer, "die") != stated.die
            or "path" in fields
            and read_choice(fields["path"], PATH_NAMES, pointer, "path") != stated.path
        ):
            move_id, die, path = id_of(stated.die, stated.path), stated.die, stated.path
            meaning = f"move {move_id} is {DIE_NAMES[die]} {PATH_NAMES[path]}"
            raise invalid(f"{meaning}, but the words beside it differ", pointer, "id")
    elif "die" in fields or "path" in fields:
        stated.die = read_choice(required(fields, pointer, "die"), DIE_NAMES, pointer, "die")
        stated.path = read_choice(required(fields, pointer, "path"), PATH_NAMES, pointer, "path")
    elif "target" not in fields and "cat" not in fields:
        raise invalid('needs "id", or "die" with "path", or "target" or "cat"', pointer, None)


cdef read_landing(dict fields, StatedMove* stated, str pointer):
    """Reads where the move ends: the cat's new space, and the kitten's target cell."""
    if "cat" in fields:
        stated.cat = read_int(fields["cat"], 0, SPACES - 1, pointer, "cat")
    if "target" in fields:
        stated.cell = read_target(fields["target"], pointer + "/target")


cdef int read_target(value, str pointer) except -1:
    if value is None:
        return NO_CELL
    pair = read_list(value, 2, 2, pointer, None)
    cdef int row = read_int(pair[0], 0, SIDE - 1, pointer, 0)
    return SIDE * row + read_int(pair[1], 0, SIDE - 1, pointer, 1)


cdef check_details(value, str pointer):
    """Checks only the form of a move's `details`.

    A caller may send a move back just as the engine wrote it. Its details are then ignored.
    """
    details = read_object(value, ("via", "flower", "captured_from", "cause"), pointer, None)
    if "via" in details:
        for index, space in enumerate(read_list(details["via"], 1, 6, pointer, "via")):
            read_int(space, 0, SPACES - 1, f"{pointer}/via", index)
    if details.get("captured_from") is not None:
        read_int(details["captured_from"], 0, MAX_PLAYERS - 1, pointer, "captured_from")
    if details.get("flower") is not None:
        read_color(details["flower"], pointer, "flower")
    if details.get("cause") is not None:
        read_choice(details["cause"], FACTS.words["cause"], pointer, "cause")


cdef check_parsed_move(state, StateData* data, ParsedMove move):
    """Sets `move.id`, or raises IllegalMove.

    For a move in a log, it first sets the dice in `data` from the move, unless they are rolled.
    """
    cdef Position* position = &data.position
    cdef StatedMove stated = (
        stated_by_id(move.id) if move.stated is None else (<StatedMoveHolder?>move.stated).move
    )
    if move.in_log and position.roll == NOT_ROLLED:
        if stated.roll != UNSTATED:
            position.roll = stated.roll
        elif stated.cat != UNSTATED and stated.cell != UNSTATED:
            position.roll = infer_roll(&data.options, position.cat, &stated)
            if position.roll == NOT_ROLLED:
                raise no_roll_fits(state, move)
    cdef LegalMove legal = LegalMove(0, 0, 0, 0)
    cdef Reason reason = check_move(data, &stated, &legal)
    if reason != LEGAL:
        raise refusal(state, data, &stated, move, reason, legal)
    move.id = legal.id


cdef no_roll_fits(state, ParsedMove move):
    """Returns the error for a move without dice that no roll would make possible."""
    error = state._refusal("unreachable_target", move.pointer, roll="no roll would lead there")
    error.candidates = []
    return with_sentence(error, FACTS, state._seats(), "refusal.no_roll_fits", {})


cdef refusal(
    state, const StateData* data, const StatedMove* stated, ParsedMove move, Reason reason,
    LegalMove found
):
    """Returns the error for a reason. `found` is the legal move, if only its fields were wrong."""
    name = RULEBOOK.reasons[reason]
    if reason == MOVE_MISMATCH:
        return state._refusal(name, move.pointer, **describe_mismatch(data, stated, found))
    if reason != UNREACHABLE_TARGET and reason != AMBIGUOUS_MOVE:
        return state._refusal(name, move.pointer)

    cdef const MoveList* legal = moves_for(&data.options, data.position.cat, data.position.roll)
    candidates = [
        build_full_move(data, legal.moves[i], move.wants_details)
        for i in range(legal.count)
        if reason == UNREACHABLE_TARGET or lands_as_stated(stated, legal.moves[i])
    ]
    cats = " or ".join(map(str, sorted({candidate.cat for candidate in candidates})))
    roll = "the d4 shows {} and the d6 {}".format(*state.dice)
    error = state._refusal(name, move.pointer, cats=cats, roll=roll)
    error.candidates = candidates
    return error


cdef dict describe_mismatch(const StateData* data, const StatedMove* stated, LegalMove found):
    """Returns the first stated field that is wrong, with its stated and its actual value."""
    if stated.cat not in (UNSTATED, found.cat):
        field, given = "cat", stated.cat
    elif stated.cell not in (UNSTATED, found.cell):
        field, given = "target", TARGETS[stated.cell]
    else:
        field, given = "effect", EFFECT_NAMES[stated.effect]
    actual = getattr(build_full_move(data, found, False), field)
    return {"field": field, "stated": dumps(given), "actual": dumps(actual)}


cdef dict mark_last_move(const StateData* data, ParsedMove move):
    """Checks that the `move` given to `render` can have led to this state.

    Returns its `target`, and in `via` the spaces that the cat is known to have stepped on.
    """
    cdef const Position* position = &data.position
    cdef StatedMove stated = stated_by_id(move.id)
    cdef str pointer = move.pointer
    read_fields(move.fields or {}, &stated, True, pointer)
    if stated.ply != UNSTATED:
        check_last_move(stated.ply, position.ply - 1, pointer, "ply")
    if move.player != NOBODY:
        check_last_move(move.player, (position.ply - 1) % position.players, pointer, "player")
    if stated.cat != UNSTATED:
        check_last_move(stated.cat, position.cat, pointer, "cat")

    cdef int first_landing = 6 * position.cat, cell = stated.cell
    if stated.roll == UNSTATED or stated.path == UNSTATED:
        if cell == UNSTATED:
            detail = 'needs "target", or "dice" with "id": the state has neither'
            raise invalid(detail, pointer, None)
        if cell not in [landing_cell(first_landing + inward) for inward in range(6)]:
            detail = f"is out of reach from the cat's space, {position.cat}"
            raise invalid(detail, pointer, "target")
        via = [position.cat]
    else:
        # With 0 pips, this checks that a walk ended on the ring, or a jump on its own corner.
        if destination(position.cat, stated.path, 0) != position.cat:
            raise invalid(f"cannot have left the cat on {position.cat}", pointer, None)
        count = pips_of(stated.roll, D4 if stated.die == D6 else D6)
        cell = landing_cell(first_landing + count - 1)
        if stated.cell != UNSTATED:
            check_last_move(TARGETS[stated.cell], TARGETS[cell], pointer, "target")
        via = spaces_stepped_on(position.cat, stated.roll, stated.die, stated.path)

    # If a kitten was really sent to that cell, then a second one would be set aside.
    cdef int seat = (position.ply - 1) % position.players
    if effect(&data.options, position, seat, cell) != SET_ASIDE:
        raise invalid(f"the field shows no kitten sent to {list(TARGETS[cell])}", pointer, None)
    return {"target": TARGETS[cell], "via": via}
