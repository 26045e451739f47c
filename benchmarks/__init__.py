"""Benchmarks, whose results are in docs/performance.md.

The speed of a shared machine drifts. So wherever possible, a result is the ratio between the code
under test and a baseline that is timed in the same run.
"""
