"""Reads a move as a caller has stated it, and says why it is refused if it is."""

cimport cython

from hanakado._input.read cimport (
    MAX_COUNT, NOBODY, NO_ROLL, UNSTATED, check_last_move, invalid, read_choice, read_int,
    read_list, read_object, required
)
from hanakado.nekonoko._facts cimport (
    AMBIGUOUS_MOVE, D4, D6, LEGAL, MAX_PLAYERS, MOVE_MISMATCH, SET_ASIDE,
    UNREACHABLE_TARGET, Reason
)
from hanakado.nekonoko._forms.document cimport RULEBOOK, read_color
from hanakado.nekonoko._move cimport TARGETS, spaces_stepped_on, build_full_move
from hanakado.nekonoko._rules.play cimport (
    LegalMove, MoveList, StatedMove, check_move, destination, die_of, effect, id_of,
    infer_roll, landing_cell, lands_as_stated, moves_for, path_of, pips_of
)
from hanakado.nekonoko._rules.position cimport NOT_ROLLED, NO_CELL, SIDE, SPACES, Position

from json import dumps

from hanakado._errors import IllegalMove, Situation
from hanakado.nekonoko._facts import FACTS
from hanakado.nekonoko._move import MoveOutcome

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
    cdef StatedMove stated = StatedMove(UNSTATED, UNSTATED, UNSTATED, UNSTATED, UNSTATED)
    if move_id != UNSTATED:
        stated.die, stated.path = die_of(move_id), path_of(move_id)
    return stated


cdef StatedMove stated_in(ParsedMove move) except *:
    return stated_by_id(move.id) if move.stated is None else (<StatedMoveHolder?>move.stated).move


cdef read_move(const StateData* data, ParsedMove move):
    """Reads a move's dict into `move.stated`.

    Without `strict`, the fields that are not needed to find the move must still be well-formed,
    but they are then forgotten.
    """
    cdef StatedMoveHolder holder = StatedMoveHolder.__new__(StatedMoveHolder)
    cdef StatedMove* stated = &holder.move
    stated[0] = read_fields(move)
    if not move.strict:
        stated.effect = UNSTATED
        implies_dice = move.in_log and data.position.roll == NOT_ROLLED and move.roll == NO_ROLL
        if stated.path != UNSTATED and not implies_dice:
            stated.cat = stated.cell = UNSTATED
    move.is_stale = read_ply(move) not in (UNSTATED, data.position.ply)
    move.stated = holder


cdef StatedMove read_fields(ParsedMove move) except *:
    cdef StatedMove stated = stated_by_id(move.id)
    cdef dict fields = move.fields or {}
    cdef str pointer = move.pointer
    read_die_and_path(fields, &stated, pointer)
    if "cat" in fields:
        stated.cat = read_int(fields["cat"], 0, SPACES - 1, pointer, "cat")
    if "target" in fields:
        stated.cell = read_target(fields["target"], pointer + "/target")
    if "effect" in fields:
        stated.effect = read_choice(fields["effect"], EFFECT_NAMES, pointer, "effect")
    if "details" in fields:
        check_details(fields["details"], pointer + "/details")
    return stated


cdef int read_ply(ParsedMove move) except -2:
    if move.fields is None or "ply" not in move.fields:
        return UNSTATED
    return read_int(move.fields["ply"], 0, MAX_COUNT, move.pointer, "ply")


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
    details = read_object(value, ("via", *MoveOutcome._fields), pointer, None)
    if "via" in details:
        for index, space in enumerate(read_list(details["via"], 1, 6, pointer, "via")):
            read_int(space, 0, SPACES - 1, f"{pointer}/via", index)
    if details.get("captured_from") is not None:
        read_int(details["captured_from"], 0, MAX_PLAYERS - 1, pointer, "captured_from")
    if details.get("flower") is not None:
        read_color(details["flower"], pointer, "flower")
    if details.get("cause") is not None:
        read_choice(details["cause"], FACTS.words["cause"], pointer, "cause")


cdef int roll_implied_by(state, const StateData* data, ParsedMove move) except -2:
    """Returns the roll that follows from where the cat and the kitten went, if both are stated."""
    cdef StatedMove stated = stated_in(move)
    if stated.cat == UNSTATED or stated.cell == UNSTATED:
        return NO_ROLL
    cdef int roll = infer_roll(&data.options, data.position.cat, &stated)
    if roll == NOT_ROLLED:
        raise no_roll_fits(state, move)
    return roll


cdef check_parsed_move(state, const StateData* data, ParsedMove move):
    """Sets `move.id`, or raises IllegalMove. The dice must be rolled."""
    cdef StatedMove stated = stated_in(move)
    cdef LegalMove legal = LegalMove(0, 0, 0, 0)
    cdef Reason reason = check_move(data, &stated, &legal)
    if reason != LEGAL:
        raise refusal(state, data, &stated, move, reason, legal)
    move.id = legal.id


cdef no_roll_fits(state, ParsedMove move):
    """Returns the error for a move without dice that no roll would make possible."""
    code, situation = "unreachable_target", Situation(FACTS, state.player_count, "no_roll_fits", {})
    detail = FACTS.reasons[code].format(roll="no roll would lead there", cat=state.cat)
    error = IllegalMove.of(situation, detail, move.pointer, code)
    error.candidates = []
    return error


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
        build_full_move(data, legal.moves[i])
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
    actual = getattr(build_full_move(data, found), field)
    return {"field": field, "stated": dumps(given), "actual": dumps(actual)}


cdef dict mark_last_move(const StateData* data, ParsedMove move):
    """Checks that the `move` given to `render` can have led to this state.

    Returns its `target`, and in `via` the spaces that the cat is known to have stepped on.
    """
    cdef const Position* position = &data.position
    cdef StatedMove stated = read_fields(move)
    cdef str pointer = move.pointer
    if read_ply(move) != UNSTATED:
        check_last_move(read_ply(move), position.ply - 1, pointer, "ply")
    if move.player != NOBODY:
        check_last_move(move.player, (position.ply - 1) % position.players, pointer, "player")
    if stated.cat != UNSTATED:
        check_last_move(stated.cat, position.cat, pointer, "cat")

    cdef int first_landing = 6 * position.cat, cell = stated.cell
    if move.roll == NO_ROLL or stated.path == UNSTATED:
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
        count = pips_of(move.roll, D4 if stated.die == D6 else D6)
        cell = landing_cell(first_landing + count - 1)
        if stated.cell != UNSTATED:
            check_last_move(TARGETS[stated.cell], TARGETS[cell], pointer, "target")
        via = spaces_stepped_on(position.cat, move.roll, stated.die, stated.path)

    # If a kitten was really sent to that cell, then a second one would be set aside.
    cdef int seat = (position.ply - 1) % position.players
    if effect(&data.options, position, seat, cell) != SET_ASIDE:
        raise invalid(f"the field shows no kitten sent to {list(TARGETS[cell])}", pointer, None)
    return {"target": TARGETS[cell], "via": via}
