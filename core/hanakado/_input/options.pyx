"""Reads a game's rule options into the C struct `Options`, and writes them from it."""

cimport cython
from libc.stdint cimport uint8_t, uint32_t
from libc.string cimport memcmp, memcpy

from hanakado._input.faults cimport Faults
from hanakado._input.fields cimport MISSING
from hanakado._input.read cimport read_bool, read_choice, read_int, read_list

from hanakado._errors import Error

cdef enum Kind:
    POINTS, TABLE, CHOICE, FLAG

cdef dict KINDS = {"points": POINTS, "table": TABLE, "choice": CHOICE, "flag": FLAG}


@cython.final
@cython.internal
cdef class OptionCodec:
    """Reads and writes one option at its offset in the C struct `Options`."""

    cdef object option
    cdef str name, pointer
    cdef tuple choices
    cdef Kind kind
    cdef int offset, size, item_size, most
    cdef bint largest_first
    cdef dict table_lengths  # This maps a number of players to the length of the table.
    cdef dict alternatives  # This maps a number of players to the bytes of each other value.

    def __init__(self, name, option, offset, player_counts):
        self.option = option
        self.name = name
        self.pointer = f"/rules/{name}"
        self.choices = tuple(option.choices)
        self.kind = KINDS[option.kind]
        self.offset = offset
        self.item_size = option._item_size
        self.size = option._item_size * option._item_count
        self.most = option.most
        self.largest_first = option.largest_first
        if self.kind == TABLE:
            self.table_lengths = {count: len(option.default_for(count)) for count in player_counts}
        self.alternatives = {
            count: [self.as_bytes(value, count) for value in option.alternatives_for(count)]
            for count in player_counts
        }

    cdef bytes as_bytes(self, value, int players):
        options = bytearray(self.offset + self.size)
        self.read(value, players, options)
        return bytes(options[self.offset:])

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
cdef class OptionTable:
    """Converts all of a game's options between their JSON form and the bytes of their struct."""

    def __cinit__(self, facts):
        cdef OptionCodec codec
        player_counts = range(facts.min_players, facts.max_players + 1)
        self.reader = FieldReader(facts.options)
        self.codecs = {}
        for name, option in facts.options.items():
            codec = self.codecs[name] = OptionCodec(name, option, self.size, player_counts)
            self.size += codec.size
        self.size = max(self.size, 1)  # C has no empty struct, so it has one unused byte.
        self.codecs_in_order = tuple(self.codecs.values())
        self.defaults = {}
        for players in player_counts:
            options = bytearray(self.size)
            for codec in self.codecs_in_order:
                codec.read(codec.option.default_for(players), players, options)
            self.defaults[players] = bytes(options)

    cdef read(self, dict document, int players, void* options):
        """Fills the struct `options` with the defaults, and then with the document's `rules`."""
        cdef bytes defaults = self.defaults[players]
        cdef OptionCodec codec
        cdef Py_ssize_t index
        memcpy(options, <char*>defaults, self.size)
        if "rules" not in document:
            return
        cdef Faults faults = Faults.__new__(Faults)
        values = self.reader.read(document["rules"], "", "rules", faults)
        for index, codec in enumerate(self.codecs_in_order):
            try:
                if values[index] is not MISSING:
                    codec.read(values[index], players, <uint8_t*>options)
            except Error as error:
                faults.add(error)
        faults.raise_any()

    cpdef bytes pack(self, dict document, int players):
        """Returns the bytes of the struct for the document's `rules`."""
        options = bytearray(self.size)
        self.read(document, players, <char*>options)
        return bytes(options)

    cpdef dict unpack(self, bytes options, int players):
        """Returns the bytes of the struct as the dict `rules` of the JSON form."""
        if len(options) != self.size:
            raise ValueError(f"these options take {self.size} bytes, not {len(options)}")
        cdef OptionCodec codec
        return {
            codec.name: codec.write(players, options)
            for codec in self.codecs_in_order
        }

    cdef bint is_default(self, str name, bytes options, int players) except -1:
        cdef OptionCodec codec = self.codecs[name]
        cdef bytes defaults = self.defaults[players]
        cdef int offset = codec.offset
        return memcmp(<char*>options + offset, <char*>defaults + offset, codec.size) == 0

    cdef list alternatives(self, str name, bytes options, int players):
        """Returns a copy of `options` for each alternative value of one option."""
        cdef OptionCodec codec = self.codecs[name]
        cdef bytes before = options[:codec.offset], after = options[codec.offset + codec.size:]
        return [before + <bytes>value + after for value in <list>codec.alternatives[players]]
