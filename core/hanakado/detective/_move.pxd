cdef write_move(int round_number, int seat, int guess)
