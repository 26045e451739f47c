from hanakado.nekonoko._rules.position cimport StateData

cdef run_playouts(const StateData* data, games, seed, threads)
