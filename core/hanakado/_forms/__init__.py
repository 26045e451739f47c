"""Layer 3, the stored forms: reads states, notation and sheets with the help of a game's hooks."""
