"""Layer 2, the rules: what all games share, and the hooks with which a game adds its own.

A state and a move go in, and states, scores and views come out, all as data. This layer knows
nothing of names, of languages, or of what an answer should include.
"""
