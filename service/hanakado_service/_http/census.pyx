"""Quick counts, in a JSON text and in what the parser has made of it."""

from cpython.dict cimport PyDict_CheckExact, PyDict_Next
from cpython.list cimport PyList_CheckExact, PyList_GET_ITEM, PyList_GET_SIZE
from cpython.object cimport PyObject


cdef inline Py_ssize_t members_in(PyObject* value, int levels) noexcept:
    if PyDict_CheckExact(<object>value) or PyList_CheckExact(<object>value):
        return members_of(value, levels - 1) if levels else -1
    return 0


cdef Py_ssize_t members_of(PyObject* container, int levels) noexcept:
    cdef Py_ssize_t found, place = 0, members = 0
    cdef PyObject* item
    if PyList_CheckExact(<object>container):
        for place in range(PyList_GET_SIZE(<object>container)):
            if (found := members_in(PyList_GET_ITEM(<object>container, place), levels)) < 0:
                return -1
            members += found
        return members
    while PyDict_Next(<object>container, &place, NULL, &item):
        if (found := members_in(item, levels)) < 0:
            return -1
        members += 1 + found
    return members


def count_members(document, int deepest):
    """Those of all its objects, or -1 if it is nested deeper than `deepest`."""
    return members_in(<PyObject*>document, deepest)


def count_colons(bytes text not None):
    """As `text.count(b":")`, in a loop that the compiler vectorises."""
    cdef const char* symbols = text
    cdef Py_ssize_t place
    cdef unsigned int colons = 0
    for place in range(len(text)):
        colons += symbols[place] == b":"
    return colons
