from hanakado.detective._position cimport Game, Position

cdef str read_digits(value, str at, key)
cdef int code_of(str digits) except -2
cdef int read_code(value, str at, key) except -1
cdef read_stack(value, Game* game, int seat, str at)
cdef read_game(value, Game* game)
cdef dict write_game(const Game* game)
cdef list seats_to_move(const Position* position)
