from libc.stdint cimport int8_t, uint8_t

from hanakado._state cimport State

# Where the parts that the engine keeps lie in a game's struct. `roll` is NULL without dice. While
# the dice are not rolled, it holds the number of rolls.
cdef struct Layout:
    char* data
    Py_ssize_t size
    char* options
    uint8_t* players
    uint8_t* ply
    uint8_t* roll
    int8_t* viewer


cdef class StructState(State):
    cdef Layout layout(self) except *
