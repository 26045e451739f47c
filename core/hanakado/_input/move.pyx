"""Reads what the moves of all games have, from an id, a `Move` or a move's dict."""

cimport cython

from hanakado._input.read cimport (
    NOBODY, NO_ROLL, UNSTATED, as_integer, invalid, read_int, read_object, read_optional_seat
)
from hanakado._move cimport Move

from hanakado._errors import quote


@cython.final
@cython.no_gc
@cython.freelist(4)
cdef class ParsedMove:
    """A move that a caller has sent, as a game's hooks get it.

    id        The move's id, or -1 until it is known.
    player    The seat that makes the move. It is NOBODY in `_read_move` if none was named.
    roll      The roll that the move states, or NO_ROLL.
    fields    The move's dict, or None if the caller gave only an id.
    pointer   Where the move stands in the request, for errors.
    strict    Whether the fields beside the id must agree with it.
    in_log    Whether it is being replayed. Only then does it set the dice.
    is_stale  `_read_move` sets this if the move says that it is for another turn.
    stated    `_read_move` may keep here whatever else it has read, for the later hooks.
    """


cpdef ParsedMove move_by_id(int move_id, int seat):
    """Returns the parsed form of a move that states only its id and its player."""
    cdef ParsedMove move = ParsedMove.__new__(ParsedMove)
    move.id = move_id
    move.player = seat
    move.roll = NO_ROLL
    return move


cdef ParsedMove parse_move(value, player, Rulebook rulebook, int players, str pointer):
    """Reads what the moves of all games have. `value` is an id, a Move or a move's dict."""
    cdef ParsedMove move = move_by_id(UNSTATED, NOBODY)
    move.pointer = pointer
    if isinstance(value, (dict, Move)):
        read_fields(move, value if isinstance(value, dict) else value._fields(), rulebook)
    elif type(value) is int or as_integer(value) is not None:
        move.id = read_int(value, 0, rulebook.move_ids - 1, pointer, None)
    else:
        detail = f"must be a move, such as {rulebook.example_move}, not {quote(value)}"
        raise invalid(detail, pointer, None)
    move.player = read_optional_seat(player, players, "")
    if move.fields is not None and "player" in move.fields:
        read_player(move, players)
    return move


cdef read_fields(ParsedMove move, value, Rulebook rulebook):
    cdef dict fields = read_object(value, rulebook.move_fields, move.pointer, None)
    move.fields = fields
    if "id" in fields and not (rulebook.id_may_be_null and fields["id"] is None):
        move.id = read_int(fields["id"], 0, rulebook.move_ids - 1, move.pointer, "id")
    if rulebook.roll_count and "dice" in fields:
        move.roll = rulebook.read_dice(fields["dice"], move.pointer + "/dice")
    if not isinstance(text := fields.get("text", ""), str):
        raise invalid(f"must be a string, not {quote(text)}", move.pointer, "text")


cdef read_player(ParsedMove move, int players):
    """Reads the move's own `player`, which must agree with the argument of that name."""
    cdef int seat = read_int(move.fields["player"], 0, players - 1, move.pointer, "player")
    if move.player != NOBODY and move.player != seat:
        detail = f"the move is player {seat}'s, but it is made for player {move.player}"
        raise invalid(detail, move.pointer, "player")
    move.player = seat
