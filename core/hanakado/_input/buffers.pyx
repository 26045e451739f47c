"""Checks a caller's buffers, such as NumPy arrays, before C code reads or writes them."""

cimport cython
from cpython.buffer cimport (
    PyBUF_C_CONTIGUOUS, PyBUF_FORMAT, PyBUF_WRITABLE, PyBuffer_Release, PyObject_GetBuffer
)
from libc.stdint cimport uintptr_t
from libc.string cimport strchr

from hanakado._input.read cimport invalid

import sys

FLOAT32 = ItemType(b"float32", b"f", 4)
INT64 = ItemType(b"int64", b"qlnQLN", 8)
FLAG = ItemType(b"bool, uint8 or int8", b"?Bbc", 1)

# A buffer's format may start with one of these, which all mean this machine's byte order.
cdef bytes NATIVE_BYTE_ORDERS = b"@=<" if sys.byteorder == "little" else b"@=>!"


cdef bint is_format_of(const char* item_format, const ItemType* item_type) noexcept:
    """Tells whether the format is one accepted code, in this machine's byte order."""
    if item_format[0] and strchr(NATIVE_BYTE_ORDERS, item_format[0]):
        item_format += 1
    if item_format[0] == 0 or item_format[1] != 0:
        return False
    return strchr(item_type.format_codes, item_format[0]) != NULL


@cython.final
cdef class Buffer:
    """Holds a caller's buffer, so that it cannot be resized or freed while it is in use.

    A typed memoryview would check the item type too, but it has a fixed number of dimensions, and
    callers may pass any shape.
    """

    def __dealloc__(self):
        PyBuffer_Release(&self.view)


cdef Buffer open_buffer(
    array, str argument, const ItemType* item_type, Py_ssize_t count, bint writable
):
    """Returns the buffer of `array`, after checking that C code can use it as `count` items."""
    cdef Buffer buffer = Buffer.__new__(Buffer)
    cdef Py_buffer* view = &buffer.view
    cdef int flags = PyBUF_C_CONTIGUOUS | PyBUF_FORMAT
    if writable:
        flags |= PyBUF_WRITABLE
    buffer.argument = argument
    try:
        PyObject_GetBuffer(array, view, flags)
    except (TypeError, ValueError) as error:
        kind = "writable, C-contiguous" if writable else "C-contiguous"
        detail = f"must be a {kind} buffer of {item_type.name.decode()}: {error}"
        raise invalid(detail, "", argument) from None

    cdef const char* item_format = view.format
    if item_format == NULL:  # In the buffer protocol, no format means unsigned bytes.
        item_format = b"B"
    if view.itemsize != item_type.size or not is_format_of(item_format, item_type):
        given = item_format.decode("utf-8", "replace")
        detail = f"must have items of type {item_type.name.decode()}, not of format {given!r}"
        raise invalid(detail, "", argument)
    if view.len != count * item_type.size:
        raise invalid(f"must have {count} items, not {view.len // item_type.size}", "", argument)
    if <uintptr_t>view.buf % item_type.size != 0:
        detail = f"must be aligned: its address must be a multiple of {item_type.size}"
        raise invalid(detail, "", argument)
    return buffer


cdef Buffer open_input(array, str argument, const ItemType* item_type, Py_ssize_t count):
    return open_buffer(array, argument, item_type, count, False)


cdef Buffer open_output(array, str argument, const ItemType* item_type, Py_ssize_t count):
    return open_buffer(array, argument, item_type, count, True)


cdef check_no_overlap(Buffer first, Buffer second):
    """Refuses two outputs that share memory, because one would overwrite the other."""
    cdef uintptr_t first_start = <uintptr_t>first.view.buf
    cdef uintptr_t second_start = <uintptr_t>second.view.buf
    cdef uintptr_t first_end = first_start + first.view.len
    cdef uintptr_t second_end = second_start + second.view.len
    if first_start < second_end and second_start < first_end:
        raise invalid(f'must not share memory with "{first.argument}"', "", second.argument)
