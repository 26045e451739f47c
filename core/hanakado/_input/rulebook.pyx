"""A game's facts, prepared for reading a caller's input quickly."""

cimport cython

from hanakado._input.faults cimport Faults
from hanakado._input.read cimport NO_ROLL, from_numpy, read_int

from hanakado._errors import Error

cdef tuple STATE_FIELDS = ("game", "version", "rules", "viewer")
cdef tuple SHEET_FIELDS = ("game", "version", "rules")


@cython.final
cdef class Rulebook:
    """Knows which fields a game's states, sheets and moves have, and reads its options and dice.

    `state_fields` and `sheet_fields` are the game's own. By default a sheet is a state.
    `derived_fields` are those that follow from the rest of a state. Each has the range of its
    number, or None if it is a flag. A move has the fields of `move_class`, and `more_move_fields`.
    `example_move` is shown in error messages. `id_may_be_null` lets a move have `"id": null`.
    `out_of_turn_reason` is the reason with which a seat is refused when it may not move.
    """

    def __cinit__(
        self, facts, move_class, *, state_fields, derived_fields=None, sheet_fields=None,
        more_move_fields=(), example_move='{"id": 0}', id_may_be_null=False,
        out_of_turn_reason="not_your_turn"
    ):
        self.facts = facts
        self.options = OptionTable(facts)
        self.id = facts.id
        self.min_players = facts.min_players
        self.max_players = facts.max_players
        self.move_ids = facts.move_ids
        self.public_moves = facts.public_moves
        self.public_score = facts.public_score
        self.reasons = tuple(facts.reasons)
        self.out_of_turn_reason = out_of_turn_reason
        self.example_move = example_move
        self.id_may_be_null = id_may_be_null

        self.rolls = facts.rolls()
        self.roll_count = len(self.rolls)
        if facts.dice:
            self.faces = tuple(facts.dice)
            self.dice_reader = FieldReader(facts.dice._fields)
            state_fields = (*state_fields, "dice")
            if "dice" not in move_class.__dataclass_fields__:
                raise TypeError(f"the moves of {facts.id} need the field `dice`, for its logs")

        self.derived_fields = {
            **(derived_fields or {}),
            "ply": (0, facts.longest_log),
            "to_move": (0, facts.max_players - 1),
            "finished": None,
        }
        self.state_fields = frozenset([*STATE_FIELDS, *state_fields, *self.derived_fields])
        self.sheet_fields = frozenset(
            self.state_fields if sheet_fields is None else [*SHEET_FIELDS, *sheet_fields]
        )
        self.move_fields = frozenset([*move_class.__dataclass_fields__, *more_move_fields, "text"])

    cdef check_options_size(self, Py_ssize_t size):
        """Raises ImportError unless the struct `Options` has the size that the options need."""
        if size != self.options.size:
            raise ImportError(
                f"the options of {self.id} take {self.options.size} bytes, but their C struct has"
                f" {size}: run `make facts`, and build again"
            )

    cdef int read_dice(self, value, str pointer) except -1:
        """Returns the roll for an object that has what each die shows.

        A Python caller may also give a tuple or a NumPy array. A list is refused, as it is in JSON.
        """
        cdef tuple names = self.dice_reader.names, faces = self.faces
        if type(value) is not dict and not isinstance(value, list):
            shown = from_numpy(value)
            if isinstance(shown, (list, tuple)) and len(shown) == len(names):
                value = dict(zip(names, shown))
        cdef Faults faults = Faults.__new__(Faults)
        cdef list dice = self.dice_reader.read(value, pointer, None, faults)
        cdef int die, most, roll = 0
        for die in range(len(names)):
            try:
                pips, most = self.dice_reader.require(dice, die, pointer), faces[die]
                roll = roll * most + read_int(pips, 1, most, pointer, names[die]) - 1
            except Error as error:
                faults.add(error)
        faults.raise_any()
        return roll

    cpdef write_dice(self, int roll):
        """Returns a roll in its JSON form, which is None for NO_ROLL."""
        if roll == NO_ROLL:
            return None
        cdef tuple names = self.dice_reader.names
        shown = self.rolls[roll]
        return {names[die]: shown[die] for die in range(len(names))}
