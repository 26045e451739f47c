"""The last layer: puts an answer together from what a caller has asked for.

It uses only the public calls of a state.
"""
