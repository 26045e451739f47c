# Its functions are for Cython alone: see _codec.pxd.
