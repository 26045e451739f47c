# Its functions are for Cython alone: see _audit.pxd.
