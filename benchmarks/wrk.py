"""Load from wrk, on loopback and for a second at a time."""

import json
import subprocess
import tempfile
from pathlib import Path
from statistics import median
from typing import Any, NamedTuple

from benchmarks.timing import ratio
from hanakado import nekonoko

_SCRIPT = """
wrk.method = "POST"
wrk.headers["Content-Type"] = "application/json"
wrk.body = io.open("body.json"):read("*a")
function done(summary, latency)
  local errors = summary.errors
  print(summary.requests / summary.duration * 1e6, latency:percentile(50) / 1e3,
        latency:percentile(99) / 1e3, errors.status + errors.connect + errors.read + errors.write)
end
"""


class Load(NamedTuple):
    per_second: float
    p50_ms: float
    p99_ms: float

    def __str__(self) -> str:
        return f"{self.per_second:,.0f}/s, p50 {self.p50_ms:.2f} ms, p99 {self.p99_ms:.2f} ms"


def four_player_state(seed: int) -> nekonoko.State:
    state = nekonoko.new(4, seed=seed)
    for _ in range(seed % 24):
        state = state.apply(0, seed=seed)
    return state


def four_player_request(seed: int) -> dict[str, Any]:
    return {"state": four_player_state(seed).to_dict()}


def load(url: str, body: Any, connections: int = 8, seconds: int = 1) -> Load:
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "body.json").write_text(json.dumps(body))
        Path(folder, "post.lua").write_text(_SCRIPT)
        command = ["wrk", "-t1", f"-c{connections}", f"-d{seconds}s", "-s", "post.lua", url]
        *figures, failures = subprocess.check_output(command, cwd=folder).splitlines()[-1].split()
    if int(failures):
        raise RuntimeError(f"{int(failures)} requests to {url} failed")
    return Load(*map(float, figures))


def take_turns(cases: dict[str, tuple[str, Any]], rounds: int) -> dict[str, list[Load]]:
    """Each case is a URL and a body."""
    by_round = [{name: load(*case) for name, case in cases.items()} for _ in range(rounds)]
    return {name: [loads[name] for loads in by_round] for name in cases}


def speed_ratio(ours: list[Load], theirs: list[Load]) -> float:
    return ratio([one.per_second for one in ours], [one.per_second for one in theirs])


def typical(loads: list[Load]) -> Load:
    return Load(*map(median, zip(*loads, strict=True)))
