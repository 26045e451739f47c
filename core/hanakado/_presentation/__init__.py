"""Layer 4, presentation: pure functions from the rules' data to sentences and pictures."""
