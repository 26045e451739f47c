"""A module for each game, under its short name, which defines `SHAPES`."""
