from hanakado.detective._position cimport Game

cdef score_game(const Game* game)
