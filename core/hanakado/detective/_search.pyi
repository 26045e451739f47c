# Its functions are for Cython alone: see _search.pxd.
