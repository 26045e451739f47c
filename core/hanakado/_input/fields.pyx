"""Reads all fields of a JSON object in one pass, where a lookup for each would be too slow."""

cimport cython

from hanakado._input.read cimport join_pointer, read_object, required

from hanakado._errors import InvalidRequest

MISSING = object()


@cython.final
cdef class FieldReader:
    """Reads objects that may have the given field names, and no others."""

    def __cinit__(self, names):
        self.names = tuple(names)
        self.indexes = {name: index for index, name in enumerate(names)}
        self.last_keys = list(names)

    cdef list read(self, value, str parent, key, Faults faults):
        """Returns the values in the order of the names, with MISSING for each that is left out.

        Each unknown field is added to `faults`.
        """
        if type(value) is not dict:
            value = read_object(value, value, parent, key)  # The loop below checks the names.
        cdef list values = [MISSING] * len(self.names)
        cdef Py_ssize_t index = 0
        for name, item in (<dict>value).items():
            # A JSON parser reuses one string object for each key, and keys mostly come in the order
            # of `names`. So a comparison with the key object that was last seen at this index saves
            # most lookups.
            if index == len(values) or name is not self.last_keys[index]:
                index = self.indexes.get(name, -1)
                if index < 0:
                    pointer = join_pointer(parent, key)
                    faults.add(InvalidRequest.unknown_field(name, self.names, pointer))
                    index = 0
                    continue
                if type(name) is str:
                    self.last_keys[index] = name
            values[index] = item
            index += 1
        return values

    cdef require(self, list values, int index, str parent):
        """Returns one of the values that `read` gave, which must not be MISSING."""
        if values[index] is MISSING:
            return required({}, parent, self.names[index])  # This always raises the usual error.
        return values[index]
