"""A game's facts, prepared for reading requests quickly, and the reader of its rule options."""

cimport cython
from libc.stdint cimport uint8_t, uint32_t
from libc.string cimport memcpy

from hanakado._fields cimport MISSING
from hanakado._read cimport read_bool, read_choice, read_int, read_list

cdef enum Kind:
    POINTS, TABLE, CHOICE, FLAG

cdef dict KINDS = {"points": POINTS, "table": TABLE, "choice": CHOICE, "flag": FLAG}
cdef tuple STATE_FIELDS = ("game", "version", "rules", "viewer")
cdef tuple SHEET_FIELDS = ("game", "version", "rules", "include", "names", "language", "meta")


@cython.final
@cython.internal
cdef class OptionCodec:
    """Reads and writes one option at its offset in the C struct `Options`."""

    cdef object option
    cdef str name, pointer
    cdef tuple choices
    cdef Kind kind
    cdef int offset, item_size, most
    cdef bint largest_first, added_later
    cdef dict table_lengths  # This maps a number of players to the length of the table.

    def __init__(self, name, option, offset, player_counts):
        self.option = option
        self.name = name
        self.pointer = f"/rules/{name}"
        self.choices = tuple(option.choices)
        self.kind = KINDS[option.kind]
        self.offset = offset
        self.item_size = option._item_size
        self.most = option.most
        self.largest_first = option.largest_first
        self.added_later = option.added_later
        if self.kind == TABLE:
            self.table_lengths = {count: len(option.default_for(count)) for count in player_counts}

    cdef inline void store(self, uint8_t* options, int index, uint32_t number) noexcept:
        if self.item_size == 1:
            options[self.offset + index] = number
        else:
            memcpy(options + self.offset + index * sizeof(number), &number, sizeof(number))

    cdef inline uint32_t load(self, const uint8_t* options, int index) noexcept:
        cdef uint32_t number
        if self.item_size == 1:
            return options[self.offset + index]
        memcpy(&number, options + self.offset + index * sizeof(number), sizeof(number))
        return number

    cdef read(self, value, int players, uint8_t* options):
        if self.kind == POINTS:
            self.store(options, 0, read_int(value, 0, self.most, self.pointer, None))
        elif self.kind == CHOICE:
            self.store(options, 0, read_choice(value, self.choices, self.pointer, None))
        elif self.kind == FLAG:
            self.store(options, 0, read_bool(value, self.pointer, None))
        else:
            self.read_table(value, players, options)

    cdef read_table(self, value, int players, uint8_t* options):
        cdef int i, length = self.table_lengths[players]
        cdef tuple table = read_list(value, length, length, self.pointer, None)
        for i in range(length):
            self.store(options, i + 1, read_int(table[i], 0, self.most, self.pointer, i))
        if self.largest_first:
            for i, points in enumerate(sorted(self.write(players, options), reverse=True)):
                self.store(options, i + 1, points)

    cdef write(self, int players, const uint8_t* options):
        cdef int i
        if self.kind == TABLE:
            return [self.load(options, i + 1) for i in range(<int>self.table_lengths[players])]
        if self.kind == CHOICE:
            return self.choices[self.load(options, 0)]
        if self.kind == FLAG:
            return self.load(options, 0) != 0
        return self.load(options, 0)


@cython.final
cdef class Rulebook:
    """Knows which fields a game's states, sheets and moves have, and reads its options.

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
        self.id = facts.id
        self.min_players = facts.min_players
        self.max_players = facts.max_players
        self.move_ids = facts.move_ids
        self.has_dice = facts.chance
        self.reasons = tuple(facts.reasons)
        self.out_of_turn_reason = out_of_turn_reason
        self.example_move = example_move
        self.id_may_be_null = id_may_be_null

        self.derived_fields = {
            **(derived_fields or {}),
            "ply": (0, facts.longest_log),
            "to_move": (0, facts.max_players - 1),
            "finished": None,
        }
        self.state_fields = frozenset([*STATE_FIELDS, *state_fields, *self.derived_fields])
        self.sheet_fields = frozenset(
            [*SHEET_FIELDS, *(self.state_fields if sheet_fields is None else sheet_fields)]
        )
        self.move_fields = frozenset([*move_class.__dataclass_fields__, *more_move_fields, "text"])

        cdef OptionCodec codec
        player_counts = range(facts.min_players, facts.max_players + 1)
        self.option_reader = FieldReader(facts.options)
        self.codecs = []
        size = 0
        for name, option in facts.options.items():
            self.codecs.append(OptionCodec(name, option, size, player_counts))
            size += option._item_size * option._item_count
        self.defaults = {}
        for players in player_counts:
            options = bytearray(max(size, 1))  # C has no empty struct, so it has one unused byte.
            for codec in self.codecs:
                codec.read(codec.option.default_for(players), players, options)
            self.defaults[players] = bytes(options)

    def read_rules(self, dict document not None, int players):
        """Returns the `rules` of a state or a sheet, checked and with the defaults filled in."""
        options = bytearray(self.defaults[players])
        self.read_options(document, players, <char*>options)
        return self.write_options(<char*>options, players)

    cdef check_options_size(self, Py_ssize_t size):
        """Raises ImportError unless the struct `Options` has the size that the options need."""
        expected = len(self.defaults[self.min_players])
        if size != expected:
            raise ImportError(
                f"the options of {self.id} take {expected} bytes, but their C struct has {size}:"
                " run `make facts`, and build again"
            )

    cdef read_options(self, dict document, int players, void* options):
        """Fills the struct `options` with the defaults, and then with the document's `rules`."""
        cdef bytes defaults = self.defaults[players]
        cdef OptionCodec codec
        cdef Py_ssize_t index
        memcpy(options, <char*>defaults, len(defaults))
        if "rules" in document:
            values = self.option_reader.read(document["rules"], "", "rules")
            for index, codec in enumerate(self.codecs):
                if values[index] is not MISSING:
                    codec.read(values[index], players, <uint8_t*>options)

    cdef dict write_options(self, const void* options, int players):
        """Returns the struct `options` as the dict `rules` of the JSON form."""
        cdef OptionCodec codec
        rules = {}
        for codec in self.codecs:
            value = codec.write(players, <const uint8_t*>options)
            if not (codec.added_later and value == codec.option.default_for(players)):
                rules[codec.name] = value
        return rules

    cpdef list at_default(self, list names, dict rules, int players):
        """Returns those of the named options that have their default value in `rules`."""
        defaults = self.write_options(<char*>self.defaults[players], players)
        return [name for name in names if rules.get(name) == defaults.get(name)]
