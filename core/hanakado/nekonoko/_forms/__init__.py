"""The game as callers write and see it."""
