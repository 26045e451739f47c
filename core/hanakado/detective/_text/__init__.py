"""Detective's sentences for players. The TOML files have the words, and the modules choose them."""
