"""Holds the rules as C functions, which use no Python objects and allocate no memory."""
