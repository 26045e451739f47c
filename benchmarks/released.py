"""Release 1.0.0, as a yardstick: its scalar playouts, and its tree search. `make` builds it."""

import os
import pickle
import subprocess
import sys
from functools import cache
from pathlib import Path
from typing import Any

_SERVE = """
import pickle, sys, time
from hanakado import nekonoko
assert "released" in nekonoko.__file__
while sys.stdin.buffer.peek():
    name, arguments, keywords = pickle.load(sys.stdin.buffer)
    call = getattr(nekonoko, name, None) or getattr(nekonoko.State, name)
    started = time.perf_counter()
    pickle.dump((call(*arguments, **keywords), time.perf_counter() - started), sys.stdout.buffer)
    sys.stdout.flush()
"""


@cache
def _process(for_pid: int) -> Any:
    env = os.environ | {"PYTHONPATH": str(Path(__file__).parents[1] / "build/released")}
    pipe = subprocess.PIPE
    return subprocess.Popen([sys.executable, "-c", _SERVE], stdin=pipe, stdout=pipe, env=env)


def call(name: str, *arguments: Any, **keywords: Any) -> tuple[Any, float]:
    """Its answer, and the seconds that it took."""
    process = _process(os.getpid())
    pickle.dump((name, arguments, keywords), process.stdin)
    process.stdin.flush()
    answer, seconds = pickle.load(process.stdout)
    return answer, seconds


def search(view: Any, moves: Any) -> Any:
    """A bot for the arena."""
    return call("suggest", view, seed=view.ply)[0].move
