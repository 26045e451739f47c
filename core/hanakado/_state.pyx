"""What the states and moves of all games have in common."""

cimport cython
from cpython.object cimport Py_TYPE, PyObject
from libc.string cimport memcpy

from hanakado._fields cimport MISSING
from hanakado._read cimport (
    FULL_STATE, NOBODY, UNSTATED, check_derived, included, integer, invalid, read_bool,
    read_document, read_int, read_list, read_mover, read_object, read_optional_seat, read_seed
)

from json import dumps
from types import GenericAlias

from hanakado import _notation
from hanakado._answers import Replay, Step, Verdict
from hanakado._errors import HiddenInformation, IllegalMove, quote
from hanakado._facts import FORMAT_VERSION
from hanakado._include import answer, read_include

cdef tuple NO_ARGUMENTS = ()


cdef inline int strictness(strict) except -1:
    return 0 if strict is False else STRICT * read_bool(strict, "", "strict")


cdef inline names_in(dict asked, str operation):
    """None if the caller gave no `include`."""
    if not asked or included(asked) is None:
        return None
    return read_include(asked["include"], operation)


cdef inline int detailing(names) except -1:
    return DETAILS if names and "details" in names else 0


cdef read_meta(meta):
    if meta is not None and not isinstance(meta, dict):
        raise invalid(f"must be an object, not {quote(meta)}", "", "meta")


@cython.auto_pickle(False)
cdef class Move:
    """A legal move in full: a frozen dataclass, whose fields are those of its JSON form."""

    def _words(self):
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    def __reduce__(self):
        return type(self), tuple(Move._words(self).values()), self.details

    def __setstate__(self, details):
        self.details = details


