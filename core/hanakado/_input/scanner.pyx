"""Reads a line of notation from left to right, and says at which character it goes wrong."""

cimport cython
from cpython.unicode cimport PyUnicode_DATA, PyUnicode_GET_LENGTH, PyUnicode_READ_CHAR
from libc.string cimport memchr

from hanakado._errors import InvalidRequest, quote


@cython.final
cdef class Scanner:
    """Holds a line of notation and the offset of the next character to read.

    An argument named `symbols` is a set of characters, and must be ASCII.
    """

    def __cinit__(self, str text not None, Py_ssize_t offset=0):
        self.field_offsets = {}
        self.restart(text, offset)

    cdef void restart(self, str text, Py_ssize_t offset) noexcept:
        self.text, self.offset = text, offset

    cpdef bint at_end(self) noexcept:
        """Tells whether the whole line has been read."""
        return not 0 <= self.offset < PyUnicode_GET_LENGTH(self.text)

    cpdef int accept(self, str symbols) except -2:
        """Reads the next character if it is one of `symbols`, and returns its index, or else -1."""
        if self.at_end():
            return -1
        cdef Py_ssize_t length = len(symbols)
        cdef Py_UCS4 symbol = PyUnicode_READ_CHAR(self.text, self.offset)
        cdef const char* characters = <const char*>PyUnicode_DATA(symbols)
        cdef const char* found = <const char*>memchr(characters, symbol, length)
        if not found or symbol > 127:
            return -1
        self.offset += 1
        return found - characters

    cpdef int expect(self, str symbols, str what) except -1:
        """Reads one of `symbols` and returns its index. `what` describes them, for the error."""
        cdef int index = self.accept(symbols)
        if index < 0:
            raise self.expected(what)
        return index

    cpdef int read_number(self, int most, str what) except -1:
        """Reads a number from 0 to `most`, which has no leading zero."""
        cdef Py_ssize_t start = self.offset
        cdef int digit, value = self.expect("0123456789", what)
        while 0 < value <= most and (digit := self.accept("0123456789")) >= 0:
            value = 10 * value + digit
        if value > most:
            self.offset = start
            raise self.expected(what)
        return value

    def read_run(self, str symbols):
        """Reads characters as long as they are among `symbols`, and returns them."""
        cdef Py_ssize_t start = self.offset
        while self.accept(symbols) >= 0:
            pass
        return self.text[start:self.offset]

    cpdef bint skip(self, str literal) except -1:
        """Reads `literal` if it comes next, and tells whether it did."""
        cdef bint found = self.text.startswith(literal, self.offset)
        if found:
            self.offset += len(literal)
        return found

    def sees(self, *literals):
        """Tells whether one of the literals comes next, without reading it."""
        return self.text.startswith(literals, self.offset)

    def start_field(self, pointer):
        """Notes that what comes next stands at `pointer` in the state's JSON form.

        An error in that field can then be reported at this character.
        """
        self.field_offsets[pointer] = self.offset

    def error_at(self, offset, detail):
        """Returns an InvalidRequest that names the character at `offset`."""
        return InvalidRequest(f"at character {offset + 1}: {detail}", "/notation")

    def expected(self, what):
        """Returns the error that says what should have come next."""
        found = "the end" if self.at_end() else quote(self.text[self.offset:self.offset + 9], 8)
        return self.error_at(self.offset, f"expected {what}, but found {found}")
