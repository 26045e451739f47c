"""What the states and moves of all games have in common."""

cimport cython
from cpython.object cimport Py_TYPE, PyObject
from libc.string cimport memcpy

from hanakado._read cimport (
    FULL_STATE, NOBODY, UNSTATED, check_derived, integer, invalid, read_bool, read_document,
    read_int, read_list, read_mover, read_object, read_optional_seat, read_seed
)

from types import GenericAlias

from hanakado._answers import Replay, Step, Verdict
from hanakado._errors import HiddenInformation, IllegalMove, quote
from hanakado._facts import FORMAT_VERSION

cdef tuple NO_ARGUMENTS = ()


@cython.auto_pickle(False)
cdef class Move:
    """A legal move in full: a frozen dataclass, whose fields are those of its JSON form."""

    def _words(self):
        return {name: getattr(self, name) for name in self.__dataclass_fields__}

    def __reduce__(self):
        return type(self), tuple(self._words().values())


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
            if name in fields:
                check_derived(fields[name], name, getattr(state, name))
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

    def validate(self, move):
        """The move in full, or the first reason against it."""
        try:
            return Verdict(self._copy().make(move, None, "/move", True))
        except IllegalMove as error:
            return Verdict(None, error.code, error.detail)

    def apply(self, move, *, player=None, seed=None, roll=True):
        """The state after an id, a Move or a move's dict, with any next dice if `roll`."""
        cdef State after = self.full_copy("apply")
        after.advance(move, player, seed, roll, False)
        return after

    def step(self, move, *, player=None, seed=None, roll=True):
        """As `apply`, but gives both the next state and the move in full."""
        cdef State after = self.full_copy("apply")
        return Step(after, after.advance(move, player, seed, roll, True))

    def replay(self, moves):
        """Plays a log. It never rolls: where the state has no dice, the move's are the roll."""
        cdef State after = self.full_copy("replay")
        played = []
        for move in read_list(moves, 0, self._rulebook().facts.longest_replay, "", "moves"):
            played.append(after.make(move, None, f"/moves/{len(played)}", True, True))
        return Replay(after, played)

    def view(self, player):
        """The state without what `player` may not know. None is an onlooker."""
        return self.full_copy("view").seen_by(read_optional_seat(player, self._seats(), ""))

    def render(self, player=None):
        """An SVG picture of what `player` may see. None is an onlooker."""
        return self._picture(read_optional_seat(player, self._seats(), ""))

    cdef State full_copy(self, str operation):
        if self._viewer() != FULL_STATE:
            detail = f"{operation} needs the full state, and this is a view"
            raise HiddenInformation(detail, "/state")
        return self._copy()

    cdef State seen_by(self, int seat):
        cdef State view = self._copy()
        view._hide(seat)
        return view

    cdef make(self, move, player, str at, bint describe, bint logged=False):
        """Reads what every game's moves have, and leaves the rest to `_play`."""
        cdef Rulebook book = self._rulebook()
        cdef dict words = None
        cdef int move_id = UNSTATED
        if type(move) is int or not isinstance(move, (dict, Move)) and integer(move) is not None:
            move_id = read_int(move, 0, book.move_ids - 1, at, None)
        elif isinstance(move, (dict, Move)):
            move = move if isinstance(move, dict) else move._words()
            words = read_object(move, book.move_fields, at, None)
            if "id" in words:
                move_id = read_int(words["id"], 0, book.move_ids - 1, at, "id")
        else:
            detail = f"must be a move, such as {book.example_move}, not {quote(move)}"
            raise invalid(detail, at, None)
        cdef int seat = read_mover(words, player, self._seats(), at)
        if logged and words:
            self._roll_as_logged(words, at)
        return self._play(move_id, seat, words, at, describe)

    cdef advance(self, move, player, seed, roll, bint describe):
        cdef bint rolls = read_bool(roll, "", "roll")
        if seed is not None:
            read_seed(seed)
        made = self.make(move, player, "/move", describe)
        if rolls:
            self._roll(seed)
        return made

    cpdef _refusal(self, str reason, str at, player=None):
        detail = self._rulebook().facts.reasons[reason].format(**self.to_dict(), player=player)
        return IllegalMove(detail, at, reason)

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

    cpdef str _picture(self, int seat):
        raise NotImplementedError

    cpdef _read(self, dict document):
        raise NotImplementedError

    cpdef _play(self, int move_id, int seat, dict words, str at, bint describe):
        """Makes the move or raises its `_refusal`, and gives it in full if `describe`.

        `move_id` may be UNSTATED, `seat` NOBODY, and `words`, the move's dict, None.
        """
        raise NotImplementedError

    cpdef _roll(self, seed):
        """Rolls for the next turn, in a game of chance."""

    cpdef _roll_as_logged(self, dict words, str at):
        """Takes the dice from a log's move, if the state has none."""

    cpdef _hide(self, int viewer):
        """Erases what `viewer` may not know, in a game with secrets."""
