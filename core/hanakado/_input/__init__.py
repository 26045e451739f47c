"""Layer 1, input: turns a caller's JSON or notation into checked values. It knows no rule."""
