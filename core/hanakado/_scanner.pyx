"""Reads a line of notation from left to right, and says where it goes wrong."""

cimport cython
from cpython.unicode cimport PyUnicode_DATA, PyUnicode_GET_LENGTH, PyUnicode_READ_CHAR
from libc.string cimport memchr

from hanakado._errors import InvalidRequest, quote


@cython.final
@cython.auto_pickle(False)
cdef class Scanner:
    def __cinit__(self, str text not None, Py_ssize_t place=0):
        self.places = {}
        self.start(text, place)

    cdef void start(self, str text, Py_ssize_t place) noexcept:
        self.text, self.place = text, place

    cpdef bint at_end(self) noexcept:
        return not 0 <= self.place < PyUnicode_GET_LENGTH(self.text)

    cpdef int take(self, str symbols) noexcept:
        """Passes the next character and gives its index in `symbols`, or else gives -1."""
        if self.at_end():
            return -1
        cdef Py_UCS4 symbol = PyUnicode_READ_CHAR(self.text, self.place)
        cdef const char* ascii_only = <const char*>PyUnicode_DATA(symbols)
        cdef const char* found = <const char*>memchr(ascii_only, symbol, len(symbols))
        if not found or symbol > 127:
            return -1
        self.place += 1
        return found - ascii_only

    cpdef int pick(self, str symbols, str what) except -1:
        cdef int index = self.take(symbols)
        if index < 0:
            raise self.expected(what)
        return index

    cpdef int number(self, int most, str what) except -1:
        cdef Py_ssize_t first = self.place
        cdef int digit, value = self.pick("0123456789", what)
        while 0 < value <= most and (digit := self.take("0123456789")) >= 0:
            value = 10 * value + digit
        if value > most:
            self.place = first
            raise self.expected(what)
        return value

    cpdef str word(self):
        cdef Py_ssize_t first = self.place
        while self.take("abcdefghijklmnopqrstuvwxyz_") >= 0:
            pass
        return self.text[first:self.place]

    cpdef bint skip(self, str literal):
        cdef bint found = self.text.startswith(literal, self.place)
        self.place += found * len(literal)
        return found

    def sees(self, *literals):
        return self.text.startswith(literals, self.place)

    def mark(self, pointer):
        """Notes that what comes next stands at `pointer` in the state's JSON form."""
        self.places[pointer] = self.place

    cpdef fault(self, str detail):
        return InvalidRequest(f"at character {self.place + 1}: {detail}", "/notation")

    def expected(self, what):
        found = "the end" if self.at_end() else quote(self.text[self.place:self.place + 9], 8)
        return self.fault(f"expected {what}, but found {found}")
