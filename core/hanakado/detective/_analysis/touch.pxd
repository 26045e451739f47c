from libc.stdint cimport uint64_t

from hanakado.detective._rules.position cimport Position

cdef feel_card(const Position* position, int seat, list seeds, int touches)
cdef dict likeliest_codes(readings, sigma, uint64_t seed)
cdef list read_readings(readings)
