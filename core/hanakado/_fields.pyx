"""Takes a JSON object apart in one pass, where a lookup for each field would be too slow."""

cimport cython

from hanakado._read cimport pointer, read_object, required

from hanakado._errors import InvalidRequest

MISSING = object()


@cython.final
@cython.auto_pickle(False)
cdef class Fields:
    def __cinit__(self, names):
        self.names, self.last_keys = tuple(names), list(names)
        self.places = {name: place for place, name in enumerate(names)}

    cdef list take(self, value, str at, key):
        """The values in the order of the names, with MISSING for those that it lacks."""
        if type(value) is not dict:
            value = read_object(value, self.places, at, key)
        cdef list values = [MISSING] * len(self.names)
        cdef Py_ssize_t place = 0
        for name, item in (<dict>value).items():
            # A parser gives the same string each time, mostly in our order, so this seldom looks.
            if place == len(values) or name is not self.last_keys[place]:
                place = self.places.get(name, -1)
                if place < 0:
                    raise InvalidRequest.unknown_field(name, self.names, pointer(at, key))
                if type(name) is str:
                    self.last_keys[place] = name
            values[place] = item
            place += 1
        return values

    cdef need(self, list values, int place, str at):
        return required({}, at, self.names[place]) if values[place] is MISSING else values[place]
