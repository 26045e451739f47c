# Its functions are for Cython alone: see _options.pxd.
