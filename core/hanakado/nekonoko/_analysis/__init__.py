"""Advice on what to play."""
