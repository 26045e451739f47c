"""Collects the faults of a state or a sheet, so that one error can report them all."""

cimport cython

from hanakado._errors import MAX_ERRORS, Error


@cython.final
@cython.freelist(8)
cdef class Faults:
    """Keeps the errors in a caller's input, while the rest of that input is read.

    `with faults:` catches the error of one part and adds it. `raise_any` comes after the last part.
    The readers of states use `try` and `add` instead, because `with` would double their time.
    """

    def __enter__(self):
        return self

    def __exit__(self, kind, error, traceback):
        if kind is None or not isinstance(error, Error):
            return False
        self.add(error)
        return True

    cpdef add(self, error):
        """Adds all of an error's `errors`, and raises if there are as many as can be reported."""
        self.found = (self.found or []) + error.errors
        error._later_errors = ()
        if len(self.found) >= MAX_ERRORS:
            self.raise_any()

    cpdef raise_any(self):
        """Raises the first error, with the others in its `errors`, unless there is none."""
        if self.found is not None:
            first, *others = self.found[:MAX_ERRORS]
            first._later_errors = others
            self.found = None  # The error's traceback leads back here, and that would be a cycle.
            raise first from None
