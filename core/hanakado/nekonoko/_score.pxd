from hanakado.nekonoko._position cimport Game

cdef score_game(const Game* game)
