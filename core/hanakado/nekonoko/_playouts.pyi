# Its functions are for Cython alone: see _playouts.pxd.
