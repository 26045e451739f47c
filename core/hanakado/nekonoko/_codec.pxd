from hanakado.nekonoko._position cimport Game, Position

cdef enum:
    MAX_AMOUNT = 255  # of anything that a player has; the audit says what is too many

cdef read_board(value, Position* position)
cdef read_holdings(dict player, Position* position, int seat, str at)
cdef int read_dice(value, str at) except -1
cdef write_dice(int roll)
cdef read_game(value, Game* game)
cdef dict write_game(const Game* game)
cdef list seats_to_move(const Position* position)
