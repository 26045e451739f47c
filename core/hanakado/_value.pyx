"""What both games' states have in common as Python objects."""

cimport cython


@cython.auto_pickle(False)
cdef class Value:
    """Immutable, and equal to another of its type with the same bytes."""

    def __init__(self, *args, **kwargs):
        raise TypeError("a state comes from new() or State.from_dict()")

    cdef bytes key(self):
        raise NotImplementedError

    def __eq__(self, other):
        if type(other) is not type(self):
            return NotImplemented
        return self.key() == (<Value>other).key()

    def __hash__(self):
        return hash(self.key())

    def __reduce__(self):
        # By way of the versioned format, so that a pickle opens in every later release.
        return type(self).from_dict, (self.to_dict(),)

    def __copy__(self):
        return self

    def __deepcopy__(self, memo):
        return self

    def __repr__(self):
        return f"State.from_dict({self.to_dict()!r})"
