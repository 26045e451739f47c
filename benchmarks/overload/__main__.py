"""Runs the cases that are named on the command line, or else all of them."""

import sys

from benchmarks.overload import faults, slow_clients, too_much_work

for case in [*too_much_work.CASES, *slow_clients.CASES, *faults.CASES]:
    if case.__name__ in sys.argv or len(sys.argv) == 1:
        case()
