cdef build_full_move(int round_number, int seat, int guess)
