# cython: nonecheck=True
"""The storage of a game in Cython, whose whole state is one C struct."""

from libc.string cimport memcpy

from hanakado._input.read cimport NO_ROLL


cdef class StructState(State):
    """Replaces the methods of `Storage`. A game writes only `_rulebook` and `layout`.

    States are compared as bytes, so the struct must have no padding, and whatever is unused or
    hidden in it must be 0. The game's rules keep the ply.
    """

    cdef Layout layout(self) except *:
        raise NotImplementedError(f"{type(self).__name__} has no struct")

    cpdef _configure(self, int players, int viewer):
        cdef Layout layout = self.layout()
        layout.players[0], layout.viewer[0] = players, viewer
        self._set_roll(NO_ROLL)

    cpdef _read_rules(self, dict document):
        self._rulebook().options.read(document, self._seats(), self.layout().options)

    cpdef int _seats(self) except -1:
        return self.layout().players[0]

    cpdef bytes _options(self):
        return self.layout().options[:self._rulebook().options.size]

    cpdef int _viewer(self) except -3:
        return self.layout().viewer[0]

    cpdef int _ply(self) except -1:
        return self.layout().ply[0]

    cpdef _read_ply(self, dict document):
        """Does nothing, because the ply follows from the position."""

    cpdef _count_move(self):
        """Does nothing, because the game's rules have counted the move."""

    cpdef int _roll(self) except -2:
        cdef uint8_t* roll = self.layout().roll
        if roll and roll[0] < self._rulebook().roll_count:
            return roll[0]
        return NO_ROLL

    cpdef _set_roll(self, int roll):
        cdef uint8_t* stored = self.layout().roll
        if stored:
            stored[0] = self._rulebook().roll_count if roll == NO_ROLL else roll

    cpdef _copy(self):
        cdef type game = type(self)
        cdef StructState copy = game.__new__(game)
        cdef Layout layout = self.layout()
        memcpy(copy.layout().data, layout.data, layout.size)
        return copy

    cpdef _key(self):
        cdef Layout layout = self.layout()
        return layout.data[:layout.size]
