from hanakado.nekonoko._position cimport Game

cdef run_playouts(const Game* game, games, seed, threads)
