"""These fast counts let `json.py` notice a repeated name, or nesting that is too deep.

A "member" is JSON's word for one name with its value in an object.
"""

from cpython.dict cimport PyDict_CheckExact, PyDict_Next
from cpython.list cimport PyList_CheckExact, PyList_GET_ITEM, PyList_GET_SIZE
from cpython.object cimport PyObject

cdef enum:
    TOO_DEEP = -1


def count_members(document, int max_depth):
    """Returns the number of members in all the objects of a parsed JSON document.

    It returns -1 if objects and lists are nested more than `max_depth` levels deep.
    """
    return count_in_value(<PyObject*>document, max_depth)


def count_colons(bytes text not None):
    """Returns `text.count(b":")`, but faster, because the C compiler vectorises this loop."""
    cdef const char* characters = text
    cdef Py_ssize_t index
    cdef unsigned int colons = 0
    for index in range(len(text)):
        colons += characters[index] == b":"
    return colons


cdef inline Py_ssize_t count_in_value(PyObject* value, int levels_left) noexcept:
    """Counts the members in any value. It is inline, so a number or a string costs no call."""
    if not (PyDict_CheckExact(<object>value) or PyList_CheckExact(<object>value)):
        return 0
    if levels_left == 0:
        return TOO_DEEP
    return count_in_container(value, levels_left - 1)


cdef Py_ssize_t count_in_container(PyObject* container, int levels_left) noexcept:
    """Counts the members in a list or a dict, and in everything that it contains."""
    cdef Py_ssize_t members_in_item
    cdef Py_ssize_t members = 0
    cdef Py_ssize_t index = 0
    cdef PyObject* item
    if PyList_CheckExact(<object>container):
        for index in range(PyList_GET_SIZE(<object>container)):
            item = PyList_GET_ITEM(<object>container, index)
            members_in_item = count_in_value(item, levels_left)
            if members_in_item < 0:
                return TOO_DEEP
            members += members_in_item
        return members
    while PyDict_Next(<object>container, &index, NULL, &item):
        members_in_item = count_in_value(item, levels_left)
        if members_in_item < 0:
            return TOO_DEEP
        members += 1 + members_in_item
    return members
