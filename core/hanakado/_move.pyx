"""The base class of the moves that callers get."""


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

    def _find_details(self):
        """Returns the facts about a new move as JSON data, or None if the game has none.

        The rules may leave in `_outcome` what this and the move's sentence need besides the fields.
        """

    def _add(self, details, text):
        """Sets what a caller has asked for. Use it only on a new move."""
        self.details, self.text = details, text

    def __reduce__(self):
        values = tuple([getattr(self, name) for name in self.__dataclass_fields__])
        return type(self), values, (self.details, self.text)

    def __setstate__(self, state):
        # Release 1 pickled the details alone, if a move had no text.
        self.details, self.text = state if isinstance(state, tuple) else (state, None)
