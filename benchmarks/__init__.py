"""Benchmarks. Every figure that matters is a ratio of two things timed in the same run."""
