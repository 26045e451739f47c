"""A game's facts, made ready for reading requests quickly."""

cimport cython
from libc.stdint cimport uint8_t
from libc.string cimport memcpy

from hanakado._fields cimport MISSING
from hanakado._read cimport read_bool, read_choice, read_int, read_list

cdef enum Kind:
    POINTS, TABLE, CHOICE, FLAG


@cython.final
@cython.internal
@cython.auto_pickle(False)
cdef class Slot:
    """An option's place in the struct `Options`."""

    cdef object option
    cdef str name, pointer
    cdef tuple choices
    cdef Kind kind
    cdef int offset, most
    cdef bint largest_first, added_later
    cdef dict lengths  # of a table, by the number of players

    def __init__(self, name, option, offset, player_counts):
        self.option, self.name, self.pointer, self.offset = option, name, f"/rules/{name}", offset
        self.kind = <Kind>("points", "table", "choice", "flag").index(option.kind)
        self.choices, self.most = option.choices, option.most
        self.largest_first, self.added_later = option.largest_first, option.added_later
        if self.kind == TABLE:
            self.lengths = {players: len(option.default_for(players)) for players in player_counts}

    cdef read(self, value, int players, uint8_t* options):
        cdef uint8_t* place = options + self.offset
        cdef int i, length
        cdef tuple table
        if self.kind == POINTS:
            place[0] = read_int(value, 0, self.most, self.pointer, None)
        elif self.kind == CHOICE:
            place[0] = read_choice(value, self.choices, self.pointer, None)
        elif self.kind == FLAG:
            place[0] = read_bool(value, self.pointer, None)
        else:
            length = self.lengths[players]
            table = read_list(value, length, length, self.pointer, None)
            for i in range(length):
                place[i + 1] = read_int(table[i], 0, self.most, self.pointer, i)
            if self.largest_first:
                for i, points in enumerate(sorted(place[1:length + 1], reverse=True)):
                    place[i + 1] = points

    cdef write(self, int players, const uint8_t* options):
        cdef const uint8_t* place = options + self.offset
        if self.kind == TABLE:
            return [place[i + 1] for i in range(<int>self.lengths[players])]
        if self.kind == CHOICE:
            return self.choices[place[0]]
        return place[0] != 0 if self.kind == FLAG else <object>place[0]


@cython.final
@cython.auto_pickle(False)
cdef class Rulebook:
    """The fields are the game's own, with spaces between. `derived` ones follow from the rest."""

    def __init__(
        self, facts, *, state_fields, derived="", move_fields, example_move='{"id": 0}',
        id_may_be_null=False
    ):
        self.facts, self.id, self.move_ids = facts, facts.id, facts.move_ids
        self.reasons = tuple(facts.reasons)
        self.derived = (*derived.split(), "ply", "to_move", "finished")
        self.state_fields = frozenset(
            ["game", "version", "rules", "viewer", *state_fields.split(), *self.derived]
        )
        self.move_fields = frozenset(["id", "player", *move_fields.split()])
        self.example_move, self.id_may_be_null = example_move, id_may_be_null

        cdef Slot slot
        player_counts = range(facts.min_players, facts.max_players + 1)
        self.slots, self.defaults, size = [], {}, 0
        self.option_fields = Fields(facts.options)
        for name, option in facts.options.items():
            self.slots.append(Slot(name, option, size, player_counts))
            size += option._bytes
        for players in player_counts:
            options = bytearray(size)
            for slot in self.slots:
                slot.read(slot.option.default_for(players), players, options)
            self.defaults[players] = bytes(options)

    def complete(self, dict document, int players):
        """A document's `rules`, checked and with the defaults, for a game in plain Python."""
        options = bytearray(self.defaults[players])
        self.read_options(document, players, <char*>options)
        return self.write_options(<char*>options, players)

    cdef read_options(self, dict document, int players, void* options):
        cdef bytes defaults = self.defaults[players]
        cdef Slot slot
        cdef Py_ssize_t place
        memcpy(options, <char*>defaults, len(defaults))
        if "rules" in document:
            values = self.option_fields.take(document["rules"], "", "rules")
            for place, slot in enumerate(self.slots):
                if values[place] is not MISSING:
                    slot.read(values[place], players, <uint8_t*>options)

    cdef dict write_options(self, const void* options, int players):
        cdef Slot slot
        rules = {}
        for slot in self.slots:
            value = slot.write(players, <const uint8_t*>options)
            if not (slot.added_later and value == slot.option.default_for(players)):
                rules[slot.name] = value
        return rules

    cpdef list assumed(self, list names, dict rules, int players):
        """Those of the options that still have their default."""
        defaults = self.write_options(<char*>self.defaults[players], players)
        return [name for name in names if rules.get(name) == defaults.get(name)]
