# Its functions are for Cython alone: see _read.pxd.
