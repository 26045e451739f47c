"""Measures one worker under loads that are too much for it.

Every load goes to loopback, and is bounded in count and time. It runs only on Linux.
"""