@cython.no_gc
@cython.auto_pickle(False)
cdef class State:
    """A game at one moment, or one player's view of it. It never changes."""

    def __cinit__(self):
        if type(self) is State:
            self.__init__()

    def __init__(self, *args, **kwargs):
        raise TypeError("a state comes from new() or State.from_dict()")

    @classmethod
    def from_dict(cls, document):
        cdef State state = cls.__new__(cls)
        cdef Rulebook book = state._rulebook()
        cdef dict fields = read_document(document, book.state_fields, book.id)
        state._read(fields)
        for name in book.derived:
            if (given := fields.get(name, MISSING)) is not MISSING:
                check_derived(given, name, getattr(state, name))
        return state

    def to_dict(self):
        cdef Rulebook book = self._rulebook()
        document = {"game": book.id, "version": FORMAT_VERSION}
        self._write(document)
        for name in book.derived:
            document[name] = getattr(self, name)
        cdef int viewer = self._viewer()
        seat = None if viewer == NOBODY else viewer
        document["viewer"] = None if viewer == FULL_STATE else {"player": seat}
        return document

    @classmethod
    def from_notation(cls, notation):
        """The state in a line of notation, and its moves in full."""
        return _notation.read(cls.__new__(cls), notation)

    def to_notation(self, moves=(), *, meta=None):
        """One line for this state, and for any moves that lead on from it."""
        read_meta(meta)
        log = read_list(moves, 0, self._rulebook().facts.longest_replay, "", "moves")
        return _notation.write(self, self.replay(log).moves if log else [])

    def legal_moves(self, player=None, **asked):
        return self._legal_moves(player, detailing(names_in(asked, "legal-moves")))

    def legal_moves_json(self, player=None):
        """`legal_moves` as JSON in bytes. A game may write it much faster than this."""
        moves = [move.to_dict() for move in self._legal_moves(player, False)]
        return dumps(moves, separators=(",", ":")).encode()

    def score(self, **asked):
        """The itemised score, as if the game ended now."""
        return self._score(detailing(names_in(asked, "score")))

    def validate(self, move, *, strict=False, **asked):
        """The move in full, or the first reason against it."""
        cdef int how = DESCRIBE | strictness(strict) | detailing(names_in(asked, "validate"))
        try:
            return Verdict(self._copy().make(move, None, "/move", how))
        except IllegalMove as error:
            return Verdict(None, error.code, error.detail)

    def apply(self, move, *, player=None, seed=None, roll=True, strict=False, **asked):
        """The state after an id, a Move or a move's dict, with any next dice if `roll`."""
        if names_in(asked, "apply") is not None:
            return self.step(move, player=player, seed=seed, roll=roll, strict=strict, **asked)
        cdef State after = self.full_copy("apply")
        after.advance(move, player, seed, roll, strictness(strict))
        return after

    def step(self, move, *, player=None, seed=None, roll=True, strict=False, **asked):
        """As `apply`, but gives both the next state and the move in full."""
        names = names_in(asked, "apply")
        cdef int how = DESCRIBE | strictness(strict) | detailing(names)
        cdef State after = self.full_copy("apply")
        made = after.advance(move, player, seed, roll, how)
        return Step(after, made) if names is None else answer(names, made, state=after, move=made)

    def replay(self, moves, *, strict=False, meta=None, **asked):
        """Plays a log. It never rolls: where the state has no dice, the move's are the roll."""
        names = names_in(asked, "replay")
        cdef int how = DESCRIBE | LOGGED | strictness(strict) | detailing(names)
        cdef State after = self.full_copy("replay")
        read_meta(meta)
        played, more = [], {"states": []} if "states" in (names or ()) else {}
        for move in read_list(moves, 0, self._rulebook().facts.longest_replay, "", "moves"):
            played.append(after.make(move, None, f"/moves/{len(played)}", how))
            if more:
                more["states"].append(after._copy())
        if names is None:
            return Replay(after, played)
        return answer(names, played[-1] if played else None, state=after, moves=played, **more)

    def view(self, player, **asked):
        """The state without what `player` may not know. None is an onlooker."""
        view = self.full_copy("view").seen_by(read_optional_seat(player, self._seats(), ""))
        names = names_in(asked, "view")
        return view if names is None else answer(names, None, player, state=view)

    def render(self, player=None, *, move=None):
        """An SVG picture of what `player` may see, with the `move` that led here marked."""
        return self._picture(read_optional_seat(player, self._seats(), ""), self.mark_of(move))

    cpdef _with(self, dict asked, str operation):
        """The end of an operation that gives a state and makes no move."""
        names = names_in(asked, operation)
        return self if names is None else answer(names, None, state=self)

    cdef State full_copy(self, str operation):
        if self._viewer() != FULL_STATE:
            detail = f"{operation} needs the full state, and this is a view"
            raise HiddenInformation(detail, "/state")
        return self._copy()

    cdef State seen_by(self, int seat):
        cdef State view = self._copy()
        view._hide(seat)
        return view

    cdef dict read_move(self, move, player, str at, int* move_id, int* seat):
        """Reads what every game's moves have, and gives the move's dict, if it is one."""
        cdef Rulebook book = self._rulebook()
        cdef dict words = None
        move_id[0] = UNSTATED
        if type(move) is int or not isinstance(move, (dict, Move)) and integer(move) is not None:
            move_id[0] = read_int(move, 0, book.move_ids - 1, at, None)
        elif isinstance(move, (dict, Move)):
            move = move if isinstance(move, dict) else move._words()
            words = read_object(move, book.move_fields, at, None)
            if "id" in words and not (book.id_may_be_null and words["id"] is None):
                move_id[0] = read_int(words["id"], 0, book.move_ids - 1, at, "id")
        else:
            detail = f"must be a move, such as {book.example_move}, not {quote(move)}"
            raise invalid(detail, at, None)
        seat[0] = read_mover(words, player, self._seats(), at)
        return words

    cdef make(self, move, player, str at, int how):
        cdef int move_id, seat
        cdef dict words = self.read_move(move, player, at, &move_id, &seat)
        if how & LOGGED and words:
            self._roll_as_logged(words, at)
        return self._play(move_id, seat, words, at, how)

    cdef advance(self, move, player, seed, roll, int how):
        cdef bint rolls = read_bool(roll, "", "roll")
        if seed is not None:
            read_seed(seed)
        made = self.make(move, player, "/move", how)
        if rolls:
            self._roll(seed)
        return made

    cdef mark_of(self, move):
        cdef int move_id, seat
        if move is None:
            return None
        cdef dict words = self.read_move(move, None, "/move", &move_id, &seat)
        if not self.ply:
            raise invalid("no move has led to this state: its ply is 0", "/move", None)
        return self._trace(move_id, seat, words or {}, "/move")

    cpdef _refusal(self, str reason, str at, dict blanks=None):
        words = self._rulebook().facts.reasons[reason]
        return IllegalMove(words.format_map(self.to_dict() | (blanks or {})), at, reason)

    def __eq__(self, other):
        if type(other) is not type(self):
            return NotImplemented
        return self._key() == (<State>other)._key()

    def __hash__(self):
        return hash(self._key())

    def __reduce__(self):
        # By way of the versioned format, so that a pickle opens in every later release.
        return type(self).from_dict, (self.to_dict(),)

    def __copy__(self):
        return self

    def __deepcopy__(self, memo):
        return self

    def __repr__(self):
        return f"State.from_dict({self.to_dict()!r})"

    @classmethod
    def __class_getitem__(cls, move):
        return GenericAlias(cls, move)

    cdef void attach(
        self, Rulebook book, void* data, int size, uint8_t* seats, int8_t* viewer
    ) noexcept:
        """Tells where the game's struct is. A game in plain Python overrides the next five."""
        self.book, self.bytes, self.size = book, <char*>data, size
        self.seats, self.viewer = seats, viewer
        seats[0], viewer[0] = 2, FULL_STATE  # anyone can call __new__, and nothing may divide by 0

    cpdef Rulebook _rulebook(self):
        return self.book

    cpdef int _seats(self) except -1:
        return self.seats[0]

    cpdef int _viewer(self) except -3:
        return self.viewer[0] if self.viewer else FULL_STATE

    cpdef _key(self):
        return self.bytes[:self.size]

    cpdef State _copy(self):
        cdef State copy = Py_TYPE(self).tp_new(type(self), <PyObject*>NO_ARGUMENTS, NULL)
        memcpy(copy.bytes, self.bytes, self.size)
        return copy

    cpdef _write(self, dict document):
        """Adds `rules`, and the game's own fields."""
        raise NotImplementedError

    cpdef str _spell(self):
        """The game's own fields in notation. `_spell_moves(moves)` does the same for a log."""
        raise NotImplementedError

    cpdef list _legal_moves(self, player, bint details):
        raise NotImplementedError

    cpdef _score(self, bint details):
        raise NotImplementedError

    cpdef _trace(self, int move_id, int seat, dict words, str at):
        """Checks that the move led to this state, and gives what `_picture` needs to mark it."""

    cpdef str _picture(self, int seat, mark):
        raise NotImplementedError

    cpdef _as_known(self, move):
        """The move that led to this view, without what the view hides."""
        return move

    cpdef _read(self, dict document):
        raise NotImplementedError

    cpdef _scan(self, Scanner scanner):
        """Reads what `_spell` wrote, then `scan_rules_and_viewer`. `_scan_moves` reads a log."""
        raise NotImplementedError

    cpdef _play(self, int move_id, int seat, dict words, str at, int how):
        """Makes the move or raises its `_refusal`, and gives it in full if `how` asks for that.

        `move_id` may be UNSTATED, `seat` NOBODY, and `words`, the move's dict, None.
        """
        raise NotImplementedError

    cpdef _roll(self, seed):
        """Rolls for the next turn, in a game of chance."""

    cpdef _roll_as_logged(self, dict words, str at):
        """Takes the dice from a log's move, if the state has none."""

    cpdef _hide(self, int viewer):
        """Erases what `viewer` may not know, in a game with secrets."""
