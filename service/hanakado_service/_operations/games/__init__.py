"""Each game's shapes, as `SHAPES` in a module that has the game's short name."""
