# Its functions are for Cython alone: see _rules.pxd.
