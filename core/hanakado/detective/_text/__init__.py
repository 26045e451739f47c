"""Writes Detective's sentences for players, from the templates in the TOML files."""
