"""Both games in slow, plain Python: the oracle that the engine is tested against.

These modules were written from the rules and the public contract, without sight of the engine, so
that a misreading in either shows up as a disagreement. Keep them apart: share no code with it.

States, moves and scores are the contract's JSON documents as dicts, with every field present.
Input is trusted and never changed. Results share their unchanged parts with it, so treat both as
read-only.
"""
