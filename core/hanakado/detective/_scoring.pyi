# Its functions are for Cython alone: see _scoring.pxd.
