"""The two forms of a move: `Move` is what callers get, and `ParsedMove` is what they have sent."""

cimport cython

from hanakado._read cimport (
    NOBODY, UNSTATED, as_integer, invalid, read_int, read_object, read_optional_seat
)

from hanakado._errors import quote


cdef class Move:
    """A legal move in full. A game's own class is a frozen dataclass with `id`, `player` and more.

    `details` and `text` are None unless they were asked for with `include`.
    """

    def to_dict(self):
        """Returns the move in its JSON form."""
        cdef dict document = self._fields()
        for name, value in document.items():
            if type(value) is tuple:
                document[name] = list(<tuple>value)
            elif isinstance(value, tuple):  # A named tuple becomes an object.
                keys = <tuple?>value._fields
                document[name] = {keys[i]: (<tuple>value)[i] for i in range(len(keys))}
        if self.details is not None:
            document["details"] = self.details
        if self.text is not None:
            document["text"] = self.text
        return document

    def _fields(self):
        return {name: getattr(self, name) for name in <dict?>self.__dataclass_fields__}

    def __reduce__(self):
        values = tuple([getattr(self, name) for name in self.__dataclass_fields__])
        return type(self), values, self.details if self.text is None else (self.details, self.text)

    def __setstate__(self, state):
        self.details, self.text = state if isinstance(state, tuple) else (state, None)


@cython.final
@cython.no_gc
@cython.freelist(4)
cdef class ParsedMove:
    """A move that a caller has sent, as a game's hooks get it.

    id             The move's id, or -1 until it is known.
    player         The seat that makes the move. It is -1 in `_read_move` if none was named.
    fields         The move's dict, or None if the caller gave only an id.
    pointer        Where the move stands in the request, for errors.
    strict         Whether the caller wants every field of the move to be checked.
    in_log         Whether it is being replayed. Only then may it set the dice.
    wants_details  Whether the full move should have `details`.
    is_stale       `_read_move` sets this if the move says that it is for another turn.
    stated         `_read_move` may keep here whatever else it has read, for the later hooks.
    """


cpdef ParsedMove move_by_id(int move_id, int seat, bint wants_details):
    """Returns the parsed form of a move that is known to be legal."""
    cdef ParsedMove move = ParsedMove.__new__(ParsedMove)
    move.id = move_id
    move.player = seat
    move.wants_details = wants_details
    return move


cdef ParsedMove parse_move_id(value, Rulebook rulebook, str pointer):
    """Reads a move that is given by its id alone."""
    cdef ParsedMove move = ParsedMove.__new__(ParsedMove)
    move.id = read_int(value, 0, rulebook.move_ids - 1, pointer, None)
    move.player = NOBODY
    move.pointer = pointer
    return move


cdef ParsedMove parse_move_object(value, Rulebook rulebook, str pointer):
    """Reads a Move or a move's dict, except for its player."""
    cdef ParsedMove move = ParsedMove.__new__(ParsedMove)
    fields = value if isinstance(value, dict) else value._fields()
    move.fields = read_object(fields, rulebook.move_fields, pointer, None)
    move.id = read_id(move.fields, rulebook, pointer)
    move.pointer = pointer
    if not isinstance(text := move.fields.get("text", ""), str):
        raise invalid(f"must be a string, not {quote(text)}", pointer, "text")
    return move


cdef ParsedMove parse_move(value, player, Rulebook rulebook, int players, str pointer):
    """Reads what the moves of all games have. `value` is an id, a Move or a move's dict."""
    cdef ParsedMove move
    if isinstance(value, (dict, Move)):
        move = parse_move_object(value, rulebook, pointer)
    elif type(value) is int or as_integer(value) is not None:
        move = parse_move_id(value, rulebook, pointer)
    else:
        detail = f"must be a move, such as {rulebook.example_move}, not {quote(value)}"
        raise invalid(detail, pointer, None)
    move.player = NOBODY if player is None else read_optional_seat(player, players, "")
    if move.fields is not None and "player" in move.fields:
        read_player(move, players)
    return move


cdef int read_id(dict fields, Rulebook rulebook, str pointer) except -2:
    if "id" not in fields or rulebook.id_may_be_null and fields["id"] is None:
        return UNSTATED
    return read_int(fields["id"], 0, rulebook.move_ids - 1, pointer, "id")


cdef read_player(ParsedMove move, int players):
    """Reads the move's own `player`, which must agree with the argument of that name."""
    cdef int seat = read_int(move.fields["player"], 0, players - 1, move.pointer, "player")
    if move.player != NOBODY and move.player != seat:
        detail = f"the move is player {seat}'s, but player is {move.player}"
        raise invalid(detail, move.pointer, "player")
    move.player = seat
